package pagewire

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"maze/maps"
)

func TestAnyMapComesBackFromItsPackedForm(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(100) {
		m, err := maps.Generate(5+rng.IntN(60), 5+rng.IntN(40), seed)
		if err != nil {
			t.Fatal(err)
		}

		back, err := MapOf(m).Unpack()

		if err != nil || back.String() != m.String() {
			t.Fatalf("seed %d: error %v, or a different map:\n%v", seed, err, m)
		}
	}
}

func TestMapThatIsOutOfShapeIsRefused(t *testing.T) {
	for _, m := range []Map{{}, {Width: -8, Height: -1, Floor: []byte{255}}, {Width: 8, Height: 2, Floor: []byte{255}}, {Width: math.MaxInt, Height: 2}} {
		if _, err := m.Unpack(); err == nil {
			t.Errorf("%+v was accepted", m)
		}
	}
}

func TestAbsurdTimesKeepTheirSignAndCanBeAdded(t *testing.T) {
	late, early := Millis(1e300).Duration(), Millis(-1e300).Duration()

	if late+late < time.Hour || early+early > -time.Hour {
		t.Errorf("got %v and %v", late, early)
	}
}

// FuzzDecode checks that whatever is accepted is in range, and means the same when
// it is sent again.
func FuzzDecode(f *testing.F) {
	f.Add([]byte(`{"version":1,"role":"play","secret":"0123456789abcdef","name":"Ola","run":7,"acked":3}`))
	f.Add([]byte(`{"seen":1,"sent":8.5,"commands":[{"n":1,"step":{"at":51,"stage":1,"from":31,"direction":2,"heading":2}}]}`))
	f.Add([]byte(`{"commands":[{"n":2,"touch":{"at":9,"stage":1,"pigeon":4}},{"n":3,"order":{"verb":"remove","seat":"00000000000000ff"}}]}`))
	f.Add([]byte(`{"commands":[{"n":4,"order":{"verb":"configure","settings":{"round":6e4},"map":{"width":4,"height":3,"floor":"YAA="}}}]}`))
	f.Fuzz(func(t *testing.T, message []byte) {
		if hello, err := DecodeHello(message); err == nil {
			wantStable(t, hello, DecodeHello)
		}
		input, err := DecodeInput(message)
		if err != nil {
			return
		}
		wantStable(t, input, DecodeInput)
		for _, c := range input.Commands {
			if c.Step != nil && (c.Step.From < 0 || c.Step.Direction > maps.Left) {
				t.Errorf("the step %+v was accepted", c.Step)
			}
			if c.Order != nil && c.Order.Map != nil {
				if m, err := c.Order.Map.Unpack(); err == nil && m.Floor() < 2 {
					t.Errorf("a map with no room to play was accepted:\n%v", m)
				}
			}
		}
	})
}

func wantStable[T any](t *testing.T, value T, decode func([]byte) (T, error)) {
	t.Helper()
	first, _ := json.Marshal(value)
	again, err := decode(first)
	second, _ := json.Marshal(again)
	if err != nil || !reflect.DeepEqual(first, second) {
		t.Errorf("%s came back as %s, with error %v", first, second, err)
	}
}
