package web

import (
	"cmp"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
)

// buildName matches the files of a release, and those that /get hands out.
var buildName = regexp.MustCompile(`^maze(?:[-_][\w.+~-]+?)??[-_](linux|darwin|windows)[-_](amd64|arm64)(?:\.exe|\.zip|\.tar\.gz)?$`)

var systemNames = map[string]string{
	"linux": "Linux", "darwin": "macOS", "windows": "Windows", "amd64": "Intel/AMD", "arm64": "Arm",
}

// A build is a file that /get hands out. Its exported fields are the template's.
type build struct {
	Name   string
	System string
	Size   string
	Own    bool // it is the running program

	path string
}

func newBuild(name, system, processor, path string, size int64) build {
	return build{
		Name: name, path: path, Size: fmt.Sprintf("%.0f MB", max(float64(size)/1e6, 1)),
		System: fmt.Sprintf("%s (%s)", cmp.Or(systemNames[system], system), cmp.Or(systemNames[processor], processor)),
	}
}

// builds returns this program, and then the builds that lie beside it.
func builds() []build {
	program, err := os.Executable()
	if err != nil {
		return nil
	}
	return buildsBeside(program)
}

func buildsBeside(program string) (found []build) {
	ownName := "maze-" + runtime.GOOS + "-" + runtime.GOARCH
	if runtime.GOOS == "windows" {
		ownName += ".exe"
	}
	if info, err := os.Stat(program); err == nil {
		own := newBuild(ownName, runtime.GOOS, runtime.GOARCH, program, info.Size())
		own.Own = true
		found = append(found, own)
	}
	folder := filepath.Dir(program)
	entries, _ := os.ReadDir(folder) // a folder that cannot be listed offers nothing more
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		match := buildName.FindStringSubmatch(name)
		// A link could lead anywhere on the disk.
		if match == nil || !entry.Type().IsRegular() || name == ownName || path == program {
			continue
		}
		if info, err := entry.Info(); err == nil {
			found = append(found, newBuild(name, match[1], match[2], path, info.Size()))
		}
	}
	return found
}

// serveBuildList gives a browser the list, and any other client this program.
func serveBuildList(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Vary", "Accept")
	if !strings.Contains(r.Header.Get("Accept"), "text/html") {
		sendBuild(w, r, func(b build) bool { return b.Own })
		return
	}
	render(getDocument, languageOf(r), builds()).ServeHTTP(w, r)
}

func serveBuild(w http.ResponseWriter, r *http.Request) {
	sendBuild(w, r, func(b build) bool { return b.Name == r.PathValue("name") })
}

func sendBuild(w http.ResponseWriter, r *http.Request, wanted func(build) bool) {
	all := builds()
	i := slices.IndexFunc(all, wanted)
	if i < 0 {
		refuse(w, r, http.StatusNotFound, "no such file or folder")
		return
	}
	file, err := os.Open(all[i].path)
	if err != nil {
		refuse(w, r, http.StatusInternalServerError, "The game's computer cannot read that file.")
		return
	}
	defer func() { _ = file.Close() }()                            // it was only read
	_ = connOf(r).SetWriteDeadline(time.Now().Add(downloadWithin)) // a closed connection fails below
	attach(w, "application/octet-stream", all[i].Name)
	http.ServeContent(w, r, "", time.Time{}, file)
}
