package screen

import (
	"testing"

	"maze/session/view"
	"maze/ui/terminal/keys"
)

// withBob returns a class of 30 in two teams, in which the referee knows more of bob, seat 2.
func withBob(edit func(*view.SeatInfo)) view.View {
	v := inTeams(class("class", 30, view.Waiting))
	edit(&v.Seats[0])
	return v
}

func suspect() view.View {
	return withBob(func(s *view.SeatInfo) { s.Name, s.Wish, s.Suspect = "Lucky Lynx", "Dick", true })
}

// inBobsMenu runs a story that begins on one row of the menu for bob.
func inBobsMenu(t *testing.T, v view.View, row string, story func(*harness)) {
	withScreen(t, showingThen(v, func(h *harness) {
		h.press('/', 'b', 'o', keys.Right)
		h.pick(row)
		story(h)
	}))
}

func TestAnyPupilIsRenamedInAFewKeys(t *testing.T) {
	for search, want := range map[string]string{"zo": "rename 3 Rob", "ZOE": "rename 3 Rob", "wolf": "rename 5 Rob", "小": "rename 4 Rob", "ed": "rename 17 Rob"} {
		withScreen(t, showingThen(class("class", 30, view.Play), func(h *harness) {
			h.typeIn("/" + search)
			h.press(keys.Enter, 'R', 'o', 'b', keys.Enter)

			h.wantCalls(want)
		}))
	}
}

func TestChosenPupilStaysChosenAsOthersJoin(t *testing.T) {
	withScreen(t, showingThen(class("class", 30, view.Play), func(h *harness) {
		h.typeIn("/bo")
		h.happen(func() { h.view.Seats = append(h.view.Seats, view.SeatInfo{Seat: 70, Name: "Boaz"}) })

		h.press(keys.Delete, keys.Enter)

		h.wantCalls("remove 2")
	}))
}

func TestSearchThatFindsNobodyDoesNothing(t *testing.T) {
	withScreen(t, showingThen(class("class", 30, view.Play), func(h *harness) {
		h.typeIn("/qq")

		h.press(keys.Enter, keys.Delete, keys.Right, keys.Down)

		h.wantText("Nobody has such a name.")
		h.wantCalls()
	}))
}

func TestPupilsMenuGivesEachOrder(t *testing.T) {
	for row, c := range map[string]struct {
		v    view.View
		keys []keys.Key
		want string
	}{
		"Team":         {withBob(func(*view.SeatInfo) {}), []keys.Key{keys.Right}, "team 2 2"},
		"Give a hand":  {withBob(func(*view.SeatInfo) {}), []keys.Key{keys.Enter}, "help 2 true"},
		"Hand over":    {withBob(func(*view.SeatInfo) {}), []keys.Key{keys.Enter, keys.Enter}, "give 2"},
		"Remove":       {withBob(func(*view.SeatInfo) {}), []keys.Key{keys.Enter, keys.Enter}, "remove 2"},
		"Let back in":  {withBob(func(s *view.SeatInfo) { s.Removed = true }), []keys.Key{keys.Enter}, "restore 2"},
		"Stop sharing": {withBob(func(s *view.SeatInfo) { s.Deputy = true }), []keys.Key{keys.Enter}, "grant 2"},
	} {
		inBobsMenu(t, c.v, row, func(h *harness) {
			h.press(c.keys...)

			h.wantCalls(c.want)
		})
	}
}

func TestListDoesNotTellWhoIsHelped(t *testing.T) {
	var screens [2]string
	for i, helped := range []bool{false, true} {
		withScreen(t, showingThen(projected(withBob(func(s *view.SeatInfo) { s.Helped = helped })), func(h *harness) {
			h.typeIn("/bob")
			screens[i] = h.text()
		}))
	}

	if screens[0] != screens[1] {
		t.Errorf("without help:\n%s\nwith:\n%s", screens[0], screens[1])
	}
}

func TestSuspectNameIsShownOnlyWhenAskedFor(t *testing.T) {
	withScreen(t, showingThen(projected(suspect()), func(h *harness) {
		h.wantText("A name is held back")
		for _, key := range []keys.Key{'/', keys.Right, keys.Enter} {
			h.wantNoText("Dick")
			h.press(key)
		}
		h.wantText("Dick")

		h.press(keys.Enter)

		h.wantCalls("allow-name 2")
	}))
}

func TestNameThatWasSwappedWhileShownIsNotAllowed(t *testing.T) {
	withScreen(t, showingThen(suspect(), func(h *harness) {
		h.press('/', keys.Right, keys.Enter)
		h.happen(func() { h.view = withBob(func(s *view.SeatInfo) { s.Wish, s.Suspect = "worse", true }) })

		h.press(keys.Enter)

		h.wantCalls()
		h.wantText("another name")
	}))
}
