package web

import (
	"cmp"
	"fmt"
	"net/http"
	"net/netip"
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

	own    bool   // it is the running program
	system string // as GOOS names it
	path   string
}

func newBuild(name, system, processor, path string, size int64) build {
	return build{
		Name: name, system: system, path: path, Size: fmt.Sprintf("%.0f MB", max(float64(size)/1e6, 1)),
		System: fmt.Sprintf("%s (%s)", cmp.Or(systemNames[system], system), cmp.Or(systemNames[processor], processor)),
	}
}

// Commands returns what to type, in the folder of the downloaded file, to join the game at an address.
func (b build) Commands(game string) string {
	var lines []string
	program := b.Name
	if strings.HasSuffix(b.Name, ".zip") || strings.HasSuffix(b.Name, ".tar.gz") {
		lines, program = append(lines, "tar -xf "+b.Name), "maze"
	} else if b.system != "windows" {
		lines = append(lines, "chmod +x "+b.Name)
	}
	start := "./"
	switch b.system {
	case "darwin":
		lines = append(lines, "xattr -d com.apple.quarantine "+program)
	case "windows":
		start = `.\`
	}
	return strings.Join(append(lines, strings.TrimSpace(start+program+" join "+game)), "\n")
}

// systemOf returns the GOOS of a browser's computer, or "" for a phone, a tablet, a Chromebook or
// anything else that has no build. Tablets that pass for a Mac or for Linux are left to the style sheet.
func systemOf(userAgent string) string {
	has := func(word string) bool { return strings.Contains(userAgent, word) }
	switch {
	case slices.ContainsFunc([]string{"Android", "Mobile", "iPad", "CrOS"}, has):
		return ""
	case has("Windows"):
		return "windows"
	case has("Macintosh"):
		return "darwin"
	case has("Linux"):
		return "linux"
	}
	return ""
}

// A buildList is what /get shows to one browser.
type buildList struct {
	System         string // the browser's, from systemOf
	Game           string // the address to join, or "" while there is none
	Suited, Others []build
}

func listFor(userAgent string, game netip.AddrPort, all []build) buildList {
	list := buildList{System: systemOf(userAgent)}
	if game.IsValid() {
		list.Game = game.String()
	}
	for _, b := range all {
		if b.system == list.System {
			list.Suited = append(list.Suited, b)
		} else {
			list.Others = append(list.Others, b)
		}
	}
	return list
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
		running := newBuild(ownName, runtime.GOOS, runtime.GOARCH, program, info.Size())
		running.own = true
		found = append(found, running)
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
func (g *Gateway) serveBuildList(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Vary", "Accept, Accept-Language, Cookie, User-Agent")
	if !strings.Contains(r.Header.Get("Accept"), "text/html") {
		sendBuild(w, r, func(b build) bool { return b.own })
		return
	}
	render(getDocument, languageOf(r), listFor(r.UserAgent(), g.scenes.recent().Address, builds())).ServeHTTP(w, r)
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
