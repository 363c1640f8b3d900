// Package code is the page at /code, where pupils write programs, and what the teacher's
// page needs to mark them.
//
// A program only ever runs in a browser: in a worker, inside a frame that has an opaque
// origin and no network. The engine stays here, and plays it in lockstep.
package code

import (
	"embed"
	"encoding/json"

	"maze/internal/contest/level"
	"maze/ui/web/code/libraries"
	"maze/ui/words"
)

// Files holds the folder page. Its scripts import the game's from "../../page/js".
//
//go:embed page
var Files embed.FS

// Match is the task of playing against others. Every other task is a level's name.
const Match = "match"

// A Course is what the page is told as it loads.
type Course struct {
	Tasks     []task `json:"tasks"`
	Libraries string `json:"libraries"` // their version, or ""
	Command   string `json:"command"`   // which adds them
	HasClass  bool   `json:"hasClass"`
}

// JSON returns the course as the page reads it.
func (c Course) JSON() (string, error) {
	data, err := json.Marshal(c)
	return string(data), err
}

type task struct {
	Name  string              `json:"name"`
	Text  string              `json:"text"`
	Hints map[string][]string `json:"hints"` // by programming language
}

// CourseIn returns the tasks in a reader's language.
func CourseIn(l words.Language, hasClass bool) Course {
	c := Course{Libraries: libraries.Version(), Command: libraries.Command, HasClass: hasClass}
	for _, one := range level.All {
		hints := map[string][]string{"python": words.Texts(l, one.Hints(false)), "javascript": words.Texts(l, one.Hints(true))}
		c.Tasks = append(c.Tasks, task{one.Name, l.T(one.Task), hints})
	}
	c.Tasks = append(c.Tasks, task{Name: Match, Text: l.T("Catch more pigeons than the built-in bots.")})
	return c
}
