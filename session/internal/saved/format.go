// Package saved is the form in which a game is stored. It has types and a version of its
// own, so that the wire and the view can change while saved games still open.
//
// A stored game is the magic, one byte of version, and a game in CBOR. A field may be added
// under a new key. Any other change takes a new version, and a reader for the old one.
package saved

import "time"

const (
	magic   = "maze game "
	version = 1
)

type game struct {
	Title    string   `cbor:"1,keyasint"`
	BotSeed  []byte   `cbor:"2,keyasint"`
	Settings settings `cbor:"3,keyasint"`
	Round    round    `cbor:"4,keyasint"`
	Board    []byte   `cbor:"5,keyasint,omitempty"` // unless it is the custom map
	Seats    []seat   `cbor:"6,keyasint,omitempty"`
	Recent   []scores `cbor:"7,keyasint,omitempty"` // with their pigeons
	Old      []scores `cbor:"8,keyasint,omitempty"` // with counters
	Control  control  `cbor:"9,keyasint,omitzero"`
	Offers   []maze   `cbor:"10,keyasint,omitempty"`
	Holds    []hold   `cbor:"11,keyasint,omitempty"`
	Owner    owner    `cbor:"12,keyasint,omitzero"`

	Answers []byte     `cbor:"15,keyasint,omitempty"` // as quiz.Pack has them
	Kept    []question `cbor:"16,keyasint,omitempty"`

	// These two are as the wire had them. If they can no longer be read, the runners are
	// placed afresh and new pigeons hatch.
	Runners []byte   `cbor:"13,keyasint,omitempty"`
	Flights []flight `cbor:"14,keyasint,omitempty"`
}

type question struct {
	Text    string   `cbor:"1,keyasint"`
	Answers []string `cbor:"2,keyasint"`
	Wrong   []string `cbor:"3,keyasint"`
}

type flight struct {
	Pigeon uint64 `cbor:"1,keyasint"`
	Plan   []byte `cbor:"2,keyasint"`
}

type settings struct {
	Values   map[string]string `cbor:"1,keyasint"` // by name, as they are typed
	Map      string            `cbor:"2,keyasint,omitempty"`
	Custom   []byte            `cbor:"3,keyasint,omitempty"`
	Playlist []maze            `cbor:"4,keyasint,omitempty"`
	By       uint64            `cbor:"5,keyasint,omitempty"`
	At       time.Duration     `cbor:"6,keyasint,omitempty"`

	Questions     []byte `cbor:"7,keyasint,omitempty"` // as questions.Set.Pack has them
	QuestionsName string `cbor:"8,keyasint,omitempty"`
}

type maze struct {
	Name string `cbor:"1,keyasint,omitempty"`
	Map  []byte `cbor:"2,keyasint"`
	Seat uint64 `cbor:"3,keyasint,omitempty"` // that offers it
}

type round struct {
	ID       uint64        `cbor:"1,keyasint"`
	Number   int           `cbor:"2,keyasint"`
	Stage    uint16        `cbor:"3,keyasint"`
	MapName  string        `cbor:"4,keyasint"`
	Status   string        `cbor:"5,keyasint"` // one of statuses
	Speed    string        `cbor:"6,keyasint"`
	Mode     string        `cbor:"7,keyasint"`
	Length   time.Duration `cbor:"8,keyasint,omitempty"`
	Start    time.Duration `cbor:"9,keyasint,omitempty"`
	Stopped  time.Duration `cbor:"10,keyasint,omitempty"`
	Solo     bool          `cbor:"11,keyasint,omitempty"`
	Maze     int           `cbor:"12,keyasint,omitempty"`
	Goal     int           `cbor:"13,keyasint,omitempty"`
	GoalsMet int           `cbor:"14,keyasint,omitempty"`
	Held     bool          `cbor:"15,keyasint,omitempty"`
}

type seat struct {
	ID      uint64 `cbor:"1,keyasint"`
	Machine uint64 `cbor:"2,keyasint,omitempty"`
	Account uint32 `cbor:"3,keyasint,omitempty"`
	Role    string `cbor:"4,keyasint"` // one of roles
	Founder bool   `cbor:"5,keyasint,omitempty"`
	Owner   bool   `cbor:"6,keyasint,omitempty"`
	Team    uint8  `cbor:"7,keyasint,omitempty"`
	Place   uint16 `cbor:"8,keyasint,omitempty"`

	Name    string `cbor:"10,keyasint"`
	Suspect string `cbor:"11,keyasint,omitempty"` // the name that it asked for
	Given   bool   `cbor:"12,keyasint,omitempty"`
	Renames uint32 `cbor:"13,keyasint,omitempty"`
	NamedBy uint64 `cbor:"14,keyasint,omitempty"`

	RemovedBy  uint64        `cbor:"15,keyasint,omitempty"`
	Barred     bool          `cbor:"16,keyasint,omitempty"`
	RuledBy    uint64        `cbor:"17,keyasint,omitempty"`
	RuledAt    time.Duration `cbor:"18,keyasint,omitempty"`
	Deputy     bool          `cbor:"19,keyasint,omitempty"`
	Helped     bool          `cbor:"20,keyasint,omitempty"`
	Allowed    string        `cbor:"21,keyasint,omitempty"`
	ChosenTeam uint8         `cbor:"22,keyasint,omitempty"`
	Retired    bool          `cbor:"23,keyasint,omitempty"`
}

type scores struct {
	ID      uint64        `cbor:"1,keyasint,omitempty"` // none for the sum of all up to Number
	Number  int           `cbor:"2,keyasint"`
	Map     string        `cbor:"3,keyasint,omitempty"`
	Mode    string        `cbor:"4,keyasint"`
	Solo    bool          `cbor:"5,keyasint,omitempty"`
	Over    bool          `cbor:"6,keyasint,omitempty"`
	Ended   time.Duration `cbor:"7,keyasint,omitempty"`
	Entries []entry       `cbor:"8,keyasint,omitempty"`
}

// An entry has either pigeons or one counter.
type entry struct {
	_       struct{} `cbor:",toarray"`
	Seat    uint64
	Team    uint8
	Pigeons []byte // rising ids, each as the varint of its difference from the last
	Source  uint32
	Points  int
}

type control struct {
	Head      uint64        `cbor:"1,keyasint,omitempty"`
	By        uint64        `cbor:"2,keyasint,omitempty"`
	At        time.Duration `cbor:"3,keyasint,omitempty"`
	Key       []byte        `cbor:"4,keyasint,omitempty"`
	Proof     []byte        `cbor:"5,keyasint,omitempty"`
	FromOwner bool          `cbor:"6,keyasint,omitempty"`
}

type hold struct {
	Seat   uint64        `cbor:"1,keyasint"`
	Pigeon uint64        `cbor:"2,keyasint,omitempty"`
	Since  time.Duration `cbor:"3,keyasint"`
}

// An owner leaves out the roll's signature, which is of its wire form.
type owner struct {
	Key      []byte    `cbor:"1,keyasint,omitempty"`
	Keeper   uint64    `cbor:"2,keyasint,omitempty"`
	HasClass bool      `cbor:"3,keyasint,omitempty"`
	Version  uint64    `cbor:"4,keyasint,omitempty"`
	Sittings []sitting `cbor:"5,keyasint,omitempty"`
	Moves    []sitting `cbor:"6,keyasint,omitempty"`
	Struck   []uint64  `cbor:"7,keyasint,omitempty"`
	Names    []sitting `cbor:"8,keyasint,omitempty"`
}

// A sitting ties a pupil to a seat, to a seat in one round, or to a name.
type sitting struct {
	Pupil uint32 `cbor:"1,keyasint,omitempty"`
	Seat  uint64 `cbor:"2,keyasint,omitempty"`
	Round uint64 `cbor:"3,keyasint,omitempty"`
	Name  string `cbor:"4,keyasint,omitempty"`
}
