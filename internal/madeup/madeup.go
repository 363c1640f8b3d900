// Package madeup makes up names, such as "Lucky Lynx", and titles. They travel in English, and
// each screen shows them in its own language.
package madeup

import (
	"slices"
	"strings"

	"maze/internal/message"
)

// Pattern puts a name together. Every trait must agree with every animal, so a
// language with genders picks animals of one gender.
const Pattern message.Text = "[made-up name] {Trait} {Animal}"

// The parts of a name. Their counts share no factor, so Name walks through every pair.
var (
	Traits = [...]message.Text{
		"[trait] Brave", "[trait] Calm", "[trait] Clever", "[trait] Cosy", "[trait] Eager", "[trait] Happy",
		"[trait] Jolly", "[trait] Keen", "[trait] Kind", "[trait] Lucky", "[trait] Merry", "[trait] Neat",
		"[trait] Quick", "[trait] Sunny", "[trait] Swift", "[trait] Witty",
	}
	Animals = [...]message.Text{
		"[animal] Otter", "[animal] Fox", "[animal] Panda", "[animal] Koala", "[animal] Tiger", "[animal] Gecko",
		"[animal] Llama", "[animal] Moose", "[animal] Robin", "[animal] Seal", "[animal] Zebra", "[animal] Lynx",
		"[animal] Owl", "[animal] Puma", "[animal] Hare", "[animal] Crane", "[animal] Bear",
	}
)

// TitlePattern is the title of a game that was given none.
const TitlePattern message.Text = "[a game's title] {Name}'s game"

// Title returns the title of a game that somebody started.
func Title(name string) string {
	return message.New(TitlePattern, message.Fields{"Name": name}).Error()
}

// ParseTitle returns the name in a title that Title makes.
func ParseTitle(title string) (name string, ok bool) { return strings.CutSuffix(title, Title("")) }

// Count is how many names there are.
const Count = len(Traits) * len(Animals)

// Name returns the nth name, starting over after Count.
func Name(n int) string {
	return Traits[n%len(Traits)].String() + " " + Animals[n%len(Animals)].String()
}

// Parse returns a name as a message, if it is one that Name makes.
func Parse(name string) (*message.Message, bool) {
	first, second, _ := strings.Cut(name, " ")
	trait, animal := find(Traits[:], first), find(Animals[:], second)
	if trait < 0 || animal < 0 {
		return nil, false
	}
	return message.New(Pattern, message.Fields{"Trait": Traits[trait], "Animal": Animals[animal]}), true
}

func find(parts []message.Text, word string) int {
	return slices.IndexFunc(parts, func(part message.Text) bool { return part.String() == word })
}
