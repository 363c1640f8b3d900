package pagewire

// A Result is a finished round.
type Result struct {
	Round     int        `json:"round"`
	Map       string     `json:"map"`
	Standings []Standing `json:"standings"` // best first
}

// A Standing is one line of a Result.
type Standing struct {
	Seat    Seat   `json:"seat"`
	Name    string `json:"name"`
	Team    int    `json:"team,omitempty"`
	Bot     bool   `json:"bot,omitempty"`
	Crashed bool   `json:"crashed,omitempty"`
	Score   int    `json:"score"`
	Rank    int    `json:"rank"`
}

// A Lesson is all the finished rounds together.
type Lesson struct {
	Rounds []int       `json:"rounds"` // their numbers
	Final  bool        `json:"final"`  // the last has been played, and the podium is the lesson's
	Totals []Total     `json:"totals"` // best first
	Teams  []TeamScore `json:"teams"`  // likewise
	Awards []Award     `json:"awards"`
}

// A Total is one line of a Lesson.
type Total struct {
	Standing
	Climb int `json:"climb"` // places gained in the latest round
}

// An Award is a prize that is not for the most points.
type Award struct {
	Kind  string `json:"kind"` // improved, best-round, steadiest or best-finish
	Seat  Seat   `json:"seat"`
	Name  string `json:"name"`
	Value int    `json:"value"`
}
