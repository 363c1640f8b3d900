package screen

import (
	"cmp"
	"slices"
	"strconv"

	"maze/internal/message"
	"maze/maps"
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
	orders := map[view.Verb]message.Text{view.Start: "Start the round", view.Pause: "Pause the round", view.Resume: "Resume the round"}
	anyone := []item{
		m.command(orders[cmp.Or(draw.NextOrder(v), view.Pause)], "The same as p.", p.order),
		m.command("End the round", "Go to the podium now.", p.giving(view.Order{Verb: view.End})),
	}
	inCharge := slices.Concat([]item{
		m.dialog("Players", strconv.Itoa(len(v.Players)), "Rename, move, help or remove someone. The same as /.", p.openRoster),
		p.mapItem(),
		m.dialog("Map from a file", "", "Play a maze of your own, or a folder of them in turn.", p.askMapFile),
	}, m.questionItems(), p.settingItems(view.PlayMenu), []item{
		m.command("Shuffle the teams", "Deal everyone out afresh.", p.giving(view.Order{Verb: view.ShuffleTeams})).unless(p.needsTeams()),
		m.command("Even the teams", "Deal everyone out by their points so far.", p.giving(view.Order{Verb: view.EvenTeams})).unless(p.needsTeams()),
	}, p.settingItems(view.EntryMenu), []item{
		m.dialog("Referee's code", map[bool]string{true: p.app.t("[is set] set")}[v.HasCode], "Takes the controls back on any machine. The same as c.", p.askNewCode),
		m.dialog("Network", "", "See each machine's link, and choose the host. The same as n.", p.openNetwork),
		m.dialog("Requests", unlessZero(len(p.lesson.Clashes)+len(v.Offers)+len(v.Requests)), "Mazes and requests from browsers. The same as o.", p.openRequests),
	})
	for i := range inCharge {
		inCharge[i] = inCharge[i].unless(p.needsCharge())
	}
	save := m.dialog("Save results", canvas.Tail(p.saving().Path, 16), "Add every round to a file that a spreadsheet opens.", p.askResultsFile)
	return slices.Concat(anyone, inCharge, []item{save}, m.ownerItems())
}

func unlessZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// giving returns the act of giving an order.
func (p *play) giving(o view.Order) func() error { return func() error { return p.game.Give(o) } }

// needsReferee returns an error for anyone but the referee.
func (p *play) needsReferee() error {
	if !p.view.Refereeing {
		if p.view.Referee != "" {
			return message.Errorf("Only the referee, %s, can do that.", p.view.Referee)
		}
		return &view.OrderError{Denial: view.NotReferee}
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

func (p *play) needsTeams() error {
	if p.view.Settings.Teams == 0 {
		return errNoTeams
	}
	return nil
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
	return p.configure(func(s *view.Settings) error {
		s.Map, s.Custom, s.Playlist = choice.name, choice.custom, choice.playlist
		return nil
	})
}
