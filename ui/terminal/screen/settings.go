package screen

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"maze/internal/message"
	"maze/session/label"
	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/draw"
	"maze/ui/words"
)

// configure changes the settings. The next view has the change before the host
// does, so a second quick change builds on the first.
func (p *play) configure(change func(*view.Settings)) error {
	settings := p.view.Settings
	if change(&settings); settings == p.view.Settings {
		return nil
	}
	return p.game.Configure(settings)
}

// A step is a move through a setting's choices. Only around passes the end, so
// that a stray left cannot turn no bots into the most.
type step uint8

const (
	previous step = iota
	next
	around
)

func cycle[T comparable](choices []T, current T, by step) T {
	i := slices.Index(choices, current)
	switch by {
	case previous:
		return choices[max(i-1, 0)]
	case next:
		return choices[min(i+1, len(choices)-1)]
	default:
		return choices[(i+1)%len(choices)]
	}
}

// A setting is one field of view.Settings, as the menu offers it.
type setting[T comparable] struct {
	label, about message.Text
	field        func(*view.Settings) *T
	choices      []T
	word         func(words.Language, T) string
}

func (s setting[T]) item(p *play) item {
	current := *s.field(&p.view.Settings)
	row := draw.Row{Label: p.app.t(s.label), Value: s.word(p.app.lang(), current), About: p.app.t(s.about), Adjustable: true}
	return item{Row: row, act: func(by step) error {
		return p.configure(func(changed *view.Settings) { *s.field(changed) = cycle(s.choices, current, by) })
	}}
}

// roundItems returns the settings of play.
func (p *play) roundItems() []item {
	const minute = time.Minute
	now := p.view.Settings
	return []item{
		setting[int]{
			"Rounds", "After the last, the podium is the whole lesson's.",
			func(s *view.Settings) *int { return &s.Rounds }, including(now.Rounds, 0, 1, 2, 3, 4, 5, 6, 8, 10, 12), number("no limit"),
		}.item(p).unless(p.needsNewHost()),
		setting[time.Duration]{
			"Round length", "From the next round on.",
			func(s *view.Settings) *time.Duration { return &s.Round },
			including(now.Round, 0, minute/2, minute, 2*minute, 3*minute, 5*minute, 10*minute, 15*minute, 30*minute), roundLength,
		}.item(p),
		setting[view.Speed]{
			"Speed", "From the next round on.",
			func(s *view.Settings) *view.Speed { return &s.Speed }, label.Speeds(), phrase.Speed,
		}.item(p),
		setting[int]{
			"Pigeons", "Automatic is as many as suit the number of players.",
			func(s *view.Settings) *int { return &s.Pigeons },
			including(now.Pigeons, 0, 1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32, view.MaxPigeons), number("automatic"),
		}.item(p),
		setting[int]{
			"Bots", "Runners that the computer plays.",
			func(s *view.Settings) *int { return &s.Bots },
			including(now.Bots, 0, 1, 2, 3, 4, 5, 6, 8, 12, 16, 24, view.MaxBots), number("none"),
		}.item(p),
		setting[view.Level]{
			"Bot level", "Hard bots cut pigeons off.",
			func(s *view.Settings) *view.Level { return &s.BotLevel }, label.Levels(), phrase.Level,
		}.item(p),
		setting[int]{
			"Teams", "They are kept even as people come and go.",
			func(s *view.Settings) *int { return &s.Teams }, []int{0, 2, 3, 4, 5, 6, 7, view.MaxTeams}, number("none"),
		}.item(p),
	}
}

// entryItems returns the settings of who may play, and under what name.
func (p *play) entryItems() []item {
	return []item{
		setting[bool]{
			"Made-up names only", "Nobody is shown under their own name. The results still have it.",
			func(s *view.Settings) *bool { return &s.MadeUpNames }, []bool{false, true}, yesOrNo,
		}.item(p).unless(p.needsNewHost()),
		setting[bool]{
			"Keep pupils' bots out", "Programs cannot play, but for the game's own bots.",
			func(s *view.Settings) *bool { return &s.NoBots }, []bool{false, true}, yesOrNo,
		}.item(p).unless(p.needsNewHost()),
		setting[bool]{
			"Locked", "Only those who already have a seat can join a locked game.",
			func(s *view.Settings) *bool { return &s.Locked }, []bool{false, true}, yesOrNo,
		}.item(p),
	}
}

// including returns the usual choices in order, with one that a flag may have set.
func including[T cmp.Ordered](current T, usual ...T) []T {
	return slices.Compact(slices.Sorted(slices.Values(append(usual, current))))
}

// number returns a function that spells a number, with a word for zero.
func number(zero message.Text) func(words.Language, int) string {
	return func(l words.Language, n int) string {
		if n == 0 {
			return l.T(zero)
		}
		return strconv.Itoa(n)
	}
}

func roundLength(l words.Language, d time.Duration) string {
	switch {
	case d == 0:
		return l.T("no limit")
	case d%time.Minute == 0:
		return l.T("%d min", d/time.Minute)
	}
	return l.T("%g s", d.Seconds())
}

func yesOrNo(l words.Language, yes bool) string {
	if yes {
		return l.T("yes")
	}
	return l.T("no")
}
