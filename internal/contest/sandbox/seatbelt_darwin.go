package sandbox

import (
	"fmt"
	"path/filepath"
	"slices"
)

// profile refuses all that it does not name, the network included.
const profile = `(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/"))
(allow file-write-data (literal "/dev/null"))
(allow file-read* file-write* file-map-executable (subpath (param "FOLDER")))
`

// systemFiles are where macOS, its developer tools and Homebrew keep languages.
var systemFiles = []string{
	"/bin", "/usr/bin", "/usr/lib", "/usr/libexec", "/usr/share", "/System/Library", "/System/Cryptexes", "/System/Volumes/Preboot/Cryptexes",
	"/Library/Apple", "/Library/Frameworks", "/Library/Java", "/Library/Developer/CommandLineTools", "/Applications/Xcode.app",
	"/opt/homebrew/Cellar", "/opt/homebrew/opt", "/opt/homebrew/lib", "/opt/homebrew/etc/openssl@3",
	"/usr/local/Cellar", "/usr/local/opt", "/usr/local/lib", "/usr/local/etc/openssl@3",
	"/private/var/db/dyld", "/private/var/db/timezone", "/private/var/select", "/private/etc/ssl/openssl.cnf",
	"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom", "/dev/fd",
}

// Paths go in as parameters, so that none is read as part of the profile.
func (b Box) command(program []string) ([]string, error) {
	args, rules := []string{"/usr/bin/sandbox-exec", "-D", "FOLDER=" + resolved(b.Folder)}, profile
	for i, path := range slices.Concat(systemFiles, b.Read) {
		args = append(args, "-D", fmt.Sprintf("READ%d=%s", i, resolved(path)))
		rules += fmt.Sprintf("(allow file-read* file-map-executable (subpath (param \"READ%d\")))\n", i)
	}
	return slices.Concat(args, []string{"-p", rules}, program), nil
}

// resolved returns a path as Seatbelt sees it: /tmp is /private/tmp.
func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
