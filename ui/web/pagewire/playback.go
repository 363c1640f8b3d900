package pagewire

// A Playback is a recording, unpacked for the page.
type Playback struct {
	Complete bool     `json:"complete"` // it is not cut short
	Frames   []Moment `json:"frames"`
}

// A Moment is one frame of a recording. It has the Parts that a spectator would have been
// sent, and what a live page works out for itself. All but Now is there only if it has changed.
type Moment struct {
	Parts
	Now     Millis   `json:"now"`              // since the first; it stands for the game time
	Phase   string   `json:"phase,omitempty"`  // as in the feed
	Clock   *Millis  `json:"clock,omitzero"`   // as the round's clock shows it
	Pigeons []Cell   `json:"pigeons,omitzero"` // a recording has no plans
	Answers []Answer `json:"answers,omitzero"`
}

// An Answer is a program's reply to a Moment.
type Answer struct {
	Seat    Seat   `json:"seat"`
	Word    string `json:"word"`
	Printed string `json:"printed,omitempty"`
	Marks   []Cell `json:"marks,omitempty"`   // in the order in which they were made
	Colours []int  `json:"colours,omitempty"` // of each, as a match.Colour, unless all are blue
}
