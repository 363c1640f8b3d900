package pagewire

import "maze/session/view"

// A Quiz is the page's own part in the questions. Every text is in the page's language.
type Quiz struct {
	Open *Prompt `json:"open,omitempty"`
	// Verdict is there in place of Open for the Wait after an answer.
	Verdict *Verdict `json:"verdict,omitempty"`
	Wait    Millis   `json:"wait,omitempty"` // from the frame that brings it

	Asked  int `json:"asked,omitempty"` // in this round
	Right  int `json:"right,omitempty"`
	Streak int `json:"streak,omitempty"`
	Worth  int `json:"worth,omitempty"` // the energy that the next right answer gives

	Revise []Mistake `json:"revise,omitempty"` // between rounds
}

// A Prompt is a question that awaits its answer. Nothing in it tells which choice is right.
type Prompt struct {
	Asking  view.Asking `json:"asking"`
	Text    string      `json:"text"`
	Choices []string    `json:"choices"`
}

// A Verdict is an answer that the page has given.
type Verdict struct {
	Text    string   `json:"text"`
	Chosen  string   `json:"chosen"`
	Answers []string `json:"answers"` // each is right
}

// A Mistake is a question that was answered wrongly.
type Mistake struct {
	Text   string `json:"text"`
	Answer string `json:"answer"`
	Chosen string `json:"chosen"` // in a class's list, the commonest
	// A class's list also counts the answers.
	Asked int `json:"asked,omitempty"`
	Wrong int `json:"wrong,omitempty"`
}

// A Struggle is a seat that has got most of its latest answers wrong.
type Struggle struct {
	Seat  Seat `json:"seat"`
	Asked int  `json:"asked"`
	Right int  `json:"right"`
}

// A Fetch is something that the owner's own projector is sent only when it asks.
type Fetch string

// What can be fetched.
const (
	KeptSets  Fetch = "sets"      // come in the Menu
	Struggles Fetch = "struggles" // come in Frame.Struggles
)
