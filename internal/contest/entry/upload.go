package entry

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"maze/internal/contest/program"
)

// An upload is a file or folder whose name a school's platform has made.
type upload struct {
	path      string
	pupil, id string // the id tells namesakes apart
	name      string // as the pupil had it, or "" for a folder
	at        time.Time
	number    int // its place among those of one time
}

var (
	// lastfirst_7103_880040_main.py, where a second upload of that name is main-1.py
	canvas = regexp.MustCompile(`^([^_]+)_(?i:late_)?(\d{3,})_(\d{3,})_(.+?)(?:-\d{1,2})?(\.\w+)$`)
	// Assignment_username_attempt_2026-10-05-09-11-00_bot.py, and a receipt that ends in .txt
	blackboard = regexp.MustCompile(`^(.+_.+)_[^_]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$`)
	// Full Name_5502_assignsubmission_file, as a folder or before a file's name
	moodle = regexp.MustCompile(`^(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)$`)
	// 12345-67890 - Full Name - Oct 5, 2026 911 AM, likewise
	brightspace = regexp.MustCompile(`^(\d+)-\d+ ?- (.+?) ?- ([^-]*\d{4},? \d\d?[:_.]?\d\d(?: ?[AaPp][Mm])?)(?: ?- (.+))?$`)

	brightspaceClock   = regexp.MustCompile(`(\d{4}) (\d\d?)[:_.]?(\d\d) ?`)
	brightspaceLayouts = []string{"Jan 2 2006 3:04PM", "January 2 2006 3:04PM", "2 Jan 2006 3:04PM", "2 January 2006 3:04PM", "2 Jan 2006 15:04", "2 January 2006 15:04"}
)

func uploadOf(path string) (u upload, ok bool) {
	name := filepath.Base(path)
	if m := moodle.FindStringSubmatch(name); m != nil {
		return upload{path: path, pupil: m[1], id: m[2], name: m[3]}, true
	}
	if m := blackboard.FindStringSubmatch(name); m != nil {
		at, err := time.Parse("2006-01-02-15-04-05", m[2])
		return upload{path: path, pupil: m[1], name: m[3], at: at}, err == nil
	}
	if m := brightspace.FindStringSubmatch(name); m != nil {
		return upload{path: path, pupil: m[2], id: m[1], name: m[4], at: brightspaceTime(m[3], path)}, true
	}
	if m := canvas.FindStringSubmatch(name); m != nil {
		number, err := strconv.Atoi(m[3])
		return upload{path: path, pupil: m[1], id: m[2], name: m[4] + m[5], number: number}, err == nil
	}
	return upload{}, false
}

// brightspaceTime reads a date in English. For any other, the file's own has to do.
func brightspaceTime(date, path string) time.Time {
	date = brightspaceClock.ReplaceAllString(strings.ToUpper(strings.ReplaceAll(date, ",", "")), "$1 $2:$3")
	for _, layout := range brightspaceLayouts {
		if at, err := time.Parse(layout, date); err == nil {
			return at
		}
	}
	return modified(path)
}

func modified(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// uploadsAmong takes the uploads out of a folder's listing, and returns each pupil's, oldest first.
func uploadsAmong(files, folders []string) (otherFiles, otherFolders []string, pupils [][]upload) {
	var all []upload
	take := func(path string) bool {
		u, ok := uploadOf(path)
		if ok {
			all = append(all, u)
		}
		return ok
	}
	otherFiles, otherFolders = slices.DeleteFunc(files, take), slices.DeleteFunc(folders, take)
	dropAssignment(all)
	slices.SortStableFunc(all, func(a, b upload) int {
		return cmp.Or(cmp.Compare(a.pupil, b.pupil), cmp.Compare(a.id, b.id), a.at.Compare(b.at), cmp.Compare(a.number, b.number))
	})
	for i, u := range all {
		if i == 0 || u.pupil != all[i-1].pupil || u.id != all[i-1].id {
			pupils = append(pupils, nil)
		}
		pupils[len(pupils)-1] = append(pupils[len(pupils)-1], u)
	}
	return otherFiles, otherFolders, pupils
}

// dropAssignment leaves only the user's name in Blackboard's Assignment_username.
// Either may hold an underscore, so the assignment is what they all begin with.
func dropAssignment(all []upload) {
	var titled []*upload
	for i := range all {
		if all[i].id == "" {
			titled = append(titled, &all[i])
		}
	}
	for len(titled) > 0 {
		first, _, _ := strings.Cut(titled[0].pupil, "_")
		if slices.ContainsFunc(titled, func(u *upload) bool { return !strings.HasPrefix(u.pupil, first+"_") }) {
			return
		}
		for _, u := range titled {
			u.pupil = strings.TrimPrefix(u.pupil, first+"_")
		}
	}
}

// addUploads puts a pupil's files together again under their own names, and enters
// the program. A later one takes the place of an earlier, whose helpers stay.
func (f *Field) addUploads(uploads []upload) {
	type source struct {
		path string
		at   time.Time
	}
	sources := map[string]source{}
	var earlier []string
	for _, u := range uploads {
		for name, path := range f.filesOf(u) {
			for oldName, old := range sources {
				replaced := oldName == name || old.at.Before(u.at) && isWork(path) && isWork(old.path)
				if replaced {
					delete(sources, oldName)
				}
				if replaced && isWork(old.path) {
					earlier = append(earlier, f.shown(old.path))
				}
			}
			sources[name] = source{path, u.at}
		}
	}
	last := uploads[len(uploads)-1]
	folder, err := f.newFolder(last.pupil, last.path)
	for name, s := range sources {
		f.origins[filepath.Join(folder, name)] = s.path
		if err == nil {
			err = program.CopyFile(s.path, filepath.Join(folder, name))
		}
	}
	if err != nil {
		f.skip(last.path, Unreadable, cause(err))
		return
	}
	slices.Sort(earlier)
	f.addPupil(last.pupil, folder, earlier)
}

// filesOf returns the paths of an upload's files, by their names for the pupil.
func (f *Field) filesOf(u upload) map[string]string {
	files := map[string]string{}
	if info, err := os.Stat(u.path); err == nil && info.IsDir() {
		for _, path := range f.withinLimits(f.filesBelow(u.path)) {
			name, _ := filepath.Rel(u.path, path) // it was found there
			files[name] = path
		}
	} else if filepath.IsLocal(u.name) && len(f.withinLimits([]string{u.path})) > 0 {
		files[u.name] = u.path
	}
	return files
}

// isWork reports that a file could be the whole of a hand-in.
func isWork(path string) bool {
	return isArchive(path) || slices.ContainsFunc(programsAmong([]string{path}), func(p file) bool { return p.plays })
}
