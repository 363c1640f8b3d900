package session

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"slices"
	"testing"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
	"maze/session/internal/saved"
	"maze/session/view"
)

func TestARestartFindsTheNewestTurn(t *testing.T) {
	config := Config{SeatDir: t.TempDir(), Log: slog.New(slog.DiscardHandler)}
	sit := func(newTurn bool) view.Seat {
		config.NewTurn = newTurn
		keys := config.keys()
		if err := keys.slot.Close(); err != nil {
			t.Fatal(err)
		}
		return view.Seat(keys.turn.Seat())
	}

	first, second, third, restarted := sit(false), sit(true), sit(true), sit(false)

	if first == second || second == third || first == third || restarted != third {
		t.Errorf("the seats were %x, %x, %x and, after a restart, %x", first, second, third, restarted)
	}
}

// onOwnLAN runs a test where its game's advert reaches nobody.
func onOwnLAN(t *testing.T, test func()) {
	t.Parallel()
	lantest.Run(t, 1, func(*lan.LAN) { test() })
}

func teacherConfig(t *testing.T) Config {
	return Config{Name: "Teacher", Role: view.Watching, Interface: "lo", SeatDir: t.TempDir()}
}

// lesson starts a game that has a class, with a page on another machine.
func lesson(t *testing.T) (*Session, *Guest) {
	s, err := Host(teacherConfig(t), Setup{Settings: view.DefaultSettings()})
	lantest.Must(t, err)
	t.Cleanup(s.Close)
	lantest.Must(t, s.Own([]byte("secret")), s.Publish(Roll{HasClass: true}))
	page, err := s.Invite(context.Background(), Invitation{Secret: "tablet", Name: "typed"})
	lantest.Must(t, err)
	until(t, s, page, "a class", func(v view.View) bool { return v.HasClass && v.OwnerHere && len(v.Players) == 1 })
	return s, page
}

// until waits for a view, with the page in touch unless it is nil.
func until(t *testing.T, s *Session, page *Guest, what string, holds func(view.View) bool) {
	t.Helper()
	lantest.Eventually(t, func() error {
		if page != nil {
			page.Heard()
		}
		if !holds(s.View()) {
			return fmt.Errorf("the view lacks %s", what)
		}
		return nil
	})
}

func TestAPageAsksAndIsAnsweredInOneCommand(t *testing.T) {
	onOwnLAN(t, func() {
		s, page := lesson(t)
		before := page.Next()

		lantest.Must(t, page.Give(view.Order{Verb: view.Pick, Pupil: 7, Name: "iPad"}))
		request := <-s.Requests()
		lantest.Must(t, s.Give(view.Order{Verb: view.Answer, Seat: request.Seat, Reply: &view.Reply{Kind: view.Granted, Name: "Ann"}}))
		reply := <-page.Replies()

		if want := (view.Request{Seat: page.Seat(), Verb: view.Pick, Pupil: 7, Device: "iPad"}); request != want || reply.Name != "Ann" {
			t.Errorf("the owner got %+v, and the page %+v", request, reply)
		}
		if page.Next() != before+1 || len(s.Replies()) != 0 {
			t.Errorf("it took %d commands, and the gateway's own seat has %d replies", page.Next()-before, len(s.Replies()))
		}
	})
}

func TestAnotherSecretIsRefused(t *testing.T) {
	onOwnLAN(t, func() {
		s, _ := lesson(t)

		if err := s.Own([]byte("guess")); !errors.Is(err, ErrNotOwner) {
			t.Errorf("got %v", err)
		}
	})
}

func TestTheLastRoundCanBeReadAfterTheLessonHasEnded(t *testing.T) {
	onOwnLAN(t, func() {
		s, page := lesson(t)
		lantest.Must(t, s.Give(view.Order{Verb: view.Start}))
		until(t, s, page, "a standing", func(v view.View) bool { return len(v.Standings) == 1 })

		lantest.Must(t, s.Give(view.Order{Verb: view.EndLesson}))
		<-s.Done()
		<-page.Done()

		rounds, edition := s.FinishedRounds(0)
		if again, _ := s.FinishedRounds(edition); len(rounds) != 1 || rounds[0].Scores[0].OwnName != "typed" || again != nil {
			t.Errorf("got %+v, and then %+v", rounds, again)
		}
		if !errors.Is(s.Err(), ErrEnded) || !errors.Is(page.Err(), ErrEnded) {
			t.Errorf("the session ended with %v, and the page with %v", s.Err(), page.Err())
		}
	})
}

func TestARoundWaitsForAPageThatIsNotHeard(t *testing.T) {
	onOwnLAN(t, func() {
		s, page := lesson(t)
		lantest.Must(t, s.Give(view.Order{Verb: view.Start}))
		until(t, s, page, "a round", func(v view.View) bool { return v.Phase == view.Play })

		until(t, s, nil, "a hold", func(v view.View) bool { return v.Held && v.Phase == view.Paused })

		until(t, s, page, "play again", func(v view.View) bool { return !v.Held && v.Phase == view.Play })
	})
}

func TestAReleasedGameHandsOverItsClassOnceAndForgetsIt(t *testing.T) {
	onOwnLAN(t, func() {
		var file struct{ Game struct{ Checkpoint []byte } }
		data, err := os.ReadFile("../internal/rig/e2e/testdata/stored/4c73f99/class/maze/games/d92a3977ed776011-0.json")
		lantest.Must(t, err, json.Unmarshal(data, &file))
		s, err := Resume(teacherConfig(t), file.Game.Checkpoint, 0)
		lantest.Must(t, err)
		defer s.Close()

		inherited, again := s.TakeInheritance(), s.TakeInheritance()

		rounds, _ := s.FinishedRounds(0)
		totals := map[string]int{}
		for _, round := range rounds {
			for _, score := range round.Scores {
				i := slices.IndexFunc(inherited.Picks, func(p saved.Pick) bool { return p.Seat == score.Seat })
				totals[inherited.Picks[i].Name] += score.Points
			}
		}
		if want := map[string]int{"Zoë Ng": 101, "Ann Lee": 118, "Łucja Wójcik": 81, "Mia Cole": 54}; len(rounds) != 11 || !maps.Equal(totals, want) {
			t.Errorf("%d rounds give %v, want %v", len(rounds), totals, want)
		}
		if want := []string{"Zoë Ng", "Ann Lee", "Łucja Wójcik", "Bob Ray", "Mia Cole"}; !slices.Equal(inherited.Class, want) || again.Class != nil {
			t.Errorf("the class was %q, and then %q", inherited.Class, again.Class)
		}
		checkpoint, err := s.Checkpoint()
		lantest.Must(t, err, s.Own([]byte("the resumer's")))
		if bytes.Contains(checkpoint, []byte("Ann Lee")) {
			t.Error("a real name is stored again")
		}
	})
}
