package entry

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Limits on one pupil's folder. Past them, the largest files are left out.
const (
	MaxFiles = 1000
	MaxSize  = 32 << 20 // in bytes
	maxDepth = 16
)

var (
	// versionFolder is where Teams puts each hand-in, in the game's languages, or a pupil a copy.
	versionFolder = regexp.MustCompile(`^(?i:v|versi[oó]n|versão|wersja|версія|バージョン|版本|attempt)[ _]?(\d{1,4})$`)
	steers        = regexp.MustCompile(`\b(?:left|right|way_to|wayTo|pigeons?)\b`)
)

// addPupil enters the one program in a folder. earlier are those that later uploads have replaced.
func (f *Field) addPupil(name, folder string, earlier []string) {
	skips := len(f.Skipped)
	files := f.filesBelow(folder)
	programs, root := programsAmong(files), folder
	if len(programs) == 0 {
		programs, files, root = f.programsInArchives(files)
	}
	likeliest := likeliestMain(programs, name)
	switch {
	case len(likeliest) == 0 && len(f.Skipped) == skips:
		f.skip(folder, NoProgram, "")
	case len(likeliest) > 1:
		f.skip(folder, SeveralPrograms, strings.Join(f.shownBelow(folder, likeliest), ", "))
	case len(likeliest) == 1:
		main := likeliest[0]
		if within(root, main.version) {
			root = main.version
		}
		others := slices.DeleteFunc(programs, func(p file) bool {
			return p.path == main.path || within(root, p.path) && !p.plays
		})
		own := f.withinLimits(slices.DeleteFunc(files, func(path string) bool { return !within(root, path) }))
		if e := f.addFile(name, main.path, root, own); e != nil {
			e.Chosen, e.Passed = true, slices.Concat(earlier, f.shownBelow(folder, others))
		}
	}
}

// programsInArchives looks in the newest zip file that has any.
func (f *Field) programsInArchives(files []string) (programs []file, all []string, root string) {
	slices.SortStableFunc(files, func(a, b string) int {
		_, first := versionOf(a)
		_, second := versionOf(b)
		return cmp.Or(cmp.Compare(second, first), modified(b).Compare(modified(a)))
	})
	for _, path := range files {
		if !isArchive(path) {
			continue
		}
		if folder, ok := f.unzip(path); ok {
			all = f.filesBelow(folder)
			if programs = programsAmong(all); len(programs) > 0 {
				return programs, all, folder
			}
		}
	}
	return nil, nil, ""
}

// filesBelow returns ordinary files, nearest first. It follows no link, which could lead to a rival's.
func (f *Field) filesBelow(folder string) (files []string) {
	for level, depth := []string{folder}, 0; depth < maxDepth && len(files) <= MaxFiles; depth++ {
		var deeper []string
		for _, path := range level {
			here, folders, _ := f.list(path)
			if slices.Contains(here, filepath.Join(path, "pyvenv.cfg")) {
				continue // Python's own files
			}
			files, deeper = append(files, slices.DeleteFunc(here, isLink)...), append(deeper, slices.DeleteFunc(folders, isLink)...)
		}
		level = deeper
	}
	return files
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err != nil || !info.IsDir() && !info.Mode().IsRegular()
}

// withinLimits leaves out the largest files, if there are too many or they hold too much.
func (f *Field) withinLimits(files []string) []string {
	sizes := map[string]int64{}
	for _, path := range files {
		if info, err := os.Stat(path); err == nil && !IsProgram(path) || err == nil && info.Size() > maxSource {
			sizes[path] = info.Size()
		}
	}
	slices.SortStableFunc(files, func(a, b string) int { return cmp.Compare(sizes[a], sizes[b]) })
	var total int64
	for i, path := range files {
		total += sizes[path]
		if total > MaxSize || i == MaxFiles {
			f.skip(path, TooLarge, "")
			return files[:i]
		}
	}
	return files
}

// likeliestMain narrows programs down, by each clue that some of them fit.
func likeliestMain(programs []file, pupil string) []file {
	narrow := func(fits func(file) bool) {
		if rest := slices.DeleteFunc(slices.Clone(programs), func(p file) bool { return !fits(p) }); len(rest) > 0 {
			programs = rest
		}
	}
	some := func(fits func(file) bool) bool { return slices.ContainsFunc(programs, fits) }

	narrow(func(p file) bool { return strings.TrimSpace(p.text) != "" })
	narrow(func(p file) bool { return !some(func(q file) bool { return q.supersedes(p) }) })
	aboutAMaze := map[string]bool{"": true} // by version, to choose among assignments
	for _, p := range programs {
		aboutAMaze[p.version] = aboutAMaze[p.version] || steers.MatchString(p.text)
	}
	narrow(func(p file) bool { return aboutAMaze[p.version] })
	narrow(func(p file) bool { return !p.isHelper() })
	narrow(func(p file) bool { return p.plays || len(p.uses) > 0 || strings.EqualFold(stem(p.path), mainNames[0]) })
	narrow(func(p file) bool { return !some(func(q file) bool { return depthOf(q.path) < depthOf(p.path) }) })
	for _, name := range append(slices.Clone(mainNames), pupil) {
		narrow(func(p file) bool { return strings.EqualFold(stem(p.path), name) })
	}
	narrow(func(p file) bool { return p.plays })
	narrow(func(p file) bool { return p.usedBy == "" })
	return programs
}

// versionOf returns the innermost version's folder that a path is in, and its number.
func versionOf(path string) (folder string, number int) {
	for folder = filepath.Dir(path); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if found := versionFolder.FindStringSubmatch(filepath.Base(folder)); found != nil {
			number, _ = strconv.Atoi(found[1]) // it is a few digits
			return folder, number
		}
	}
	return "", 0
}

// supersedes reports that one file is in a later version of the same work as another.
func (p file) supersedes(other file) bool {
	return p.number > other.number && other.version != "" && filepath.Dir(p.version) == filepath.Dir(other.version)
}

// isVersioned reports that a folder is a version, or holds some.
func isVersioned(folder string) bool {
	_, inner, _ := new(Field).list(folder) // one that cannot be read holds none
	return slices.ContainsFunc(append(inner, folder), func(path string) bool { return versionFolder.MatchString(filepath.Base(path)) })
}

func depthOf(path string) int { return strings.Count(path, string(filepath.Separator)) }

func within(folder, path string) bool {
	rest, err := filepath.Rel(folder, path)
	return path != "" && err == nil && filepath.IsLocal(rest)
}

// shownBelow names some files as briefly as their folder allows.
func (f *Field) shownBelow(folder string, programs []file) (names []string) {
	for _, p := range programs {
		name := f.shown(p.path)
		if within(f.shown(folder), name) {
			name, _ = filepath.Rel(f.shown(folder), name)
		}
		names = append(names, name)
	}
	return names
}
