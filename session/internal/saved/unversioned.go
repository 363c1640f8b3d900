package saved

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"maze/internal/packed"
	"maze/internal/text"
	"maze/session/view"
)

// Release 4c73f99 stored a game as it sent it. The types here are its own, and never change.

// An Inheritance is the class that such a game holds, and that now belongs in the gradebook.
type Inheritance struct {
	Class []string             // the list, in its order
	Picks []Pick               // oldest seat first
	Typed map[view.Seat]string // the names that made-up ones stood for
}

// A Pick is a seat and the name that it picked from a class list.
type Pick struct {
	Seat view.Seat
	Name string
}

type oldGame struct {
	Whole    bool        `cbor:"1,keyasint"`
	Title    string      `cbor:"2,keyasint"`
	BotSeed  []byte      `cbor:"3,keyasint"`
	Settings oldSettings `cbor:"4,keyasint"`
	Round    oldRound    `cbor:"5,keyasint"`
	Board    []byte      `cbor:"6,keyasint"`
	Seats    []oldSeat   `cbor:"7,keyasint"`
	Runners  []byte      `cbor:"8,keyasint"`
	Tally    []byte      `cbor:"9,keyasint"`
	Pigeons  []struct {
		ID   uint64 `cbor:"1,keyasint"`
		Plan []byte `cbor:"2,keyasint"`
	} `cbor:"11,keyasint"`
	Revision struct {
		By uint64        `cbor:"1,keyasint"`
		At time.Duration `cbor:"2,keyasint"`
	} `cbor:"13,keyasint"`
	Ledger  []byte `cbor:"17,keyasint"`
	Control struct {
		Head  uint64        `cbor:"1,keyasint"`
		By    uint64        `cbor:"2,keyasint"`
		At    time.Duration `cbor:"3,keyasint"`
		Key   []byte        `cbor:"4,keyasint"`
		Proof []byte        `cbor:"5,keyasint"`
	} `cbor:"18,keyasint"`
	Offers []struct {
		Seat  uint64 `cbor:"1,keyasint"`
		Title string `cbor:"2,keyasint"`
		Map   []byte `cbor:"3,keyasint"`
	} `cbor:"19,keyasint"`
	Holds []struct {
		Seat   uint64        `cbor:"1,keyasint"`
		Pigeon uint64        `cbor:"2,keyasint"`
		Since  time.Duration `cbor:"3,keyasint"`
	} `cbor:"20,keyasint"`
}

type oldSettings struct {
	Map        string        `cbor:"1,keyasint"`
	Custom     []byte        `cbor:"2,keyasint"`
	Round      time.Duration `cbor:"4,keyasint"`
	Speed      uint8         `cbor:"5,keyasint"`
	Pigeons    int           `cbor:"6,keyasint"`
	Bots       int           `cbor:"7,keyasint"`
	BotLevel   uint8         `cbor:"8,keyasint"`
	Teams      int           `cbor:"9,keyasint"`
	MaxPlayers int           `cbor:"10,keyasint"`
	Locked     bool          `cbor:"11,keyasint"`
	Lesson     struct {
		Mode        uint8  `cbor:"1,keyasint"`
		Rounds      int    `cbor:"2,keyasint"`
		Class       string `cbor:"3,keyasint"`
		MadeUpNames bool   `cbor:"4,keyasint"`
		NoBots      bool   `cbor:"5,keyasint"`
		Playlist    []byte `cbor:"6,keyasint"`
	} `cbor:"12,keyasint"`
}

type oldRound struct {
	ID       uint64        `cbor:"1,keyasint"`
	Number   int           `cbor:"2,keyasint"`
	Stage    uint16        `cbor:"3,keyasint"`
	MapName  string        `cbor:"4,keyasint"`
	Status   uint8         `cbor:"5,keyasint"`
	Speed    uint8         `cbor:"6,keyasint"`
	Length   time.Duration `cbor:"7,keyasint"`
	Start    time.Duration `cbor:"8,keyasint"`
	Stopped  time.Duration `cbor:"9,keyasint"`
	Solo     bool          `cbor:"10,keyasint"`
	Mode     uint8         `cbor:"11,keyasint"`
	Maze     int           `cbor:"12,keyasint"`
	Goal     int           `cbor:"13,keyasint"`
	GoalsMet int           `cbor:"14,keyasint"`
}

type oldSeat struct {
	ID        uint64 `cbor:"1,keyasint"`
	Machine   uint64 `cbor:"2,keyasint"`
	Name      string `cbor:"3,keyasint"`
	Role      uint8  `cbor:"4,keyasint"`
	Founder   bool   `cbor:"5,keyasint"`
	Team      uint8  `cbor:"6,keyasint"`
	Place     uint16 `cbor:"7,keyasint"`
	Renames   uint32 `cbor:"8,keyasint"`
	NamedBy   uint64 `cbor:"9,keyasint"`
	RemovedBy uint64 `cbor:"10,keyasint"`
	Barred    bool   `cbor:"11,keyasint"`
	Profile   struct {
		Account uint32 `cbor:"2,keyasint"`
		Wish    string `cbor:"3,keyasint"`
		Pupil   string `cbor:"5,keyasint"`
	} `cbor:"12,keyasint"`
	Ruling struct {
		By      uint64        `cbor:"1,keyasint"`
		At      time.Duration `cbor:"2,keyasint"`
		Deputy  bool          `cbor:"3,keyasint"`
		Helped  bool          `cbor:"4,keyasint"`
		Allowed string        `cbor:"5,keyasint"`
		Team    uint8         `cbor:"6,keyasint"`
	} `cbor:"13,keyasint"`
}

// oldWord returns the word that a number stood for, or one that a loader refuses.
func oldWord(number uint8, words ...string) string {
	if int(number) < len(words) {
		return words[number]
	}
	return "?"
}

func oldSpeed(n uint8) string { return oldWord(n, "normal", "slow", "fast") }

func oldMode(n uint8) string { return oldWord(n, "classic", "together", "carry", "flee") }

func readUnversioned(stored []byte) (g game, inherited Inheritance, err error) {
	old, err := packed.FromCBOR[oldGame](stored)
	if err != nil || !old.Whole {
		return g, inherited, packed.ErrMalformed
	}
	r, c := old.Round, old.Control
	g = game{
		Title: old.Title, BotSeed: old.BotSeed, Board: old.Board, Runners: old.Runners,
		Settings: settings{Values: old.Settings.values(), Map: old.Settings.Map, Custom: old.Settings.Custom, By: old.Revision.By, At: old.Revision.At},
		Control:  control{Head: c.Head, By: c.By, At: c.At, Key: c.Key, Proof: c.Proof},
		Round: round{
			ID: r.ID, Number: r.Number, Stage: r.Stage, MapName: r.MapName, Status: oldWord(r.Status, "waiting", "running", "paused", "over"),
			Speed: oldSpeed(r.Speed), Mode: oldMode(r.Mode), Length: r.Length, Start: r.Start, Stopped: r.Stopped,
			Solo: r.Solo, Maze: r.Maze, Goal: r.Goal, GoalsMet: r.GoalsMet,
		},
	}
	for _, o := range old.Offers {
		g.Offers = append(g.Offers, maze{o.Title, o.Map, o.Seat})
	}
	for _, p := range old.Pigeons {
		g.Flights = append(g.Flights, flight{p.ID, p.Plan})
	}
	for _, h := range old.Holds {
		g.Holds = append(g.Holds, hold{h.Seat, h.Pigeon, h.Since})
	}
	g.Seats, inherited = old.seats()
	playlist, recent, ledger := packed.NewReader(old.Settings.Lesson.Playlist), packed.NewReader(old.Tally), packed.NewReader(old.Ledger)
	for playlist.More() {
		g.Settings.Playlist = append(g.Settings.Playlist, maze{Name: string(playlist.Bytes()), Map: playlist.Bytes()})
	}
	g.Recent, g.Old = readOldTally(&recent, g.Round.Mode), readOldLedger(&ledger, g)
	for _, err := range []error{playlist.Err(), recent.Err(), ledger.Err()} {
		if err != nil {
			return g, inherited, err
		}
	}
	return g, inherited, nil
}

func (s oldSettings) values() map[string]string {
	number, yes := strconv.Itoa, strconv.FormatBool
	return map[string]string{
		"mode": oldMode(s.Lesson.Mode), "rounds": number(s.Lesson.Rounds), "round": s.Round.String(), "speed": oldSpeed(s.Speed),
		"pigeons": number(s.Pigeons), "bots": number(s.Bots), "level": oldWord(s.BotLevel, "normal", "easy", "normal", "hard"),
		"teams": number(s.Teams), "max-players": number(s.MaxPlayers),
		"made-up-names": yes(s.Lesson.MadeUpNames), "no-bots": yes(s.Lesson.NoBots), "locked": yes(s.Locked),
	}
}

// seats takes the real names out of the game.
func (old *oldGame) seats() (seats []seat, inherited Inheritance) {
	clean := func(name string) string { return text.Clean(name, view.MaxName) }
	inherited.Class = each(strings.FieldsFunc(old.Settings.Lesson.Class, func(r rune) bool { return r == '\n' }), clean)
	inherited.Typed = map[view.Seat]string{}
	for _, s := range old.Seats {
		out := seat{
			ID: s.ID, Machine: s.Machine, Account: s.Profile.Account, Role: oldWord(s.Role, "playing", "watching", "botting", "serving"),
			Founder: s.Founder, Team: s.Team, Place: s.Place, Name: s.Name, Suspect: s.Profile.Wish, Renames: s.Renames, NamedBy: s.NamedBy,
			RemovedBy: s.RemovedBy, Barred: s.Barred, RuledBy: s.Ruling.By, RuledAt: s.Ruling.At,
			Deputy: s.Ruling.Deputy, Helped: s.Ruling.Helped, Allowed: s.Ruling.Allowed, ChosenTeam: s.Ruling.Team,
		}
		if s.Profile.Pupil != "" {
			inherited.Picks = append(inherited.Picks, Pick{view.Seat(s.ID), clean(s.Profile.Pupil)})
		}
		if s.Profile.Wish != "" && old.Settings.Lesson.MadeUpNames {
			inherited.Typed[view.Seat(s.ID)] = clean(s.Profile.Wish)
			out.Suspect, out.Allowed, out.Given = "", "", true
		}
		seats = append(seats, out)
	}
	return seats, inherited
}

// readOldTally gives every round the mode of the last, since no other was stored.
func readOldTally(in *packed.Reader, mode string) (rounds []scores) {
	if !in.More() {
		return nil
	}
	for range in.Count() {
		r := scores{
			ID: in.Fixed(), Map: string(in.Bytes()), Number: int(in.Uint(math.MaxInt32)), Mode: mode, Solo: in.Uint(1) == 1, Over: in.Uint(1) == 1,
			Ended: time.Duration(in.Uint(math.MaxInt64/uint64(time.Millisecond))) * time.Millisecond,
		}
		for range in.Count() {
			e := entry{Seat: in.Fixed(), Team: uint8(in.Uint(math.MaxUint8))}
			for range in.Count() {
				e.Pigeons = packed.AppendUints(e.Pigeons, in.Uint(math.MaxUint64))
			}
			r.Entries = append(r.Entries, e)
		}
		rounds = append(rounds, r)
	}
	return rounds
}

// readOldLedger reads rounds of which only the scores were stored. Each seat gets its latest team.
func readOldLedger(in *packed.Reader, g game) (rounds []scores) {
	var seats []uint64
	for in.More() {
		r := scores{ID: in.Fixed(), Number: int(in.Uint(math.MaxInt32)), Mode: g.Round.Mode, Over: true}
		for range in.Count() {
			number, points := int(in.Uint(uint64(len(seats)))), int(in.Uint(math.MaxInt32))
			if number == 0 {
				seats, number = append(seats, in.Fixed()), len(seats)+1
			}
			e := entry{Seat: seats[number-1], Points: points}
			if i := slices.IndexFunc(g.Seats, func(s seat) bool { return s.ID == e.Seat }); i >= 0 {
				e.Team = g.Seats[i].Team
			}
			r.Entries = append(r.Entries, e)
		}
		rounds = append(rounds, r)
	}
	return rounds
}
