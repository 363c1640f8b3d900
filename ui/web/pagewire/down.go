package pagewire

// A Greeting is the first message of a gateway, sent unasked.
type Greeting struct {
	Version  int    `json:"version"`
	Game     string `json:"game"` // names the game, whoever serves it
	Title    string `json:"title"`
	Name     string `json:"name"`     // a made-up one, to fill in
	Passcode bool   `json:"passcode"` // a Hello needs one, but for that of the gateway's own projector
	HasClass bool   `json:"hasClass"` // names are picked, not typed
}

// A SeatKey is the part of a Hello that names a seat.
type SeatKey struct {
	Secret string `json:"secret"`
	Turn   string `json:"turn"`
}

// A Frame is any later message of a gateway.
type Frame struct {
	Parts
	Number uint32 `json:"n"`
	Now    Millis `json:"now"` // game time
	// Echo is the newest Input.Sent, and Held how long ago that arrived.
	Echo Millis `json:"echo"`
	Held Millis `json:"held"`
	// At is the page's own runner after its commands up to Acked, or NoCell.
	At    Cell   `json:"at"`
	Acked uint32 `json:"acked"`
	// Energy is how many steps may follow those. It is left out while running is free.
	Energy *int `json:"energy,omitzero"`

	// Notices are news, each sent once.
	Notices []Notice `json:"notices,omitzero"`
	// Replies are the owner's answers to the orders "class" and "pick", each sent once.
	Replies []Reply `json:"replies,omitzero"`
	// Struggles answer a Fetch, the worst first.
	Struggles []Struggle `json:"struggles,omitzero"`
	// Inherited is in the first frame of a page that was given the seat which it had under
	// the gateway's last address. It is for every later Hello.
	Inherited *SeatKey `json:"inherited,omitzero"`
	// Refusal ends the connection. A frame that has it has nothing else.
	Refusal *Refusal `json:"refusal,omitzero"`
}

// Parts are the game as a page holds it. Each is sent only if it has changed since
// the last frame, and then replaces the page's copy.
type Parts struct {
	You      *You      `json:"you,omitzero"`
	Game     *Game     `json:"game,omitzero"`
	Settings *Settings `json:"settings,omitzero"`
	Round    *Round    `json:"round,omitzero"`
	Map      *Map      `json:"map,omitzero"`
	Scores   *Scores   `json:"scores,omitzero"`
	Runners  []Runner  `json:"runners,omitzero"` // one for each player
	Flock    []uint32  `json:"flock,omitzero"`   // the living pigeons
	Plans    []Plan    `json:"plans,omitzero"`   // only those that have changed; each starts in the past
	Flashes  []Flash   `json:"flashes,omitzero"`
	Lofts    []Loft    `json:"lofts,omitzero"`
	Results  []Result  `json:"results,omitzero"` // the newest finished round, if there is one
	Lesson   *Lesson   `json:"lesson,omitzero"`  // it does not change during a round

	// The players are by order of arrival. Of each field of Player, Players lists their values,
	// or if it is a bool, Marks lists the positions of those who have it. Each list is a part of
	// its own, so a catch does not repeat the names.
	Players map[string][]any `json:"players,omitzero"`
	Marks   map[string][]int `json:"marks,omitzero"`

	// These go to a referee only, and to a stand-in only the Network.
	Menu    []MenuRow    `json:"menu,omitzero"`
	Desk    *Desk        `json:"desk,omitzero"`
	Seats   []SeatInfo   `json:"seats,omitzero"`   // by order of arrival; the absent and the removed too
	Network []Connection `json:"network,omitzero"` // once a second at most

	Quiz   *Quiz     `json:"quiz,omitzero"`   // goes to its own player only
	Missed []Mistake `json:"missed,omitzero"` // between rounds, to a projector that has the Desk
	Notes  *Notes    `json:"notes,omitzero"`  // goes to the owner's own projector only
}

// You is the page's own seat.
type You struct {
	Seat       Seat   `json:"seat"`
	Name       string `json:"name"`
	Refereeing bool   `json:"refereeing"`
	StandingIn bool   `json:"standingIn"` // it may only start, pause and end rounds
	Deputy     bool   `json:"deputy"`     // it shares the controls, and may not pass them on
	Asking     bool   `json:"asking"`     // for the controls, with no answer yet
	Offered    bool   `json:"offered"`    // a maze, which awaits the referee
	Unlisted   bool   `json:"unlisted"`   // it has yet to pick a name from the class list
	NameChosen bool   `json:"nameChosen"` // by the referee, so it may not rename itself
	Pace       Millis `json:"pace"`       // of one step of its runner; 0 for Round.Pace
	Ticket     string `json:"ticket"`     // opens the downloads, while the page has the Desk
	Owner      bool   `json:"owner"`      // it is the projector on the owner's machine
	Passcode   string `json:"passcode"`   // the game's, for a projector to show
}

// Game is what changes seldom.
type Game struct {
	ID       string   `json:"id"`
	Title    string   `json:"title"`
	Host     string   `json:"host"`     // a name, or "" while there is none
	Referee  string   `json:"referee"`  // likewise
	Address  string   `json:"address"`  // of the page, for a newcomer
	Gateways []string `json:"gateways"` // as IP:PORT, the host's first
	Passcode bool     `json:"passcode"`
	// With a class, a player picks their name, which the owner must be here to grant.
	HasClass  bool `json:"hasClass,omitempty"`
	OwnerHere bool `json:"ownerHere,omitempty"`
	Held      bool `json:"held,omitempty"` // the round has paused by itself, until the pages are back
	// Lag is set while the gateway does not hear the game, and Frozen once the
	// referee may give the round up for a new one.
	Lag    bool `json:"lag"`
	Frozen bool `json:"frozen"`
}

// A Status is where a round stands. The countdown is Running before Round.Start.
type Status string

// The states of a round.
const (
	Waiting Status = "waiting"
	Running Status = "running"
	Paused  Status = "paused"
	Over    Status = "over"
)

// A Round is the round that is being played, or awaited.
type Round struct {
	Number  int    `json:"number"`
	Stage   uint16 `json:"stage"` // changes whenever runners are placed afresh
	MapName string `json:"mapName"`
	Mode    string `json:"mode"`
	Status  Status `json:"status"`
	Pace    Millis `json:"pace"`    // of one step
	Length  Millis `json:"length"`  // 0 for no limit
	Start   Millis `json:"start"`   // the game time at which play time is zero
	Stopped Millis `json:"stopped"` // the game time of its pause or end
}

// Scores are the round's, beside each Player's own.
type Scores struct {
	Teams []TeamScore `json:"teams"` // best first
	Goal  Goal        `json:"goal,omitzero"`
}

// A Goal is what the whole class must catch in a round.
type Goal struct {
	Target int `json:"target"`
	Caught int `json:"caught"`
}

// A Loft is where a pigeon is carried to. It is a team's, or else a seat's.
type Loft struct {
	Cell Cell `json:"cell"`
	Team int  `json:"team,omitempty"`
	Seat Seat `json:"seat,omitempty"`
}

// A TeamScore is the sum of a team's points.
type TeamScore struct {
	Team  int `json:"team"`
	Score int `json:"score"`
}

// A Plan is a pigeon's flight: it is in Cell from play time At, and then makes
// the moves of each leg.
type Plan struct {
	Pigeon uint32 `json:"pigeon"`
	At     Millis `json:"at"`
	Cell   Cell   `json:"cell"`
	Legs   []Leg  `json:"legs"`
}

// A Leg is some moves at an even pace. Each comes Gap after the move before it.
type Leg struct {
	Gap  Millis `json:"gap"`
	Path string `json:"path"` // a digit for each Direction
}

// A Flash is a point that the host has just awarded.
type Flash struct {
	Pigeon uint32 `json:"pigeon"`
	Cell   Cell   `json:"cell"`
	By     Seat   `json:"by,omitempty"` // a recording also has touches that await the host
	At     Millis `json:"at"`           // game time
}

// A Notice is a denied order or a piece of news, in the page's language.
type Notice struct {
	Text    string `json:"text"`
	Command uint32 `json:"command,omitempty"` // the order that it denies
}

// A Reply is a view.Reply.
type Reply struct {
	Kind  ReplyKind `json:"kind"`
	Class []Pupil   `json:"class,omitempty"`
}

// A ReplyKind is a view.ReplyKind.
type ReplyKind string

// The kinds of reply.
const (
	ClassListed ReplyKind = "class"
	Granted     ReplyKind = "granted"
	Clash       ReplyKind = "clash"
	Dismissed   ReplyKind = "dismissed"
	KeptOut     ReplyKind = "kept-out"
)

// A Pupil is one name that a player may pick.
type Pupil struct {
	ID   uint32 `json:"id"`
	Name string `json:"name"`
}

// A Refusal is why a page has no seat. The page words it.
type Refusal struct {
	Code  Code `json:"code"`
	Limit int  `json:"limit,omitempty"` // that was reached
}
