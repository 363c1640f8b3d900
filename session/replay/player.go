package replay

import (
	"time"

	"maze/maps"
	"maze/session/view"
)

// A player is a view.Player as it is stored, without its cell. A field that is added
// here needs no new version: it is zero in the files that lack it.
type player struct {
	Seat     uint64        `cbor:"Seat"`
	Name     string        `cbor:"Name"`
	Score    int           `cbor:"Score,omitempty"`
	Rank     int           `cbor:"Rank,omitempty"`
	Total    int           `cbor:"Total,omitempty"`
	Team     uint8         `cbor:"Team,omitempty"`
	Stale    bool          `cbor:"Stale,omitempty"`
	Bot      bool          `cbor:"Bot,omitempty"`
	Crashed  bool          `cbor:"Crashed,omitempty"`
	Pace     time.Duration `cbor:"Pace,omitempty"`
	Carrying bool          `cbor:"Carrying,omitempty"`
	Fleeing  bool          `cbor:"Fleeing,omitempty"`
	Safe     bool          `cbor:"Safe,omitempty"`
	Metered  bool          `cbor:"Metered,omitempty"`
	Energy   int           `cbor:"Energy,omitempty"`
}

func playerOf(p view.Player) player {
	return player{
		Seat: uint64(p.Seat), Name: p.Name, Score: p.Score, Rank: p.Rank, Total: p.Total, Team: uint8(p.Team),
		Stale: p.Stale, Bot: p.Bot, Crashed: p.Crashed, Pace: p.Pace, Carrying: p.Carrying, Fleeing: p.Fleeing, Safe: p.Safe,
		Metered: p.Metered, Energy: p.Energy,
	}
}

func (p player) view(at maps.Point) view.Player {
	return view.Player{
		Seat: view.Seat(p.Seat), Name: p.Name, At: at, Score: p.Score, Rank: p.Rank, Total: p.Total, Team: view.Team(p.Team),
		Stale: p.Stale, Bot: p.Bot, Crashed: p.Crashed, Pace: p.Pace, Carrying: p.Carrying, Fleeing: p.Fleeing, Safe: p.Safe,
		Metered: p.Metered, Energy: p.Energy,
	}
}

func (p player) valid() bool {
	return p.Team <= view.MaxTeams && p.Energy <= view.MaxEnergy && areCounts(p.Score, p.Rank, p.Total, p.Energy)
}

func (p player) cleaned() player {
	p.Name = cleanName(p.Name)
	return p
}
