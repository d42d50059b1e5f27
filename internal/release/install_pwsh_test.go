//go:build pwsh

package main

import (
	"os/exec"
	"testing"
)

// With the tag pwsh, the installers' tests take in install.ps1. They then need PowerShell.
func init() {
	installers["install.ps1"] = func(t *testing.T, r release, from, dir string) *exec.Cmd {
		env := []string{"POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off"}
		return command(t.Context(), r.top, env, "pwsh", "-NoProfile", "-File", "install.ps1", "-From", from, "-Dir", dir)
	}
}
