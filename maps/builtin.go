package maps

import (
	"bytes"
	"embed"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"maze/internal/message"
)

//go:embed builtin/*.txt
var drawings embed.FS

// A Builtin describes a map that comes with the package.
type Builtin struct {
	Name        string
	Description string // one line
	// MinPlayers and MaxPlayers bound the games that it suits.
	MinPlayers, MaxPlayers int
}

// The two sizes that fit an 80x24 terminal beside the scores, and the most
// players that each suits. Larger games get floorPerPlayer cells each.
const (
	smallWidth, smallPlayers = 29, 8
	largeWidth, largePlayers = 57, 30
	screenHeight             = 21
	floorPerPlayer           = 20
)

// leastFloorPerPlayer is where runners are in each other's way more than the walls are.
const leastFloorPerPlayer = floorPerPlayer * 3 / 4

// Capacity returns the most players that m has room for. It is advice: more can still play.
func (m *Map) Capacity() int { return max(1, m.Floor()/leastFloorPerPlayer) }

// TooSmallFor reports whether so many players would crowd m.
func (m *Map) TooSmallFor(players int) bool { return players > m.Capacity() }

// Builtins lists the built-in maps, smallest first.
func Builtins() []Builtin {
	return []Builtin{
		{"starter", message.Text("A few short loops, for learning the keys").String(), 1, 2},
		{"classic", message.Text("Arcade corridors around a central ring").String(), 1, smallPlayers},
		{"rings", message.Text("Circuits within circuits: take the inside lane").String(), 1, smallPlayers},
		{"garden", message.Text("Hedges and flower beds, with a turn at every step").String(), 1, smallPlayers},
		{"pinwheel", message.Text("Four courts that whirl around a tight hub").String(), 1, smallPlayers},
		{"school", message.Text("Classrooms full of desks, off two long corridors").String(), smallPlayers + 1, largePlayers},
		{"stadium", message.Text("Fast running lanes around an open pitch").String(), smallPlayers + 1, largePlayers},
		{"town", message.Text("Crooked streets and alleys, made for ambushes").String(), smallPlayers + 1, largePlayers},
	}
}

// Named returns the built-in map of that name, in either letter case.
func Named(name string) (*Map, bool) {
	drawing, err := drawings.ReadFile("builtin/" + strings.ToLower(name) + ".txt")
	if err != nil {
		return nil, false
	}
	m, _, err := Read(bytes.NewReader(drawing), Options{})
	return must(m, err), true
}

// ForPlayers picks a map for n players: by seed, one of the full-size built-in
// maps that suit, or where none does, a [Random] one, whose name is "random".
func ForPlayers(n int, seed uint64) (m *Map, name string) {
	n = max(n, 1)
	suited := slices.DeleteFunc(Builtins(), func(b Builtin) bool {
		return n < b.MinPlayers || n > b.MaxPlayers || b.MaxPlayers < smallPlayers
	})
	if len(suited) == 0 {
		return Random(n, seed), "random"
	}
	name = suited[rand.NewPCG(seed, 0).Uint64()%uint64(len(suited))].Name
	m, _ = Named(name)
	return m, name
}

// Random generates a maze of the size that suits so many players: 29x21 for up
// to 8, 57x21 for up to 30, and then 20 floor cells each, up to [MaxSide].
func Random(players int, seed uint64) *Map {
	width, height := smallWidth, screenHeight
	switch {
	case players > largePlayers:
		width, height = sizeFor(players)
	case players > smallPlayers:
		width = largeWidth
	}
	return must(Generate(width, height, seed))
}

// sizeFor grows the large size, keeping its shape while the limit allows.
func sizeFor(players int) (width, height int) {
	// Each room brings at least two floor cells: itself, and half of two doors.
	rooms := float64(players) * floorPerPlayer / 2
	const most = (MaxSide - 1) / 2
	across := min(math.Ceil(math.Sqrt(rooms*largeWidth/screenHeight)), most)
	down := min(math.Ceil(rooms/across), most)
	return 2*int(across) + 1, 2*int(down) + 1
}
