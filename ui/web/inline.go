package web

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io/fs"
	"path"
	"runtime"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// Inline is a script or a style sheet that stands inside an HTML file.
type Inline string

// Script returns one of the page's modules, such as "js/play.js", joined with all that it imports.
func Script(module string) (Inline, error) {
	return bundle(pageFiles(), api.LoaderJS, fmt.Sprintf("import %q;", module))
}

// Style returns some of the page's style sheets, joined.
func Style(sheets ...string) (Inline, error) {
	var imports strings.Builder
	for _, name := range sheets {
		fmt.Fprintf(&imports, "@import %q;", name)
	}
	return bundle(pageFiles(), api.LoaderCSS, imports.String())
}

// bundle joins and minifies the files that entry imports, for the oldest browsers that play.
//
// It runs when a document is first wanted, so that Go alone builds the program. That costs
// 6 MB of program, 10 s of a first compile, and 8 MB of memory on a peer that serves pages.
// Serving the modules as they are would cost each phone some 50 requests and twice the bytes,
// with no modulepreload on iPadOS 15, and could not put a tournament's report into one file.
func bundle(files fs.FS, loader api.Loader, entry string) (Inline, error) {
	defer runtime.GC() // or each bundle's garbage, about 9 MB, adds to the host's peak
	result := api.Build(api.BuildOptions{
		Stdin: &api.StdinOptions{Contents: entry, Loader: loader}, Plugins: []api.Plugin{reading(files, loader)},
		Bundle: true, Format: api.FormatESModule, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		// Below ES2022 each private field would become a WeakMap, which is slow on every frame.
		Target: api.ES2022, Engines: []api.Engine{{Name: api.EngineIOS, Version: "15"}, {Name: api.EngineChrome, Version: "85"}},
	})
	if len(result.Errors) > 0 {
		return "", fmt.Errorf("the page does not build: %s", api.FormatMessages(result.Errors, api.FormatMessagesOptions{})[0])
	}
	return Inline(result.OutputFiles[0].Contents), nil
}

// reading returns a plugin that has esbuild read from files, and never from the disk.
func reading(files fs.FS, loader api.Loader) api.Plugin {
	const namespace = "page"
	return api.Plugin{Name: namespace, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: path.Join(path.Dir(args.Importer), args.Path), Namespace: namespace}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: namespace}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			source, err := fs.ReadFile(files, args.Path)
			return api.OnLoadResult{Contents: new(string(source)), Loader: loader}, err
		})
	}}
}

// Hash is what a content security policy allows it by.
func (i Inline) Hash() string {
	sum := sha256.Sum256([]byte(i))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
