package pagewire

import "maze/session/view"

// Settings are the referee's choices.
type Settings struct {
	Map       string            `json:"map"`                 // a built-in name, "random", "" to suit the class, or a custom map's label
	Custom    bool              `json:"custom"`              // the map is not built in
	Playlist  int               `json:"playlist"`            // how many mazes are on the playlist
	Values    map[string]string `json:"values"`              // the rest, by the names of their flags and as those are typed
	Questions bool              `json:"questions,omitempty"` // the game has some
	Set       string            `json:"set,omitempty"`       // their name
}

// QuestionsRow names the MenuRow whose values are the names of sets of questions, and "" for none.
const QuestionsRow = "questions"

// A MenuRow offers one setting, in the page's language.
type MenuRow struct {
	Name    string    `json:"name"`
	Menu    view.Menu `json:"menu"`
	Label   string    `json:"label"`
	About   string    `json:"about"`
	Value   string    `json:"value"`
	Choices []Choice  `json:"choices"`
}

// A Choice is one value of a MenuRow.
type Choice struct {
	Value string `json:"value"`
	Text  string `json:"text"`
}

// Mazes are what the next rounds are played on.
type Mazes struct {
	Name     string `json:"name"`               // as Settings.Map
	Map      *Map   `json:"map,omitempty"`      // for one that is not built in
	Playlist []Maze `json:"playlist,omitempty"` // to play in turn
}

// A Maze is one of a playlist.
type Maze struct {
	Name string `json:"name"`
	Map  Map    `json:"map"`
}
