package ui

import (
	"bytes"
	"encoding/json"
	"flag"
	"go/ast"
	"go/constant"
	"go/types"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/tools/go/packages"

	"maze/internal/message"
)

var update = flag.Bool("update", false, "rewrite the English catalogue from the source")

const englishFile = "words/languages/en.json"

// An extractor lists the messages in the source, in the order in which they stand.
type extractor struct {
	t        *testing.T
	keys     []string
	singular map[string]string
}

func (e *extractor) add(key string) {
	if key != "" && !slices.Contains(e.keys, key) {
		e.keys = append(e.keys, key)
	}
}

func textOf(info *types.Info, expr ast.Expr) (string, bool) {
	known := info.Types[expr]
	if known.Value == nil || types.Unalias(known.Type).String() != "maze/internal/message.Text" {
		return "", false
	}
	return constant.StringVal(known.Value), true
}

// readGo reads the source for this system, so no message may stand in a file for one system.
func (e *extractor) readGo() {
	config := packages.Config{Mode: packages.LoadSyntax, Dir: ".."}
	patterns := []string{"./ui/...", "./session/...", "./peer/...", "./discovery/...", "./maps/...", "./internal/..."}
	all, err := packages.Load(&config, patterns...)
	if err != nil || packages.PrintErrors(all) > 0 {
		e.t.Fatalf("cannot read the source: %v", err)
	}
	slices.SortFunc(all, func(a, b *packages.Package) int { return strings.Compare(a.PkgPath, b.PkgPath) })
	for _, p := range all {
		for _, file := range p.Syntax {
			ast.Inspect(file, func(node ast.Node) bool { return e.visit(p, node) })
		}
	}
}

func (e *extractor) visit(p *packages.Package, node ast.Node) bool {
	if call, ok := node.(*ast.CallExpr); ok {
		e.readCall(p, call)
		e.checkWrapping(p, call)
	}
	expr, _ := node.(ast.Expr)
	key, ok := textOf(p.TypesInfo, expr)
	e.add(key)
	return !ok
}

// onlyWraps matches a format that has no words of its own, and so is meant to pass a message on.
var onlyWraps = regexp.MustCompile(`^(%\w|\PL)*%w\PL*$`)

func (e *extractor) checkWrapping(p *packages.Package, call *ast.CallExpr) {
	if types.ExprString(call.Fun) != "fmt.Errorf" || strings.HasPrefix(p.PkgPath, "maze/internal/rig") {
		return
	}
	if format := p.TypesInfo.Types[call.Args[0]].Value; format != nil && onlyWraps.MatchString(constant.StringVal(format)) {
		e.t.Errorf("%v: what fmt.Errorf wraps stays English; use message.Errorf", p.Fset.Position(call.Pos()))
	}
}

// readCall notes a plural's other form, and counts arguments, as go vet does for fmt.
func (e *extractor) readCall(p *packages.Package, call *ast.CallExpr) {
	signature, ok := p.TypesInfo.TypeOf(call.Fun).(*types.Signature)
	if !ok || !signature.Variadic() || signature.Params().Len() < 2 || len(call.Args) < signature.Params().Len()-1 {
		return
	}
	at := signature.Params().Len() - 2
	key, ok := textOf(p.TypesInfo, call.Args[at])
	if !ok {
		return
	}
	if method, ok := call.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "N" {
		e.singular[key] = constant.StringVal(p.TypesInfo.Types[call.Args[at-1]].Value)
	}
	verbs := strings.Count(strings.ReplaceAll(key, "%%", ""), "%")
	if given := len(call.Args) - at - 1; verbs != given && !strings.Contains(key, "{") {
		e.t.Errorf("%v: %d arguments for %q", p.Fset.Position(call.Pos()), given, key)
	}
}

func (e *extractor) readHelp() {
	walkOwn(func(cmd *cobra.Command) {
		if cmd.Hidden {
			return
		}
		for _, english := range append(paragraphsOf(cmd), cmd.Short) {
			e.add(string(helpText(english)))
		}
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) { e.add(string(helpText(flag.Usage))) })
	})
	e.add(helpCommand().Short)
}

// A literal is a string in any quotes. One in backticks has no $, with which a script would compute it.
const literal = `("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\x60[^\x60$]*\x60)`

// The calls that take a message, with a plural's first form and the key. The last
// alternative of a script's is a call whose message could not be translated.
var callForms = map[string]*regexp.Regexp{
	".html": regexp.MustCompile(`\.(?:T|N [^"]+ ` + literal + `) ` + literal),
	".js":   regexp.MustCompile(`(?:function |[.#$])?\b(?:(?:t\(|plural\([^"';]+,\s*` + literal + `,)\s*` + literal + `\s*[,)]|(?:t|plural)\()`),
}

// readPages reads every template and script under ui.
func (e *extractor) readPages() {
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && slices.Contains([]string{"pagecheck", "node_modules", "testdata"}, entry.Name()) {
			return fs.SkipDir
		}
		if form := callForms[filepath.Ext(path)]; form != nil {
			e.readPage(path, form)
		}
		return err
	})
	if err != nil {
		e.t.Fatal(err)
	}
}

func (e *extractor) readPage(path string, form *regexp.Regexp) {
	for _, found := range form.FindAllStringSubmatch(e.read(path), -1) {
		if found[0] == "t(" || found[0] == "plural(" {
			e.t.Errorf("%s has a call of %s) whose message is not one string literal", path, found[0])
		}
		one, key := unquote(found[1]), unquote(found[2])
		e.add(key)
		if one != "" {
			e.singular[key] = one
		}
	}
}

func unquote(literal string) string {
	if literal == "" {
		return ""
	}
	return strings.NewReplacer(`\"`, `"`, `\'`, `'`).Replace(literal[1 : len(literal)-1])
}

func (e *extractor) read(path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		e.t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func (e *extractor) encode(value any) string {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("  ", "  ")
	if err := encoder.Encode(value); err != nil {
		e.t.Fatal(err)
	}
	return strings.TrimSpace(out.String())
}

// catalogue returns the English file.
func (e *extractor) catalogue() string {
	var lines []string
	for _, key := range e.keys {
		value := e.encode(message.Text(key).String())
		if one, plural := e.singular[key]; plural {
			value = e.encode(map[string]string{"one": one, "other": message.Text(key).String()})
		}
		lines = append(lines, "  "+e.encode(key)+": "+value)
	}
	return "{\n" + strings.Join(lines, ",\n") + "\n}\n"
}

func TestEnglishCatalogueHasEveryMessageOfTheSource(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil {
		t.Skip("reading the source needs the go command, which Wine lacks")
	}
	e := &extractor{t: t, singular: map[string]string{}}
	e.readGo()
	e.readHelp()
	e.readPages()

	want := e.catalogue()

	if *update {
		if err := os.WriteFile(englishFile, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got := e.read(englishFile); got != want {
		changed := map[string]bool{}
		for line := range strings.Lines(got + want) {
			changed[line] = !strings.Contains(got, line) || !strings.Contains(want, line)
		}
		maps.DeleteFunc(changed, func(_ string, differs bool) bool { return !differs })
		t.Errorf("go test -update rewrites %s, whose order or these lines differ:\n%s", englishFile, strings.Join(slices.Sorted(maps.Keys(changed)), ""))
	}
}
