package web

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/evanw/esbuild/pkg/api"
)

func TestScriptCannotEndItsOwnElement(t *testing.T) {
	files := fstest.MapFS{"js/a.js": {Data: []byte(`import { tag } from "../b.js"; alert(tag);`)}, "b.js": {Data: []byte(`export const tag = "</script>";`)}}

	script, err := bundle(files, api.LoaderJS, `import "js/a.js";`)

	if err != nil || !strings.Contains(string(script), `<\/script>`) {
		t.Errorf("got %q (%v)", script, err)
	}
}

func TestImportOfAFileOnTheDiskAloneIsRefusedByName(t *testing.T) {
	_, err := bundle(fstest.MapFS{}, api.LoaderJS, `import "./page/js/get.js";`)

	if err == nil || !strings.Contains(err.Error(), "page/js/get.js") {
		t.Errorf("got %v", err)
	}
}
