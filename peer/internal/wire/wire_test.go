package wire

import (
	"encoding/hex"
	"reflect"
	"testing"
	"time"
)

var (
	claim = Claim{Machines: 1, Arrival: 2, Game: 3, Seat: 4}
	input = Input{Sent: time.Second, Seen: 2 * time.Second, First: 3, Commands: []Command{{time.Millisecond, []byte{9}}}}
	hello = Frame{Hello: &Hello{
		Protocol: "p", Version: 1, Sent: 2, Machine: 3, Run: 4, Acked: 5, Guest: true, Greeting: []byte{6},
		Passcode: []byte{7}, Secret: []byte{8}, Handover: 9, Claim: &claim, Fold: true, Mark: Mark{1, 2},
	}}
)

// These are all that a peer of another version must understand, to say who must update.
func TestWhatTellsVersionsApartKeepsItsBytes(t *testing.T) {
	for name, c := range map[string]struct {
		got  []byte
		want string
	}{
		"hello":   {Frame{Hello: &Hello{Protocol: "p", Version: 2}}.Encode(), "a101a601617002020300040005000600"},
		"goodbye": {Goodbye{Cause: OtherVersion, Version: 2}.Encode(), "a201040402"},
		"ping":    {Ping{true, 1, 2}.Encode(), "0300000000000000010000000000000002"},
	} {
		if got := hex.EncodeToString(c.got); got != c.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestAHelloOfAnotherVersionIsRead(t *testing.T) {
	later := append(hello.Encode(), 0x17, 0xf5) // field 23 is true
	later[0]++                                  // and the map has one more field

	if got, err := DecodeFrame(later); err != nil || !reflect.DeepEqual(*got, hello) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAnInputComesBackWithItsFeedback(t *testing.T) {
	input := input
	input.Feedback = &Feedback{Quality{true, time.Millisecond, 2, 3, time.Second, Firewalled}, true, time.Second}

	if got, err := DecodeInput(input.Encode()); err != nil || !reflect.DeepEqual(got, input) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAReportUnderAnotherSecretIsIgnored(t *testing.T) {
	if _, ok := OpenReport(Report{Claim: claim}.Seal([]byte("ours")), []byte("theirs")); ok {
		t.Error("it was opened")
	}
}

func TestATableOfLinksIsReadUpToTheDamage(t *testing.T) {
	links := []Quality{{Reach: Reachable}, {true, time.Millisecond, 20, 3, time.Second, Firewalled}, {}}

	if got := UnpackLinks(append(PackLinks(links), 9, 1)); !reflect.DeepEqual(got, links) {
		t.Errorf("got %+v", got)
	}
}
