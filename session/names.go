package session

import (
	"fmt"
	"slices"
	"strings"

	"maze/internal/text"
)

var (
	traits = []string{
		"Brave", "Calm", "Clever", "Cosy", "Eager", "Happy", "Jolly", "Keen", "Kind", "Lucky", "Merry", "Neat", "Quick", "Sunny", "Swift", "Witty",
	}
	animals = []string{
		"Otter", "Fox", "Panda", "Koala", "Tiger", "Gecko", "Llama", "Moose", "Robin", "Seal", "Zebra", "Lynx", "Owl", "Puma", "Hare", "Crane", "Bear",
	}
)

// uniqueName returns the name that a seat gets when it asks for wish.
func (t *seats) uniqueName(id uint64, wish string) string {
	wish = text.Clean(wish, MaxName)
	free := func(name string) bool {
		return !slices.ContainsFunc(t.all, func(s *seat) bool { return s.ID != id && strings.EqualFold(s.Name, name) })
	}
	if wish == "" {
		// The two counts share no factor, so this walks through every pair.
		pairs := len(traits) * len(animals)
		for i := range pairs {
			n := int(id%uint64(pairs)) + i
			if wish = traits[n%len(traits)] + " " + animals[n%len(animals)]; free(wish) {
				break
			}
		}
	}
	if free(wish) {
		return wish
	}
	taken := make(map[string]bool, len(t.all))
	for _, s := range t.all {
		taken[strings.ToLower(s.Name)] = s.ID != id
	}
	stem := text.Clean(wish, MaxName-len(" 9999"))
	for n := 2; ; n++ {
		if name := fmt.Sprintf("%s %d", stem, n); !taken[strings.ToLower(name)] {
			return name
		}
	}
}
