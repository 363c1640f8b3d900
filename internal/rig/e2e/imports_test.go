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

func TestImportsFollowTheArchitecture(t *testing.T) {
	const text, packed, machine = "maze/internal/text", "maze/internal/packed", "maze/internal/machine"
	const message, madeup = "maze/internal/message", "maze/internal/madeup"
	const atomicfile = "maze/internal/atomicfile"
	const inner = "maze/session/internal/"
	const view, state, rules = "maze/session/view", inner + "state", inner + "rules"
	parts := []string{"maze/maps", view, text, packed, madeup, inner + "flood", inner + "run", inner + "pigeon", inner + "judge", inner + "tally"}
	allowed := map[string][]string{
		"main.go":             {"maze/ui"},
		"ui":                  {"maze/ui", "maze/session", "maze/discovery", "maze/maps", "maze/ui/web/pagewire", text, machine, atomicfile, madeup},
		"session":             {"maze/session", "maze/peer", "maze/discovery", "maze/maps", text, packed, madeup},
		"peer":                {"maze/peer", text, packed, machine, atomicfile},
		"discovery":           {"maze/discovery", text, machine},
		"maps":                {"maze/maps", text},
		"internal/message":    {},
		"internal/madeup":     {},
		"internal/text":       {},
		"internal/packed":     {},
		"ui/web/pagewire":     {"maze/maps"},
		"internal/atomicfile": {},
		"internal/machine":    {},

		"session/view":              {"maze/maps"},
		"session/internal/state":    parts,
		"session/internal/rules":    append([]string{state}, parts...),
		"session/internal/engine":   append([]string{state, rules}, parts...),
		"session/internal/protocol": append([]string{state, rules}, parts...),
		"session/internal/client":   append([]string{state, rules, inner + "bot"}, parts...),
		"session/internal/bot":      parts,
		"session/internal/judge":    parts,
		"session/internal/pigeon":   parts,
		"session/internal/run":      parts,
		"session/internal/tally":    parts,
		"peer/internal":             {"maze/peer/internal", text, packed, machine, atomicfile},
	}

	for _, line := range productImports(t) {
		for part, imports := range allowed {
			if isUnder(line.file, part) && isUnder(line.imported, "maze") && !isUnder(line.imported, append(imports, message)...) {
				t.Errorf("%s imports %s", line.file, line.imported)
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
			if isUnder(line.imported, library) && !isUnder(line.file, owner, "internal") {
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
