//go:build linux

package browser_test

import (
	"fmt"
	"strings"
	"testing"

	"maze/internal/rig/browser"
)

func TestALessonGoesFromTheClassListToTheMarks(t *testing.T) {
	r := newRoom(t)
	r.serve("--rounds", "2")
	teacher := r.teacher()
	teacher.clicks("#referee", "#tab-lesson")
	teacher.does(teacher.Upload("#class-file", r.file("4b.csv", "Name\nAda Lund\nOla Berg\n")))
	teacher.clicks("#question .primary", "#close-desk")
	teacher.sees("#missing", "Ada Lund and Ola Berg")

	ola := r.open(2, browser.Phone, "/")
	ola.does(ola.Tap("#gate .primary"), ola.Tap(`#register [value="Ola Berg"]`), ola.Tap("#register .primary"))
	ola.plays("Ola Berg")
	teacher.sees("#missing", "(1): Ada Lund")

	total := 0
	for round := 1; round <= 2; round++ {
		teacher.clicks("#next")
		ola.finds(fmt.Sprintf(`document.body.dataset.phase == "play" && document.getElementById("round").textContent == "Round %d of 2"`, round))
		ola.scores()
		teacher.clicks("#referee", "#end")
		ola.sees("#podium", "Ola Berg wins")
		total += ola.score()
	}

	teacher.sees("#podium h2", "Ola Berg wins the lesson!")
	teacher.sees("#totals-title", "Totals after 2 rounds")
	ola.sees(".own-result", fmt.Sprintf(", with %d points.", total))
	teacher.clicks("#referee")
	if marks := teacher.downloads("#totals", "maze-totals.csv"); !strings.Contains(marks, fmt.Sprintf("Ola Berg,,%d,1", total)) {
		t.Errorf("with %d points, the totals are %q", total, marks)
	}
}

func TestEachModeIsExplainedAndShown(t *testing.T) {
	r := newRoom(t)
	r.serve("--bots", "1")
	ola := r.join("Ola")
	// A countdown is brief, so the page itself notes the rules that it has shown.
	ola.does(ola.Eval(`{ const rule = document.getElementById("rule"); window.rules = ""
		new MutationObserver(() => { if (!rule.hidden) rules += rule.textContent }).observe(rule, {attributes: true}) }; 0`, nil))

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
