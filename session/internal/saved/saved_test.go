package saved

import (
	"bytes"
	"errors"
	"os"
	"reflect"
	"testing"
	"time"

	"maze/maps"
	"maze/session/internal/protocol"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/marks"
	"maze/session/view"
)

// fullGame has something in every field that is stored.
func fullGame(t testing.TB) *state.State {
	board, err := maps.Generate(11, 9, 1)
	if err != nil {
		t.Fatal(err)
	}
	settings := view.DefaultSettings()
	settings.Map, settings.Custom, settings.Playlist = "own", board, &view.Playlist{Mazes: []view.Maze{{Name: "first", Map: board}}}
	settings.Mode, settings.Teams, settings.Locked, settings.Round = view.Carry, 2, true, 90*time.Second
	points, old := &tally.Tally{}, &tally.Ledger{}
	points.Note(tally.Heading{ID: 9, Number: 2, Map: "own", Mode: view.Carry, Solo: true, Ended: time.Second}, 1, 2, 5<<32|1, 6<<32|2)
	old.Add(tally.NewSummary(tally.Heading{ID: 8, Number: 1, Map: "park", Mode: view.Flee, Over: true}, []tally.Counter{{Seat: 1, Source: 3, Team: 1, Points: 4}}))
	s := &state.State{}
	for _, e := range []state.Event{
		state.Loaded{Title: "7b", BotSeed: []byte("seed")},
		state.SettingsChanged{Settings: settings, Revision: state.Revision{By: 1, At: 2}},
		state.StageSet{Map: board, Round: state.Round{
			ID: 9, Number: 2, Stage: 3, MapName: "own", Status: state.Paused, Speed: view.Fast, Length: 4, Start: 5, Stopped: 6,
			Solo: true, Mode: view.Carry, Maze: 1, Goal: 7, GoalsMet: 8, Held: true,
		}},
		state.SeatChanged{Seat: state.Seat{
			ID: 1, Machine: 2, Name: "Calm Owl", Role: view.Botting, Founder: true, Owner: true, Team: 2, Place: 1, Renames: 3, NamedBy: 4, RemovedBy: 5, Barred: true,
			Profile: state.Profile{Account: 6, Wish: "rude", Suspect: true, Given: true},
			Ruling:  state.Ruling{By: 7, At: 8, Deputy: true, Helped: true, Allowed: "less rude", Team: 1, Retired: true},
		}},
		state.RunnerPlaced{Seat: 1, Cell: board.Cell(5)},
		state.Scored{Tally: points}, state.Totalled{Ledger: old},
		state.ControlChanged{Control: state.Control{Head: 1, By: 2, At: 3, Key: []byte("key"), Proof: []byte("proof"), FromOwner: true}},
		state.OwnershipChanged{Ownership: state.Ownership{Key: []byte("owner"), Keeper: 1}},
		state.RollChanged{Roll: state.Roll{HasClass: true, Version: 4, Names: []state.PupilName{{Pupil: 3, Name: "Ann"}}, Register: marks.Register{
			Sittings: []marks.Sitting{{Seat: 1, Pupil: 3}}, Moves: []marks.Move{{Round: 8, Seat: 1, Pupil: 4}}, Struck: []view.RoundID{7},
		}}},
		state.Offered{Offer: state.Offer{Seat: 1, Title: "mine", Map: board}},
		state.HoldsChanged{Holds: []state.Hold{{Seat: 1, Pigeon: 6<<32 | 3, Since: 2}}},
	} {
		s.Apply(e)
	}
	return s
}

func wantFullGame(t *testing.T, stored []byte) {
	t.Helper()
	got, _, err := Decode(stored)
	if want := protocol.NewCodec(fullGame(t)).Snapshot(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v (%v)\nwant %+v", got, err, want)
	}
}

func TestAGameComesBackWhole(t *testing.T) { wantFullGame(t, new(Encoder).Encode(fullGame(t))) }

func TestSavingAgainCompressesNoMapAndGivesTheSameGame(t *testing.T) {
	var e Encoder
	game := fullGame(t)
	e.Encode(game)
	first := e.packed[game.Map()]

	stored := e.Encode(game)

	wantFullGame(t, stored)
	if &e.packed[game.Map()][0] != &first[0] {
		t.Error("the map was compressed again")
	}
}

// The file is fullGame as version 1 stored it, and is never written again.
func TestVersion1StillOpens(t *testing.T) {
	stored, err := os.ReadFile("testdata/version1")
	if err != nil {
		t.Fatal(err)
	}
	wantFullGame(t, stored)
}

func TestALaterVersionIsToldFromDamage(t *testing.T) {
	stored := new(Encoder).Encode(fullGame(t))
	later := bytes.Clone(stored)
	later[len(magic)]++

	_, _, cut := Decode(stored[:len(stored)/2])
	_, _, tooNew := Decode(later)

	if cut == nil || errors.Is(cut, ErrLaterFormat) || !errors.Is(tooNew, ErrLaterFormat) {
		t.Errorf("half a game gives %v, and a later one %v", cut, tooNew)
	}
}

// FuzzDecode checks that whatever is accepted can be stored again.
func FuzzDecode(f *testing.F) {
	f.Add(new(Encoder).Encode(fullGame(f)))
	f.Add([]byte("\xa3\x01\xf5\x09\x42\x01\x00\x11\x41\x00"))
	f.Fuzz(func(t *testing.T, stored []byte) {
		whole, _, err := Decode(stored)
		if err != nil {
			return
		}
		s := &state.State{}
		events, err := protocol.NewCodec(s).Decode(whole)
		if err != nil {
			return
		}
		for _, e := range events {
			s.Apply(e)
		}
		if _, _, err := Decode(new(Encoder).Encode(s)); err != nil {
			t.Errorf("it cannot be read again: %v", err)
		}
	})
}
