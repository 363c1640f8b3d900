//go:build linux

package browser_test

import (
	"fmt"
	"testing"
)

func TestSecondRoundShowsItsPointsApartFromTheTotal(t *testing.T) {
	r := newRoom(t)
	r.serve()
	ola := r.join("Ola")
	var points [2]int

	for round := range points {
		ola.clicks("#referee", "#next-in-menu")
		ola.finds(fmt.Sprintf(`document.body.dataset.phase == "play" && document.getElementById("round").textContent == "Round %d"`, round+1))
		ola.scores()
		ola.clicks("#referee", "#end")
		ola.sees("#podium", "Ola wins")
		points[round] = ola.score()
	}

	ola.sees("#own-total", fmt.Sprint(points[0]+points[1], " in all"))
}
