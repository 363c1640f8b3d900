package rules

import (
	"fmt"
	"strings"

	"maze/internal/text"
	"maze/session/internal/state"
	"maze/session/view"
)

var (
	traits = []string{
		"Brave", "Calm", "Clever", "Cosy", "Eager", "Happy", "Jolly", "Keen", "Kind", "Lucky", "Merry", "Neat", "Quick", "Sunny", "Swift", "Witty",
	}
	animals = []string{
		"Otter", "Fox", "Panda", "Koala", "Tiger", "Gecko", "Llama", "Moose", "Robin", "Seal", "Zebra", "Lynx", "Owl", "Puma", "Hare", "Crane", "Bear",
	}
)

// names holds the seat that has each name, in lower case.
type names map[string]view.Seat

func namesOf(s *state.State) names {
	taken := make(names, len(s.Seats()))
	for _, seat := range s.Seats() {
		taken[strings.ToLower(seat.Name)] = seat.ID
	}
	return taken
}

// claim returns the name that a seat gets when it asks for wish, and notes it.
func (taken names) claim(seat view.Seat, wish string) string {
	free := func(name string) bool {
		owner := taken[strings.ToLower(name)]
		return owner == 0 || owner == seat
	}
	name := text.Clean(wish, view.MaxName)
	if name == "" {
		// The two counts share no factor, so this walks through every pair.
		pairs := len(traits) * len(animals)
		for i := range pairs {
			n := int(uint64(seat)%uint64(pairs)) + i
			if name = traits[n%len(traits)] + " " + animals[n%len(animals)]; free(name) {
				break
			}
		}
	}
	stem := text.Clean(name, view.MaxName-len(" 9999"))
	for n := 2; !free(name); n++ {
		name = fmt.Sprintf("%s %d", stem, n)
	}
	taken[strings.ToLower(name)] = seat
	return name
}

// renamed returns a seat under the name that it gets for a wish: its own, or a referee's.
func renamed(seat state.Seat, taken names, wish string, by view.Seat) state.Seat {
	name := taken.claim(seat.ID, wish)
	if by == seat.ID {
		by = 0
	}
	if seat.Name != "" && (name != seat.Name || by != 0) {
		seat.Renames++
	}
	seat.Name, seat.NamedBy = name, by
	return seat
}
