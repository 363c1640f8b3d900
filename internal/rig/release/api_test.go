package release

import (
	"errors"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"

	"maze/internal/rig/lan/lantest"
)

func TestExportedGoNamesStay(t *testing.T) {
	eachRelease(t, func(t *testing.T, old, now build) {
		released := exportsOf(t, old.source)
		if released.Scope().Lookup(exportName("maze/session", "View")) == nil {
			t.Fatalf("the release's names were not read: %v", released.Scope().Names())
		}

		for _, change := range breakingChanges(released, exportsOf(t, now.source)) {
			t.Error(change)
		}
	})
}

func TestAPICheckFollowsATypeBehindAnAlias(t *testing.T) {
	t.Parallel()
	const view = "type View struct{ Round int; Phase Phase }; type Phase uint8; const Play Phase = 2; func (View) Over() bool { return true }"
	const rest = "; func Look() View { return View{} }"
	const aliases = `import "maze/view"; type View = view.View; type Phase = view.Phase; const Play = view.Play` + rest
	for _, c := range []struct{ name, from, to, want string }{
		{"only moved", "", "", ""},
		{"field added", "Round int", "Round, Teams int", ""},
		{"field removed", "Round int;", "", "View.Round: removed"},
		{"field of another type", "Round int", "Round uint", "View.Round: changed"},
		{"method removed", "Over", "over", "Over: removed"},
		{"constant renumbered", "= 2", "= 3", "Play: value changed"},
		{"no longer comparable", "Round int", "Round int; Teams []int", "comparable"},
		{"alias removed", "type Phase = view.Phase;", "", "session.Phase: removed"},
		{"parameter added", "Look()", "Look(int)", "Look: changed"},
	} {
		t.Run(c.name, func(t *testing.T) {
			before := moduleOf(t, map[string]string{"session": view + rest})
			after := moduleOf(t, map[string]string{
				"session": strings.Replace(aliases, c.from, c.to, 1),
				"view":    strings.Replace(view, c.from, c.to, 1),
			})

			got := strings.Join(breakingChanges(exportsOf(t, before), exportsOf(t, after)), "\n")

			if !strings.Contains(got, c.want) || c.want == "" && got != "" {
				t.Errorf("reported %q, want %q", got, c.want)
			}
		})
	}
}

// moduleOf writes a module with one file for each package, and returns its folder.
func moduleOf(t *testing.T, sources map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	lantest.Must(t, os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module maze\ngo 1.26\n"), 0o600))
	for name, source := range sources {
		lantest.Must(t, os.Mkdir(filepath.Join(dir, name), 0o700),
			os.WriteFile(filepath.Join(dir, name, name+".go"), []byte("package "+name+"; "+source), 0o600))
	}
	return dir
}

func breakingChanges(old, now *types.Package) (messages []string) {
	for _, change := range apidiff.Changes(old, now).Changes {
		if !change.Compatible {
			messages = append(messages, change.Message)
		}
	}
	return messages
}

// exportsOf folds all that other modules can import from a module into one
// package. apidiff compares a type from another package by its name alone, so it
// would not see the fields and methods of one that has moved behind an alias.
func exportsOf(t *testing.T, module string) *types.Package {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes, Dir: module, Env: offline()}, "./...")
	if err == nil && packages.PrintErrors(loaded) > 0 {
		err = errors.New("the module does not compile")
	}
	lantest.Must(t, err)
	folded := types.NewPackage("maze", "maze")
	for _, pkg := range loaded {
		public := pkg.Name != "main" && !slices.Contains(strings.Split(pkg.PkgPath, "/"), "internal")
		for _, name := range pkg.Types.Scope().Names() {
			object := pkg.Types.Scope().Lookup(name)
			if public && object.Exported() {
				folded.Scope().Insert(redeclare(object, folded, exportName(pkg.PkgPath, name)))
			}
			if declared, ok := object.(*types.TypeName); ok && !declared.IsAlias() {
				// Every use of the type points to this object, so all of them move.
				*declared = *types.NewTypeName(token.NoPos, folded, pkg.PkgPath+"."+name, declared.Type())
			}
		}
	}
	return folded
}

// exportName begins with a capital, which is what makes a name exported.
func exportName(path, name string) string { return "API " + path + "." + name }

func redeclare(object types.Object, pkg *types.Package, name string) types.Object {
	switch object := object.(type) {
	case *types.Const:
		return types.NewConst(token.NoPos, pkg, name, object.Type(), object.Val())
	case *types.Func:
		return types.NewFunc(token.NoPos, pkg, name, object.Signature())
	case *types.TypeName:
		return types.NewTypeName(token.NoPos, pkg, name, object.Type())
	}
	return types.NewVar(token.NoPos, pkg, name, object.Type())
}
