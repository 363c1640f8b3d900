package e2e

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const checkout = "../../.."

// An importLine is one import in one file of the product, on any system.
type importLine struct{ file, imported string }

func productImports(t *testing.T) []importLine {
	t.Helper()
	var lines []importLine
	err := fs.WalkDir(os.DirFS(checkout), ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && file != "." && (entry.Name()[0] == '.' || entry.Name() == "testdata"):
			return fs.SkipDir
		case path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go"):
			return nil
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), filepath.Join(checkout, file), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range parsed.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			lines = append(lines, importLine{file, imported})
		}
		return nil
	})
	if err != nil || !slices.Contains(lines, importLine{"main.go", "maze/ui"}) {
		t.Fatalf("cannot read the source: %v", err)
	}
	return lines
}

// isUnder reports whether name is one of roots, or lies below one.
func isUnder(name string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return name == root || strings.HasPrefix(name, root+"/") })
}

// reaches returns a chain of imports from the folder dir to a package under one of roots, or nil.
func reaches(lines []importLine, dir string, roots []string, seen map[string]bool) []string {
	if isUnder(dir, roots...) {
		return []string{dir}
	}
	seen[dir] = true
	for _, line := range lines {
		if next, own := strings.CutPrefix(line.imported, "maze/"); own && path.Dir(line.file) == dir && !seen[next] {
			if chain := reaches(lines, next, roots, seen); chain != nil {
				return append([]string{dir}, chain...)
			}
		}
	}
	return nil
}

func TestNoPartReachesWhatTheLayoutKeepsFromIt(t *testing.T) {
	const inner = "session/internal/"
	lines, above := productImports(t), []string{"ui", "internal/gradebook", "internal/contest", "internal/store", "internal/find"}
	core := []string{"peer", "discovery", inner + "netgame"}
	parts := slices.Concat(core, []string{inner + "state", inner + "rules", inner + "client"})
	forbidden := map[string][]string{
		"main.go":            {"internal/rig"},
		"ui/terminal":        {"ui/web"},
		"ui/web":             {"ui/terminal"},
		"ui/words":           slices.Concat(above[1:], []string{"session", "peer", "discovery", "maps"}),
		"internal/gradebook": {"ui", "peer"},
		"internal/questions": {"ui", "peer"},
		"internal/contest":   {"ui", "peer"},
		"internal/store":     {"ui"},
		"session":            above,
		"peer":               slices.Concat(above, []string{"session", "discovery", "maps"}),
		"discovery":          slices.Concat(above, []string{"session", "peer", "maps"}),
		"maps":               slices.Concat(above, []string{"session", "peer", "discovery"}),

		"session/view":     slices.Concat(core, []string{"session/internal"}),
		"session/match":    core,
		"session/replay":   core,
		inner + "state":    slices.Concat(core, []string{inner + "rules", inner + "protocol", inner + "client"}),
		inner + "rules":    slices.Concat(core, []string{inner + "engine", inner + "protocol", inner + "client"}),
		inner + "engine":   slices.Concat(core, []string{inner + "protocol", inner + "client"}),
		inner + "protocol": slices.Concat(core, []string{inner + "engine", inner + "client"}),
		inner + "client":   slices.Concat(core, []string{inner + "engine", inner + "protocol"}),
		inner + "bot":      parts,
		inner + "judge":    parts,
		inner + "pigeon":   parts,
		inner + "run":      parts,
		inner + "tally":    parts,
	}

	for part, roots := range forbidden {
		seen := map[string]bool{}
		for _, line := range lines {
			if dir := path.Dir(line.file); isUnder(line.file, part) && !seen[dir] {
				if chain := reaches(lines, dir, roots, seen); chain != nil {
					t.Errorf("%s may not import %s", part, strings.Join(chain, " > "))
				}
			}
		}
	}
}

func TestEachLibraryHasOneOwner(t *testing.T) {
	owners := map[string]string{
		"github.com/quic-go":        "peer",
		"github.com/hashicorp/mdns": "discovery",
		"github.com/miekg/dns":      "discovery",
		"github.com/gdamore/tcell":  "ui",
		"github.com/spf13":          "ui",
	}

	for _, line := range productImports(t) {
		for library, owner := range owners {
			if isUnder(line.imported, library) && !isUnder(line.file, owner, "internal/rig") {
				t.Errorf("%s imports %s, which belongs to %s", line.file, line.imported, owner)
			}
		}
	}
}

func TestPurePackagesTouchNothing(t *testing.T) {
	pure := []string{"session/internal", "peer/internal/election", "peer/internal/clock", "peer/internal/commands"}

	for _, line := range productImports(t) {
		touches := isUnder(line.imported, "net", "os", "syscall") && line.imported != "net/netip" // which holds only values
		if touches && isUnder(line.file, pure...) {
			t.Errorf("%s imports %s", line.file, line.imported)
		}
	}
}
