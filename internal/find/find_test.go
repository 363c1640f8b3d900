package find

import (
	"context"
	"errors"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"maze/discovery"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A sighting is a game that shows up some time after the last.
type sighting struct {
	after          time.Duration
	title, address string
}

// An outcome is what a search gave, on a clock that only the search moves.
type outcome struct {
	address  string
	err      error
	took     time.Duration
	askedDNS bool
}

// search looks for game on a network whose DNS knows only teacher-pc.
func search(t *testing.T, game string, sightings ...sighting) (o outcome) {
	t.Helper()
	f := finder{
		browse: func(ctx context.Context, seen func([]discovery.Game)) error {
			var games []discovery.Game
			for _, s := range sightings {
				select {
				case <-ctx.Done():
					return nil
				case <-time.After(s.after):
				}
				games = append(games, discovery.Game{Title: s.title, Address: netip.MustParseAddrPort(s.address)})
				seen(games)
			}
			<-ctx.Done()
			return nil
		},
		lookUp: func(_ context.Context, host string) (netip.Addr, error) {
			if o.askedDNS = true; host != "teacher-pc" {
				return netip.Addr{}, errors.New("no such host")
			}
			return netip.MustParseAddr("10.0.0.9"), nil
		},
	}
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		address, err := f.address(t.Context(), game)
		o.address, o.err, o.took = address.String(), err, time.Since(began)
	})
	return o
}

var (
	room12 = sighting{0, "Room 12", "10.0.0.1:6293"}
	maths  = sighting{250 * time.Millisecond, "P3: maths", "10.0.0.2:6293"}
)

func TestAddressNeedsNoSearch(t *testing.T) {
	for game, want := range map[string]string{
		"10.0.4.7":        "10.0.4.7:6293",
		"10.0.4.7:7000\r": "10.0.4.7:7000",
		":7000":           "127.0.0.1:7000",
		"::ffff:10.0.4.7": "10.0.4.7:6293",
	} {
		if got := search(t, game, room12); got != (outcome{address: want}) {
			t.Errorf("%q gave %+v, want %s at once", game, got, want)
		}
	}
}

func TestBadAddressIsRefusedAtOnce(t *testing.T) {
	for _, game := range []string{"10.0.4.7:", "10.0.4.7:0", "10.0.4.7:65536", ":http", "::1", "[::1]:7000"} {
		if got := search(t, game); !errors.Is(got.err, ErrAddress) || got.took != 0 {
			t.Errorf("%q gave %+v", game, got)
		}
	}
}

func TestTitleMayLookLikeABadAddress(t *testing.T) {
	got := search(t, ":) fun", sighting{0, ":) fun", "10.0.0.3:6293"})

	if got.address != "10.0.0.3:6293" {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyGameIsFoundOnceItHasSettled(t *testing.T) {
	if got := search(t, "", room12); got != (outcome{address: room12.address, took: settle}) {
		t.Errorf("got %+v", got)
	}
}

func TestLateGameIsWaitedFor(t *testing.T) {
	if got := search(t, "", sighting{4 * time.Second, "late", "10.0.0.3:6293"}); got.address != "10.0.0.3:6293" {
		t.Errorf("got %+v", got)
	}
}

func TestSeveralGamesAreHandedBack(t *testing.T) {
	got := search(t, "", room12, maths)

	if several, ok := errors.AsType[*SeveralError](got.err); !ok || len(several.Games) != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestTitlePicksOneOfSeveral(t *testing.T) {
	twin := sighting{0, "Room 12", "10.0.0.1:7000"}
	for game, want := range map[string]string{"p3:  MATHS": maths.address, "room 12:7000": twin.address} {
		if got := search(t, game, room12, twin, maths); got.address != want {
			t.Errorf("%q gave %+v, want %s", game, got, want)
		}
	}
}

func TestHostNameIsResolvedWithinASecond(t *testing.T) {
	if got := search(t, "teacher-pc:7000", room12); got.address != "10.0.0.9:7000" || got.took >= time.Second {
		t.Errorf("got %+v", got)
	}
}

func TestTitleComesBeforeHostNameAndStaysOffDNS(t *testing.T) {
	got := search(t, "teacher-pc", sighting{0, "teacher-pc", "10.0.0.3:6293"})

	if got.address != "10.0.0.3:6293" || got.askedDNS {
		t.Errorf("got %+v", got)
	}
}

func TestMissingGameIsGivenUpOn(t *testing.T) {
	for _, game := range []string{"Room 13", "nobody", "12"} {
		if got := search(t, game, room12); !errors.Is(got.err, ErrNoGame) || got.took != patience {
			t.Errorf("%q gave %+v", game, got)
		}
	}
}

func TestInterruptionIsNotAMissingGame(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	f := finder{browse: func(context.Context, func([]discovery.Game)) error { cancel(); return nil }}

	if _, err := f.address(ctx, ""); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
