package ui

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"maze/session"
)

// release is set by the linker in packaged builds.
var release string

// describeBuild returns what follows "maze" in the answer to --version.
func describeBuild() string {
	info, _ := debug.ReadBuildInfo()
	return fmt.Sprintf("%s (protocol %d, %s, %s/%s)",
		versionOf(release, info), session.Version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// versionOf claims no more than the build recorded. The go command names a build
// after its tag or commit, but not under "go run", -buildvcs=false or outside git.
func versionOf(release string, info *debug.BuildInfo) string {
	switch {
	case release != "":
		return release
	case info != nil && strings.HasPrefix(info.Main.Version, "v"):
		return info.Main.Version[1:]
	}
	return "devel"
}
