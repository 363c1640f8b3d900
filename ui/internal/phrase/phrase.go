// Package phrase puts the game's errors, hints, notices and results into a person's
// words and language. It chooses them by a value's type and fields, never by its text.
package phrase

import (
	"cmp"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"maze/internal/message"
	"maze/session/view"
	"maze/ui/words"
)

// Why the screen cannot take an answer or a key.
var (
	ErrNoAddress   = message.Errorf("type an address first")
	ErrNoPasscode  = message.Errorf("type the passcode first")
	ErrNoPath      = message.Errorf("type the name of a file first")
	ErrNoYesOrNo   = message.Errorf("type yes or no")
	ErrCodesDiffer = message.Errorf("the two codes differ; start again")
	ErrNoSuchPath  = message.Errorf("no file or folder begins like that")
	ErrNoTeams     = message.Errorf("the game has no teams")
	ErrNoResults   = message.Errorf("there are no results until a round has ended")
)

var denials = map[view.Denial]message.Text{
	view.UnknownOrder: "The host cannot follow that order. It may run another version of maze.",
	view.NotReferee:   "Only the referee can do that.",
	view.NameChosen:   "The referee has chosen your name.",
	view.BlankName:    "A name needs at least one visible character.",
	view.NoSuchPlayer: "That player is no longer in the game.",
	view.Senior:       "{name} is above you, and so is not yours to change.",
	view.Away:         "{name} is away, and you are only standing in as referee.",
	view.RemoveSelf:   "You cannot remove yourself; leave instead.",
	view.HostedBot:    "To remove one of the game's bots, lower their number.",
	view.RoundOver:    "That round is over.",
	view.UnderWay:     "A round is under way.",
	view.NotPlaying:   "No round is being played.",
	view.NotPaused:    "The round is not paused.",
	view.NoLink:       "There is no link to the host.",
	view.NoSeat:       "You have no seat.",

	view.HostTooOld:     "The host runs an older maze, which cannot do that.",
	view.CannotHost:     "{name} cannot host the game now.",
	view.OnlyStandingIn: "A stand-in referee may only start, pause and end rounds.",
	view.OnlyTheReferee: "The controls are only shared with you, and are not yours to pass on.",
	view.NotAPerson:     "{name} is not a person who is here now.",
	view.NoCode:         "The referee has set no code for this game.",
	view.WrongCode:      "That is not the referee's code.",
	view.ShortCode:      "A code needs at least {MinCode} letters or digits.",
	view.NoSuchTeam:     "The game has no such team.",
	view.MazeTooLarge:   "A maze that is offered has at most {MaxCells} cells.",
	view.TooManyOffers:  "The referee has too many mazes waiting.",
}

var notices = map[view.NoticeKind]message.Text{
	view.HostingHere:       "This machine is now the host",
	view.NewHost:           "{name} is now the host",
	view.Renamed:           "You are now {name}",
	view.RefereeingHere:    "You are now the referee",
	view.NewReferee:        "{name} is now the referee",
	view.SettingsOverruled: "The network was split, and your settings were overruled. Check the menu.",
	view.RoundOverruled:    "The network was split, and the other side's round stands.",
}

// Notice returns the line for n, or "" for no notice.
func Notice(l words.Language, n view.Notice) string {
	if n.Kind == view.OrderRefused {
		return l.T("The host refused. %s", denial(l, n.Denial, n.Name))
	}
	return l.T(notices[n.Kind], message.Fields{"name": n.Name})
}

// Problem returns err as a sentence, or "" for nil. An error of a type that it
// does not know, such as the system's own, keeps its text.
func Problem(l words.Language, err error) string {
	if err == nil {
		return ""
	}
	if e, ok := errors.AsType[*view.OrderError](err); ok {
		return denial(l, e.Denial, l.Player(e.Name))
	}
	return Sentence(l, l.Error(err))
}

// Errors returns warnings of one type as errors.
func Errors[E error](warnings []E) (all []error) {
	for _, warning := range warnings {
		all = append(all, warning)
	}
	return all
}

// Texts returns each warning's text.
func Texts[E error](l words.Language, warnings []E) []string {
	texts := make([]string, len(warnings))
	for i, warning := range warnings {
		texts[i] = l.Error(warning)
	}
	return texts
}

func denial(l words.Language, d view.Denial, name string) string {
	if d == view.NotReferee && name != "" {
		return l.T("Only the referee, %s, can do that.", name)
	}
	text := cmp.Or(denials[d], denials[view.UnknownOrder]) // a newer host may have more
	return l.T(text, message.Fields{"name": name, "MinCode": view.MinCode, "MaxCells": view.MaxOfferCells})
}

// Sentence gives s a capital and a full stop. A path or an address at the start
// keeps its spelling.
func Sentence(l words.Language, s string) string {
	if s == "" {
		return ""
	}
	if first, _, _ := strings.Cut(s, " "); !strings.ContainsAny(first, `./\:`) {
		s = Capital(s)
	}
	return l.T("[ends a sentence] %s.", strings.TrimRight(s, ".。"))
}

// Capital returns s, which is not empty, with its first letter in upper case.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}
