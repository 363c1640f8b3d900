// Package words is the one place where errors, hints and notices get the words
// that a person reads, on the terminal and on the page. It chooses them by a
// value's type and fields, never by its text. Logs, pipes and JSON keep an
// error's own text, which scripts may rely on.
package words

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"maze/session"
)

// Why the screen cannot take an answer or a key.
var (
	ErrNoAddress   = errors.New("type an address first")
	ErrNoPasscode  = errors.New("type the passcode first")
	ErrNoPath      = errors.New("type the name of a file first")
	ErrNoYesOrNo   = errors.New("type yes or no")
	ErrCodesDiffer = errors.New("the two codes differ; start again")
	ErrNoSuchPath  = errors.New("no file or folder begins like that")
	ErrNoTeams     = errors.New("the game has no teams")
	ErrNoResults   = errors.New("there are no results until a round has ended")
)

var denials = map[session.Denial]string{
	session.UnknownOrder: "The host cannot follow that order. It may run another version of maze.",
	session.NotReferee:   "Only the referee can do that.",
	session.NameChosen:   "The referee has chosen your name.",
	session.BlankName:    "A name needs at least one visible character.",
	session.NoSuchPlayer: "That player is no longer in the game.",
	session.Senior:       "{name} is above you, and so is not yours to change.",
	session.Away:         "{name} is away, and you are only standing in as referee.",
	session.RemoveSelf:   "You cannot remove yourself; leave instead.",
	session.HostedBot:    "To remove one of the game's bots, lower their number.",
	session.RoundOver:    "That round is over.",
	session.UnderWay:     "A round is under way.",
	session.NotPlaying:   "No round is being played.",
	session.NotPaused:    "The round is not paused.",
	session.NoLink:       "There is no link to the host.",
	session.NoSeat:       "You have no seat.",

	session.HostTooOld:     "The host runs an older maze, which cannot do that.",
	session.CannotHost:     "{name} cannot host the game now.",
	session.OnlyStandingIn: "A stand-in referee may only start, pause and end rounds.",
	session.OnlyTheReferee: "The controls are only shared with you, and are not yours to pass on.",
	session.NotAPerson:     "{name} is not a person who is here now.",
	session.NoCode:         "The referee has set no code for this game.",
	session.WrongCode:      "That is not the referee's code.",
	session.ShortCode:      fmt.Sprintf("A code needs at least %d letters or digits.", session.MinCode),
	session.NoSuchTeam:     "The game has no such team.",
	session.MazeTooLarge:   fmt.Sprintf("A maze that is offered has at most %d cells.", session.MaxOfferCells),
	session.TooManyOffers:  "The referee has too many mazes waiting.",
}

var notices = map[session.NoticeKind]string{
	session.HostingHere:       "This machine is now the host",
	session.NewHost:           "{name} is now the host",
	session.Renamed:           "You are now {name}",
	session.RefereeingHere:    "You are now the referee",
	session.NewReferee:        "{name} is now the referee",
	session.SettingsOverruled: "The network was split, and your settings were overruled. Check the menu.",
	session.RoundOverruled:    "The network was split, and the other side's round stands.",
}

// Notice returns the line for n, or "" for no notice.
func Notice(n session.Notice) string {
	if n.Kind == session.OrderRefused {
		return "The host refused. " + denial(n.Denial, n.Name)
	}
	return named(notices[n.Kind], n.Name)
}

// Problem returns err as a sentence, or "" for nil. An error of a type that it
// does not know, such as the system's own, keeps its text.
func Problem(err error) string {
	if err == nil {
		return ""
	}
	if e, ok := errors.AsType[*session.OrderError](err); ok {
		return denial(e.Denial, e.Name)
	}
	return Sentence(err.Error())
}

// Texts returns each warning's own text.
func Texts[E error](warnings []E) (texts []string) {
	for _, warning := range warnings {
		texts = append(texts, warning.Error())
	}
	return texts
}

func denial(d session.Denial, name string) string {
	if d == session.NotReferee && name != "" {
		return fmt.Sprintf("Only the referee, %s, can do that.", name)
	}
	return named(cmp.Or(denials[d], denials[session.UnknownOrder]), name) // a newer host may have more
}

func named(message, name string) string { return strings.Replace(message, "{name}", name, 1) }

// Sentence gives s a capital and a full stop. A path or an address at the start
// keeps its spelling.
func Sentence(s string) string {
	if s == "" {
		return ""
	}
	if first, _, _ := strings.Cut(s, " "); !strings.ContainsAny(first, `./\:`) {
		s = Capital(s)
	}
	return strings.TrimSuffix(s, ".") + "."
}

// Capital returns s, which is not empty, with its first letter in upper case.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}
