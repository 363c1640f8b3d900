package protocol

import (
	"encoding/hex"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"maze/internal/packed"
	"maze/maps"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/internal/tally"
	"maze/session/view"
)

// Released programs send and expect these bytes. A message may gain fields, which
// these values would leave out, but what is here may never change.
func TestMessagesKeepTheirBytes(t *testing.T) {
	room, _, err := maps.Read(strings.NewReader("#####\n#...#\n#####\n"), maps.Options{})
	if err != nil {
		t.Fatal(err)
	}
	var scores tally.Tally
	r := scores.Open(tally.Heading{ID: 1, Number: 2, Map: "m", Solo: true, Ended: 3e6})
	r.Award(r.Enter(4, 5), 6)
	settings := &Settings{"m", []byte{1}, true, 2, 1, 3, 4, 2, 5, 6, true, nil}
	update := Update{
		Whole: true, Title: "t", BotSeed: []byte{1}, Settings: settings, Map: []byte{2}, Runners: []byte{3}, Tally: []byte{4},
		Round:  &state.Round{ID: 1, Number: 2, Stage: 3, MapName: "m", Status: state.Over, Speed: 1, Length: 4, Start: 5, Stopped: 6, Solo: true},
		Seats:  []state.Seat{{ID: 1, Machine: 2, Name: "n", Role: 3, Founder: true, Team: 4, Place: 5, Renames: 6, NamedBy: 7, RemovedBy: 8, Barred: true}},
		Awards: []Award{{1, 2, 3}}, Pigeons: []Pigeon{{1, []byte{2}}}, Tails: []byte{1, 1, 2},
	}
	for name, c := range map[string]struct {
		got  []byte
		want string
	}{
		"greeting": {packed.CBOR(&Greeting{Name: "n", Role: 1}), "a201616e0201"},
		"update":   {packed.CBOR(&update), "ac01f502617403410104ab01616d02410103f50402050106030704080209050a060bf505aa01010202030304616d050306010704080509060af50641020781ab0101020203616e040305f506040705080609070a080bf50841030941040a81a30101020203030b81a201010241020c43010102"},
		"tally":    {scores.Pack(), "010000000000000001016d02010003010000000000000004050106"},
		"step":     {EncodeMove(rules.Move{Stage: 1, From: maps.Point{X: 2, Y: 3}, Direction: maps.Up, Heading: maps.Left}), "010102030104"},
		"order":    {new(Codec).EncodeOrder(rules.Order{Verb: rules.Remove, Round: 1, Seat: 2, Name: "n"}, view.Settings{}), "02a401070201030204616e"},
		"state":    {PackState(1, room, []state.Runner{{}, {Placed: true, At: maps.Point{X: 2, Y: 1}, Heading: maps.Right}}), "0102020013"},
	} {
		if got := hex.EncodeToString(c.got); got != c.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestAStateSurvivesPackingOnAnyMap(t *testing.T) {
	for seed := range uint64(50) {
		rng := rand.New(rand.NewPCG(seed, 0))
		m, err := maps.Generate(5+rng.IntN(200), 5+rng.IntN(200), seed)
		if err != nil {
			t.Fatal(err)
		}
		runners := make([]state.Runner, 1+rng.IntN(state.MaxPlaces))
		for i := range runners {
			if i == len(runners)-1 || rng.IntN(4) > 0 {
				runners[i] = state.Runner{Placed: true, At: m.Cell(rng.IntN(m.Floor())), Heading: maps.Direction(rng.IntN(headings))}
			}
		}

		if got, ok := UnpackState(nil, 7, m, PackState(7, m, runners)); !ok || !slices.Equal(got, runners) {
			t.Errorf("seed %d: the runners changed", seed)
		}
	}
}

func TestPointsAreSentThoughTheirRoundLeavesTheTallyWithThem(t *testing.T) {
	var host state.State
	handedOver := state.Scored{Tally: &tally.Tally{}}
	handedOver.Tally.Note(tally.Heading{ID: 1, Number: 1}, 7, 0, 1)
	for n := range tally.MaxRounds {
		handedOver.Tally.Open(tally.Heading{ID: view.RoundID(2 + n), Number: 2 + n})
	}
	host.Apply(handedOver)

	sent, err := tally.UnpackLedger(NewCodec(&host).Encode([]state.Event{handedOver}).Ledger)

	if err != nil || sent.Totals()[7] != 1 {
		t.Errorf("got %v and %v, want one point for seat 7", sent, err)
	}
}
