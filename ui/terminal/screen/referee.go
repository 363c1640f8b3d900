package screen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"maze/internal/message"
	"maze/maps"
	"maze/session/label"
	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/terminal/canvas"
	"maze/ui/terminal/draw"
)

// openMenu opens the referee's main menu.
func (p *play) openMenu() {
	m := &menu{play: p}
	m.contents = func() (string, []item) { return p.app.t("Referee"), m.refereeItems() }
	p.app.open(m)
}

func (m *menu) refereeItems() []item {
	p, v := m.play, &m.play.view
	orders := map[draw.Order]message.Text{draw.Start: "Start the round", draw.Pause: "Pause the round", draw.Resume: "Resume the round"}
	anyone := []item{
		m.command(orders[cmp.Or(draw.NextOrder(v), draw.Pause)], "The same as p.", p.order),
		m.command("End the round", "Go to the podium now.", p.game.EndRound),
	}
	inCharge := slices.Concat([]item{
		m.dialog("Players", strconv.Itoa(len(v.Players)), "Rename, move, help or remove someone. The same as /.", p.openRoster),
		p.mapItem(),
		m.dialog("Map from a file", "", "Play a maze of your own, or a folder of them in turn.", p.askMapFile),
		m.modeItem().unless(p.needsNewHost()),
	}, p.roundItems(), []item{
		m.command("Shuffle the teams", "Deal everyone out afresh.", p.game.ShuffleTeams).unless(p.needsTeams()),
		m.command("Even the teams", "Deal everyone out by their points so far.", p.game.EvenTeams).unless(p.needsTeams()),
		m.dialog("Class list", number("")(p.app.lang(), len(v.Settings.Class.Names())), "Pupils pick their names from it, and you see who is missing.", p.askClassFile).unless(p.needsNewHost()),
	}, p.entryItems(), []item{
		m.dialog("Referee's code", map[bool]string{true: p.app.t("[is set] set")}[v.HasCode], "Takes the controls back on any machine. The same as c.", p.askNewCode).unless(p.needsNewHost()),
		m.dialog("Network", "", "See each machine's link, and choose the host. The same as n.", p.openNetwork),
		m.dialog("Requests", number("")(p.app.lang(), len(v.Offers)+len(v.Requests)), "Mazes and requests from browsers. The same as o.", p.openRequests),
	})
	for i := range inCharge {
		inCharge[i] = inCharge[i].unless(p.needsCharge())
	}
	save := m.dialog("Save results", canvas.Tail(p.saving().Path, 16), "Add every round to a file that a spreadsheet opens.", p.askResultsFile)
	return slices.Concat(anyone, inCharge, []item{save})
}

// needsReferee returns an error for anyone but the referee.
func (p *play) needsReferee() error {
	if !p.view.Refereeing {
		return &view.OrderError{Denial: view.NotReferee, Name: p.view.Referee}
	}
	return nil
}

// needsCharge returns an error for a stand-in too.
func (p *play) needsCharge() error {
	if p.view.StandingIn {
		return &view.OrderError{Denial: view.OnlyStandingIn}
	}
	return p.needsReferee()
}

// needsNewHost returns an error while the host runs the first release.
func (p *play) needsNewHost() error {
	if p.view.OldHost {
		return &view.OrderError{Denial: view.HostTooOld}
	}
	return nil
}

func (p *play) needsTeams() error {
	if p.view.Settings.Teams == 0 {
		return phrase.ErrNoTeams
	}
	return p.needsNewHost()
}

// modeItem asks first where a change would put somebody out.
func (m *menu) modeItem() item {
	p, current := m.play, m.play.view.Settings.Mode
	row := draw.Row{Label: p.app.t("Mode"), Value: phrase.ModeName(p.app.lang(), current), About: phrase.Mode(p.app.lang(), current), Adjustable: true}
	return item{Row: row, act: func(by step) error {
		mode := cycle(label.Modes(), current, by)
		change := func() error { return p.configure(func(s *view.Settings) { s.Mode = mode }) }
		var old []string
		for _, s := range p.view.Seats {
			if s.Old && !s.Away && !s.Removed {
				old = append(old, s.Name)
			}
		}
		if old == nil || current != view.Classic || mode == view.Classic {
			return change()
		}
		text := p.app.t("An older maze plays only classic. Any other mode puts these out until they update: %s.", strings.Join(old, ", "))
		p.app.confirm(p.app.t("Change the mode?"), text, "change it", func() { m.report(change()) })
		return nil
	}}
}

// A mapChoice is what the next rounds are played on.
type mapChoice struct {
	name     string
	custom   *maps.Map
	playlist *view.Playlist
}

func (p *play) mapItem() item {
	s := p.view.Settings
	current := mapChoice{s.Map, s.Custom, s.Playlist}
	row := draw.Row{Label: p.app.t("Map"), Value: cmp.Or(current.name, p.app.t("automatic")), Adjustable: true}
	choices := []mapChoice{{}}
	for _, builtin := range maps.Builtins() {
		choices = append(choices, mapChoice{name: builtin.Name})
		if builtin.Name == current.name {
			row.About = phrase.Description(p.app.lang(), builtin)
		}
	}
	choices = append(choices, mapChoice{name: view.RandomMap})
	switch {
	case current.playlist != nil:
		mazes := len(current.playlist.Mazes)
		p.loaded, row.Value = current, p.app.lang().N(mazes, "%d maze", "%d mazes", mazes)
		row.About = p.app.t("Each round is on the next maze of a folder.")
	case !slices.Contains(choices, current):
		p.loaded, row.About = current, p.app.t("From a file.")
	case current.name == "":
		row.About = p.app.t("One that suits the number of players.")
	case current.name == view.RandomMap:
		row.About = p.app.t("A new maze for every round.")
	}
	if p.loaded != (mapChoice{}) {
		choices = append(choices, p.loaded)
	}
	return item{Row: row, act: func(by step) error { return p.chooseMap(cycle(choices, current, by)) }}
}

func (p *play) chooseMap(choice mapChoice) error {
	return p.configure(func(s *view.Settings) { s.Map, s.Custom, s.Playlist = choice.name, choice.custom, choice.playlist })
}
