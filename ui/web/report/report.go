// Package report writes a tournament as one HTML file, which needs no other file and no network.
package report

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"slices"

	"maze/internal/message"
	"maze/session/replay"
	"maze/session/view"
	"maze/ui/web"
	"maze/ui/words"
)

// A Tournament is all that a report tells.
type Tournament struct {
	Language    words.Language
	Seed        uint64
	Exact       bool // the same seed gives the same results
	Interrupted bool
	Settings    view.Settings
	Matches     int
	Skipped     []Skip
	Players     []Player // best first
}

// A Skip is a file that did not play.
type Skip struct{ Path, Reason string }

// A Player is one line of the ranking.
type Player struct {
	Name     string
	Builtin  bool
	Status   string
	Trouble  string   // a sentence, or ""
	Errors   []string // the program's last error lines
	Troubled int      // how many of its matches had that status, unless that is ok

	Rank, Games, Score, Wins int
	Rating, Low, High        int    // with its 95% interval
	Best, Worst              *Match // or nil
}

// A Match is one that can be watched, with one player's outcome.
type Match struct {
	Number, Score, Rank int
	Map                 string
	Recording           []byte // as a replay.Writer wrote it
}

var (
	//go:embed report.html
	layout string
	//go:embed report.css
	ownStyle string
)

// A page is what the layout is filled in from.
type page struct {
	Tournament
	Axis       axis
	Yardsticks []int // the built-in bots' ratings
	Playbacks  []playback
	Style      template.CSS
	Script     template.JS
	ScriptHash string
}

// A playback is a match with one player's answers. Each holds no other's, so that the
// report grows in step with the class.
type playback struct {
	ID        string
	Attribute template.HTMLAttr // whole, since the template would escape each + of base64
}

// Write writes the report. The same tournament gives the same bytes.
func Write(w io.Writer, t Tournament) error {
	p := &page{Tournament: t, Axis: axisFor(t.Players)}
	for _, player := range t.Players {
		if player.Builtin && player.Games > 0 {
			p.Yardsticks = append(p.Yardsticks, player.Rating)
		}
		for _, m := range player.Watchable() {
			if err := p.addPlayback(m, player); err != nil {
				return message.Errorf("match %d: %w", m.Number, err)
			}
		}
	}
	if err := p.addAssets(); err != nil {
		return err
	}
	parsed, err := template.New("report").Parse(layout)
	if err != nil {
		return err
	}
	return parsed.Execute(w, p)
}

func (p *page) addPlayback(m *Match, player Player) error {
	if m == nil || slices.ContainsFunc(p.Playbacks, func(known playback) bool { return known.ID == p.ID(m, player) }) {
		return nil
	}
	recording, err := replay.Decode(m.Recording)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	if err := web.WritePlayback(&packed, recording, player.Name); err != nil {
		return err
	}
	attribute := `data-playback="` + base64.StdEncoding.EncodeToString(packed.Bytes()) + `"`
	p.Playbacks = append(p.Playbacks, playback{p.ID(m, player), template.HTMLAttr(attribute)})
	return nil
}

func (p *page) addAssets() error {
	style, err := web.Style("css/base.css", "css/game.css", "css/podium.css", "css/replay.css")
	if err != nil {
		return err
	}
	script, err := web.Script("js/report.js")
	p.Style, p.Script, p.ScriptHash = template.CSS(string(style)+ownStyle), template.JS(script), script.Hash()
	return err
}

// Vocabulary returns the words of the report's script.
func (p *page) Vocabulary() web.Vocabulary { return web.VocabularyOf(p.Language, web.Inline(p.Script)) }

// T translates one of the layout's messages.
func (p *page) T(text message.Text, args ...any) string { return p.Language.T(text, args...) }

// Mode names the way of play.
func (p *page) Mode() string { return p.Language.T(view.Modes[p.Settings.Mode].Text) }

// ID names the element that holds a player's playback of a match.
func (*page) ID(m *Match, player Player) string {
	return fmt.Sprintf("match-%d-%x", m.Number, player.Name)
}

// AnyTrouble reports whether any player has some.
func (t Tournament) AnyTrouble() bool { return slices.ContainsFunc(t.Players, Player.HasTrouble) }

// HasTrouble reports whether there is more to say of the player than its status.
func (p Player) HasTrouble() bool { return p.Trouble != "" || len(p.Errors) > 0 }

// Watchable returns the best match and the worst. Either may be nil.
func (p Player) Watchable() []*Match { return []*Match{p.Best, p.Worst} }
