// Package level has the levels of the coding lesson: tasks with a right answer, each
// tried on fresh mazes. They are played by the game's own engine, in lockstep, through
// a script.Player, which may be a process or a browser.
package level

import (
	"regexp"
	"slices"
	"strings"

	"maze/internal/message"
)

// A Level is one task. Its Name stays the same, in every language.
type Level struct {
	Name string
	Task message.Text

	hints []hint
	draw  func(luck, int) layout // the nth maze
	rule  rule
}

// A rule is what it takes to solve a level.
type rule uint8

const (
	roughly  rule = iota // in twice the best number of steps
	blind                // unseen, in two steps for each cell of the floor
	shortest             // in the best number
	thrifty              // in the best number, and looking at no more cells than A* may
	chasing              // a pigeon that flees, in chaseSteps
)

// A hint's %s is a name in Python's spelling.
type hint struct {
	text message.Text
	code string
}

// All are the levels, easiest first.
var All = []Level{
	{"step", "The pigeon is one cell to your right. Step on it.", []hint{
		{"Your function answers with a word, such as %s.", `"up"`},
		{"Give the answer with %s. Printing it moves nothing.", "return"},
	}, drawStep, roughly},
	{"corridor", "The pigeon is to your left or to your right. Run to it.", []hint{
		{"Compare %s. The greater is further right.", "game.pigeon.x, game.me.x"},
		{"Choose between two answers with %s.", "if"},
	}, drawCorridor, roughly},
	{"field", "The pigeon is somewhere in an open field. Run to it.", []hint{
		{"First get into the pigeon's column, and then into its row.", ""},
		{"%s grows as you go down.", "game.me.y"},
	}, drawField, roughly},
	{"corner", "The corridor turns up or down. Follow it round the corner.", []hint{
		{"%s tells you whether that way is open.", `game.can_go("right")`},
		{"Choose between two answers with %s.", "if"},
	}, drawCorner, roughly},
	{"stairs", "The maze is hidden. Feel your way down the stairs, which lead right and down.", []hint{
		{"%s tells you whether that way is open.", `game.can_go("right")`},
		{"Your function is called again in every cell, so it needs no loop.", ""},
	}, drawStairs, blind},
	{"snake", "The maze is hidden. Follow one winding passage to its end.", []hint{
		{"%s is the way that you last went.", "game.facing"},
		{"Take any open way but the one that leads back.", ""},
	}, drawSnake, blind},
	{"wall", "The maze is hidden, and has dead ends. Keep one hand on the wall.", []hint{
		{"%s is the way that you last went.", "game.facing"},
		{"Turn right if you can. If not, go straight on, or else left, or else back.", ""},
	}, drawTree, blind},
	{"explore", "The maze is hidden, and the wall leads you in circles. Explore it depth-first.", []hint{
		{"Remember where you have been. %s is the cell that a way leads to.", "game.next_cell(way)"},
		{"Keep your trail in a list. Where no way is new, go one cell back along it.", ""},
	}, drawIslands, blind},
	{"plan", "You can see the maze, and one way leads to the pigeon. Find it before you move.", []hint{
		{"%s lists the open cells beside a cell.", "game.neighbours(cell)"},
		{"Note which cell you reached each cell from. %s is the way to the next one.", "game.way_to(cell)"},
	}, drawTree, shortest},
	{"shortest", "Many ways lead to the pigeon. Take the shortest, by breadth-first search.", []hint{
		{"Keep a queue of cells, and always take the one that has waited longest.", ""},
		{"%s shows your search as it spreads.", "game.mark(cell)"},
	}, drawLoops, shortest},
	{"astar", "Take the shortest way, but look at few cells, by A* search.", []hint{
		{"Always take the cell with the least sum of its steps so far and %s.", "game.distance(cell, game.pigeon)"},
		{"Reading %s counts as looking at every cell.", "game.maze"},
	}, drawTown, thrifty},
	{"chase", "This pigeon flees. Catch it.", []hint{
		{"An old plan leads to where the pigeon was. Search again at every step.", ""},
		{"The pigeon is as fast as you, but it tires.", ""},
	}, drawLoops, chasing},
}

// Named returns the level of that name.
func Named(name string) (Level, bool) {
	i := slices.IndexFunc(All, func(l Level) bool { return l.Name == name })
	if i < 0 {
		return Level{}, false
	}
	return All[i], true
}

var underscore = regexp.MustCompile(`_[a-z]`)

// Hints returns the level's hints, mildest first, with names as JavaScript or Python spells them.
func (l Level) Hints(javaScript bool) (hints []*message.Message) {
	for _, h := range l.hints {
		code := h.code
		if javaScript {
			code = underscore.ReplaceAllStringFunc(code, func(s string) string { return strings.ToUpper(s[1:]) })
		}
		if code == "" {
			hints = append(hints, message.New(h.text))
		} else {
			hints = append(hints, message.New(h.text, code))
		}
	}
	return hints
}
