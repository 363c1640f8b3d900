//go:build linux

package browser_test

import "testing"

func TestAButtonThatMovesFromUnderThePointerIsClickedOnceAndNothingElseIs(t *testing.T) {
	inEachBrowser(t, func(r *room) {
		v := r.openURL(1, small, "about:blank")
		v.does(v.Eval(`(() => {
			window.clicked = [];
			document.body.innerHTML = "<button id=shy>A</button>";
			addEventListener("click", ({ target }) => clicked.push(target.id));
			addEventListener("mousedown", () => { shy.style.marginTop = "200px" });
		})()`, nil))

		v.clicks("#shy")

		v.finds(`clicked.join() == "shy"`)
	})
}
