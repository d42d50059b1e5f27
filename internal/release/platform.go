package main

import (
	"fmt"
	"runtime"
	"strings"

	"github.com/faultline/faultline/kernel"
)

type platform struct {
	os, arch string
	// wheelTags are in sorted order, as a wheel's name must have them.
	wheelTags []string
}

// oldestMacOS is that which Go 1.26 supports. The wheels' tags repeat it.
const oldestMacOS = "12.0"

// A Linux build is static, so it runs with any C library.
var platforms = []platform{
	{"darwin", "amd64", []string{"macosx_12_0_x86_64"}},
	{"darwin", "arm64", []string{"macosx_12_0_arm64"}},
	{"linux", "amd64", []string{"manylinux_2_17_x86_64", "musllinux_1_1_x86_64"}},
	{"linux", "arm64", []string{"manylinux_2_17_aarch64", "musllinux_1_1_aarch64"}},
	{"windows", "amd64", []string{"win_amd64"}},
}

func thisPlatform() (platform, error) {
	for _, p := range platforms {
		if p.os == runtime.GOOS && p.arch == runtime.GOARCH {
			return p, nil
		}
	}
	return platform{}, fmt.Errorf("%s/%s is not a platform of the release; use `make build`", runtime.GOOS, runtime.GOARCH)
}

func (p platform) program() string {
	if p.os == "windows" {
		return "faultline.exe"
	}
	return "faultline"
}

func (p platform) archiveName() string {
	return fmt.Sprintf("faultline_%s_%s_%s.tar.gz", kernel.Version, p.os, p.arch)
}

func (p platform) wheelName() string {
	return fmt.Sprintf("faultline-%s-py3-none-%s.whl", kernel.Version, strings.Join(p.wheelTags, "."))
}
