//go:build linux

package browser_test

import (
	_ "embed"
	"testing"

	"maze/internal/rig/browser"
)

// editorStorage is the localStorage that a release's editor left.
//
//go:embed testdata/4c73f99/editor-storage.json
var editorStorage string

func TestStoredDraftOpensInTheEditor(t *testing.T) {
	r := newRoom(t)
	r.serve()
	pupil := r.open(2, browser.Phone, "/get")
	pupil.does(pupil.Eval("void Object.assign(localStorage, "+editorStorage+")", nil))

	pupil.does(pupil.Go(site + "/edit"))

	pupil.sees("#verdict", "Ready to play")
	if saved := pupil.downloads("#save", "Zoë's den.txt"); saved != "#######\n#.#...#\n#.....#\n#######\n" {
		t.Errorf("it saved\n%s", saved)
	}
}
