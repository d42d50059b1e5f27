package doctor

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/cache"
	"github.com/faultline/faultline/internal/faults/seccomp"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/internal/service/risk"
	"github.com/faultline/faultline/internal/setup"
	"github.com/faultline/faultline/internal/smoke"
	"github.com/faultline/faultline/kernel"
)

const reinstall = "install Faultline again, and report it if that does not help"

// Installation is this program, on a machine, in a project.
type Installation struct {
	Service *service.Service
	Machine setup.Machine
	Dir     string
	// BrowserKernel says that the binary holds the kernel for the labs.
	BrowserKernel bool
	// Trust starts whatever the project's own settings name.
	Trust bool
}

// Check runs every local check.
func (in Installation) Check(ctx context.Context) Result {
	return resultOf(slices.Concat(
		[]Check{in.binary(), in.graph(), in.parsers(ctx), in.configuration(ctx)},
		in.clients(ctx),
		in.hooks(),
		[]Check{in.state(ctx), cacheFolder(), faultTests()},
	))
}

func (in Installation) binary() Check {
	const name = "binary"
	about := "faultline " + kernel.Version + " for " + runtime.GOOS + "/" + runtime.GOARCH + " at " + in.Machine.Executable
	if !in.BrowserKernel {
		return warning(name, "install a release, or build with `make build`", "%s has no WebAssembly kernel, so labs need the server and an exported site cannot grade", about)
	}
	return ok(name, "%s", about)
}

func (in Installation) graph() Check {
	g, failure := in.Service.Graph()
	if failure != nil {
		return failed("graph", reinstall, "%v", failure)
	}
	return ok("graph", "%d modes, %d patterns and %d tests", len(g.Modes()), len(g.Patterns()), len(g.Tests()))
}

func (in Installation) parsers(ctx context.Context) Check {
	const name = "parsers"
	var languages []string
	for _, sample := range smoke.Samples {
		switch result := in.Service.Review(ctx, service.ReviewRequest{Code: []byte(sample.Code), Language: sample.Language}); {
		case result.Error != nil:
			return failed(name, reinstall, "a sample of %s could not be reviewed: %v", sample.Language, result.Error)
		case result.Status != kernel.StatusOK || !smoke.Found(result.Findings):
			return failed(name, reinstall, "a known fault in a sample of %s was missed", sample.Language)
		}
		languages = append(languages, sample.Language)
	}
	return ok(name, "found a known fault in %s", strings.Join(languages, ", "))
}

func (in Installation) configuration(ctx context.Context) Check {
	if failure := in.Service.CheckProject(ctx, in.Dir); failure != nil {
		return failed("configuration", "mend it, as every review here stops on it", "%v", failure)
	}
	return ok("configuration", "faultline.toml and the baseline are sound or absent")
}

func (in Installation) state(ctx context.Context) Check {
	const name, move = "state folder", "make it a folder that you can write to, or set FMECA_STATE_DIR"
	project, err := risk.Find(in.Dir, "")
	if err != nil {
		return failed(name, move, "%v", err)
	}
	if err := writable(project.StateDir); err != nil {
		return failed(name, move, "risk analyses cannot be saved in %s: %v", project.StateDir, err)
	}
	if _, err := os.Stat(project.StateDir); err != nil {
		return ok(name, "no risk analysis yet; the first would go in %s", project.StateDir)
	}
	logs, err := project.Check(ctx)
	switch {
	case err != nil:
		return failed(name, move, "%v", err)
	case !logs.Passed:
		return failed(name, "run `faultline fmeca check` for the lines at fault", "a log in %s is damaged", project.StateDir)
	}
	return ok(name, "%s can be written, and its logs are sound (%d)", project.StateDir, len(logs.Sessions))
}

// writable tries a folder, or the nearest above it that exists, and leaves nothing behind.
func writable(dir string) error {
	probe, err := os.CreateTemp(dir, ".faultline-doctor-")
	if errors.Is(err, fs.ErrNotExist) && dir != filepath.Dir(dir) {
		return writable(filepath.Dir(dir))
	}
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

func cacheFolder() Check {
	dir, err := cache.Folder()
	var usage cache.Usage
	if err == nil {
		usage, err = cache.Check(dir)
	}
	if err != nil {
		return warning("cache", "set "+cache.FolderVariable+" to a folder that you can write to", "every review starts cold: %v", err)
	}
	return ok("cache", "%s holds %.1f MiB of at most %d", dir, float64(usage.Bytes)/(1<<20), cache.MaxSize>>20)
}

func faultTests() Check {
	if err := seccomp.Supported(); err != nil {
		return warning("fault tests", "inject faults through the proxies, or run these tests on Linux", "only proxy faults work here: %v", err)
	}
	return ok("fault tests", "proxy and syscall faults work here")
}
