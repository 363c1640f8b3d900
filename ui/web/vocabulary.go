package web

import (
	"maze/internal/message"
	"maze/session"
	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/web/pagewire"
	"maze/ui/words"
)

// A Vocabulary is what a document holds as JSON in its element "language": its script's
// messages, and the words for the codes that a gateway sends. js/language.js describes it.
type Vocabulary struct {
	words.Page
	Modes    map[string]modeWords           `json:"modes"`
	Teams    [view.MaxTeams + 1]string      `json:"teams"`
	Awards   map[string]awardWords          `json:"awards"`
	Troubles map[pagewire.Code]string       `json:"troubles"`
	Refusals map[pagewire.Code]refusalWords `json:"refusals"`
}

type modeWords struct {
	Name string `json:"name"`
	Rule string `json:"rule"`
}

type awardWords struct {
	Title string `json:"title"`
	About string `json:"about"`
}

type refusalWords struct {
	Title  string `json:"title"`
	Advice string `json:"advice"`
	Action string `json:"action"`
}

// refusals has what happened, what to do, and the button that does it, if any. "" stands for any other code.
var refusals = map[pagewire.Code]struct {
	title          error
	advice, action message.Text
}{
	pagewire.NeedPasscode:  {session.ErrNeedPasscode, "Ask your teacher for it.", "[verb] join"},
	pagewire.WrongPasscode: {session.ErrWrongPasscode, "Check its capital letters, or ask your teacher.", "[verb] join"},
	pagewire.Full:          {session.ErrFull, "Every place is taken. Try again when someone has left.", "Try again"},
	pagewire.Locked:        {session.ErrLocked, "Ask the referee to unlock it.", "Try again"},
	pagewire.Removed:       {session.ErrRemoved, "Talk to your teacher, who can let you back in.", "Try again"},
	pagewire.OldPage:       {message.New("This page is out of date"), "The game runs a newer version. Reload to get it; your seat is kept.", "Reload"},
	pagewire.OldGateway:    {message.New("The game runs an older version"), "Reload to get the page that fits it; your seat is kept.", "Reload"},
	pagewire.Replaced:      {message.New("The game is open in another tab"), "Your seat has moved there. Close this tab, or bring it back.", "Carry on here"},
	pagewire.Retired:       {session.ErrRetired, "Your points have gone with you. Someone else can have a turn here.", "New turn"},
	pagewire.Ended:         {title: session.ErrEnded, advice: "This page will find the next one, or you can scan its code."},
	pagewire.TooMany:       {message.New("Too many tries at once"), "Close the game's other tabs, wait a little, and try again.", "Try again"},
	pagewire.BadMessage:    {message.New("Something went wrong"), "The game did not understand this page. Reload it; your seat is kept.", "Reload"},
	"":                     {message.New("Could not get into the game"), "Try again, or tell your teacher this word: %s.", "Try again"},
}

// VocabularyOf returns the words that a script needs.
func VocabularyOf(l words.Language, script Inline) Vocabulary {
	v := Vocabulary{
		Page: l.Page(string(script)), Modes: map[string]modeWords{}, Awards: map[string]awardWords{},
		Troubles: map[pagewire.Code]string{}, Refusals: map[pagewire.Code]refusalWords{},
	}
	for _, mode := range view.Modes {
		v.Modes[mode.Name] = modeWords{l.Capital(l.T(mode.Text)), l.T(mode.About)}
	}
	for team := range v.Teams {
		v.Teams[team] = phrase.Team(l, view.Team(team))
	}
	for kind, award := range phrase.Awards {
		v.Awards[awardKinds[kind]] = awardWords{l.T(award.Title), l.T(award.About)}
	}
	for trouble, code := range troubles {
		v.Troubles[code] = l.T(phrase.Cause(trouble))
	}
	for code, r := range refusals {
		said := refusalWords{Title: l.Capital(l.Error(r.title)), Advice: l.T(r.advice)}
		if r.action != "" {
			said.Action = l.Capital(l.T(r.action))
		}
		v.Refusals[code] = said
	}
	return v
}
