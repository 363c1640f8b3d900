package pagewire

// A Desk is what only a referee needs.
type Desk struct {
	Requests    []Spectator `json:"requests"` // pages that ask for the controls
	Offers      []Offer     `json:"offers"`
	HasCode     bool        `json:"hasCode"`     // a code takes the controls back
	Unreachable bool        `json:"unreachable"` // no machine lets newcomers in
}

// A SeatInfo is what a referee knows of one participant. See view.SeatInfo.
type SeatInfo struct {
	Seat    Seat   `json:"seat"`
	Name    string `json:"name"`
	Wish    string `json:"wish,omitempty"`
	Role    string `json:"role"` // play, watch, bot or serve
	Team    int    `json:"team,omitempty"`
	Pupil   bool   `json:"pupil,omitempty"` // of the class list
	Suspect bool   `json:"suspect,omitempty"`
	Away    bool   `json:"away,omitempty"`
	Removed bool   `json:"removed,omitempty"`
	Helped  bool   `json:"helped,omitempty"`
	Deputy  bool   `json:"deputy,omitempty"`
}

// A Spectator is a seat with no runner.
type Spectator struct {
	Seat Seat   `json:"seat"`
	Name string `json:"name"`
}

// An Offer is a maze that a pupil has drawn.
type Offer struct {
	Seat  Seat   `json:"seat"`
	Name  string `json:"name"`
	Title string `json:"title"`
	Map   Map    `json:"map"`
}

// A Connection is how one seat's link stands.
type Connection struct {
	Seat         Seat   `json:"seat"`
	Name         string `json:"name"`
	Host         bool   `json:"host"`
	CanHost      bool   `json:"canHost"`
	RoundTrip    Millis `json:"roundTrip"`
	Loss         int    `json:"loss"` // per cent
	Stalls       int    `json:"stalls"`
	LongestStall Millis `json:"longestStall"`
	Trouble      Code   `json:"trouble"` // "" for none
}

// Notes are for the teacher's eyes, on the owner's own projector.
type Notes struct {
	Absent   int      `json:"absent"`             // how many of the class are not here
	Missing  []string `json:"missing,omitempty"`  // their names, unless the game shows made-up ones
	Clashes  int      `json:"clashes"`            // seats that wait for the teacher to say who they are
	Trouble  string   `json:"trouble"`            // why marks are not being saved, or ""
	Obstacle string   `json:"obstacle,omitempty"` // what keeps browsers out
}
