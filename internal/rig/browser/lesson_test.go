//go:build linux

package browser_test

import (
	"fmt"
	"testing"
)

func TestEachModeIsExplainedAndShown(t *testing.T) {
	r := newRoom(t)
	r.serve("--bots", "1")
	ola := r.join("Ola")
	// A countdown is brief, so the page itself notes the rules that it has shown.
	ola.does(ola.Eval(`{ const rule = document.getElementById("rule"); window.rules = ""
		new MutationObserver(() => { if (!rule.hidden) rules += rule.textContent }).observe(rule, {attributes: true, childList: true, subtree: true}) }; 0`, nil))

	for _, mode := range []struct{ word, rule, sign string }{
		{"together", "Corner pigeons together", "#goal"},
		{"carry", "to your loft", `#scores [alt="has a pigeon"]`},
		{"flee", "staying free", `#scores [alt="is a pigeon"]`},
	} {
		ola.does(ola.Click("#referee"), ola.Choose("#setting-mode", mode.word))
		ola.sees("#about-mode", mode.rule)
		ola.clicks("#next-in-menu")

		ola.finds(fmt.Sprintf(`rules.includes(%q)`, mode.rule))
		ola.finds(fmt.Sprintf(`[...document.querySelectorAll(%q)].some(e => e.checkVisibility())`, mode.sign))
		ola.clicks("#referee", "#end")
		ola.finds(`document.body.dataset.phase == "podium"`)
	}
}
