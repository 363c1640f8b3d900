package wire

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"net/netip"
	"reflect"
	"testing"
	"time"
)

var (
	address = netip.MustParseAddrPort("10.0.0.7:6293")
	members = []Member{{Seat: 1, Machine: 2, Address: address, Arrival: 3, Slot: 4, Run: 5, Applied: 6, Presence: 1, Since: 7, Guest: true}}
	claim   = Claim{Machines: 1, Arrival: 2, Game: 3, Seat: 4}
	input   = Input{Sent: time.Second, Seen: 2 * time.Second, First: 3, Commands: []Command{{time.Millisecond, []byte{9}}}}
	hello   = Frame{Hello: &Hello{
		Protocol: "p", Version: 1, Sent: 2, Machine: 3, Run: 4, Acked: 5, Guest: true, Greeting: []byte{6},
		Passcode: []byte{7}, Secret: []byte{8}, Handover: 9, Claim: &claim, Fold: true, Mark: Mark{1, 2},
	}}
)

// Released programs send and expect these bytes. A message may gain fields, which
// these values would leave out, but what is here may never change.
func TestMessagesKeepTheirBytes(t *testing.T) {
	for name, c := range map[string]struct {
		got  []byte
		want string
	}{
		"hello":    {hello.Encode(), "a101ae0161700201030204030504060507f50841060941070a41080b090ca401010202030304040df50ea201010202"},
		"welcome":  {Frame{Welcome: &Welcome{GameInfo{1, []byte{2}, true}, 3, 4, 5, 6, nil, []byte{7}, []byte{8}, Mark{1, 2}, true, [][]byte{{9}}}}.Encode(), "a102ab01a3010102410203f5020303040405050606f607410708410809a2010102020af50b814109"},
		"news":     {Frame{News: &News{1, []uint64{2}, nil, [][]byte{{3}}, []Digest{4}, nil}}.Encode(), "a103a4010102810204814103058104"},
		"ask":      {Frame{Ask: true}.Encode(), "a106f5"},
		"handover": {Frame{Handover: &Handover{members, []byte{9}}}.Encode(), "a104a20181aa0101020203460a00000795180403050406050706080109070af5024109"},
		"digest":   {binary.BigEndian.AppendUint64(nil, uint64(DigestOf([]byte("abc")))), "ba7816bf8f01cfeb"},
		"bulk":     {Frame{Bulk: &Bulk{1, 2, []byte{3}}}.Encode(), "a105a301010202034103"},
		"goodbye":  {Goodbye{Outranked, 1, address, 2, 3, "r", false, false}.Encode(), "a60109020103460a000007951804020503066172"},
		"input":    {input.Encode(), "c0843d80897a0301e8070109"},
		"state":    {Header{1, time.Second, 2 * time.Second, time.Millisecond, 3, 1, 0}.Datagrams(State{[]byte{4}, []byte{5}}.Encode())[0], "01c0843d80897ae807030100000401040105"},
		"report":   {Report{true, time.Second, 5, Folded, claim, address, 0, 0, false, false}.Seal([]byte("secret")), "0101c0843d030102000000000000000500000000000000030000000000000004060a0000079518d5ac7a3d4d6498f04e087f2c2a99ebb4"},
		"ping":     {Ping{true, 1, 2}.Encode(), "0300000000000000010000000000000002"},
	} {
		if got := hex.EncodeToString(c.got); got != c.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestAFrameFromALaterVersionIsRead(t *testing.T) {
	later := append(hello.Encode(), 0x17, 0xf5) // field 23 is true
	later[0]++                                  // and the map has one more field

	if got, err := DecodeFrame(later); err != nil || !reflect.DeepEqual(*got, hello) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestADatagramFromALaterVersionIsRead(t *testing.T) {
	input := input
	input.Feedback = &Feedback{Quality{true, time.Millisecond, 2, 3, time.Second, Firewalled}, true, time.Second}

	if got, err := DecodeInput(append(input.Encode(), 1, 2, 3)); err != nil || !reflect.DeepEqual(got, input) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAReportUnderAnotherSecretIsIgnored(t *testing.T) {
	if _, ok := OpenReport(Report{Claim: claim}.Seal([]byte("ours")), []byte("theirs")); ok {
		t.Error("it was opened")
	}
}

// A released decoder stops where its fields end, so added ones must come after.
func TestAddedFieldsFollowTheReleasedBytes(t *testing.T) {
	withFeedback, report := input, Report{Claim: claim, Host: address}
	withFeedback.Feedback = &Feedback{Timeout: time.Second}
	withOffer := Report{Claim: claim, Host: address, Offer: 3, Heir: 4, Pinned: true}
	body := func(r Report) []byte { return r.Seal(nil)[:len(r.Seal(nil))-macSize] }

	for name, pair := range map[string][2][]byte{
		"input":  {input.Encode(), withFeedback.Encode()},
		"state":  {Header{}.Datagrams([]byte{1})[0], Header{Timeout: time.Second}.Datagrams([]byte{1})[0]},
		"report": {body(report), body(withOffer)},
	} {
		if released, added := pair[0], pair[1]; !bytes.HasPrefix(added, released) || len(added) == len(released) {
			t.Errorf("%s: %x does not extend %x", name, added, released)
		}
	}
}

func TestATableOfLinksIsReadUpToTheDamage(t *testing.T) {
	links := []Quality{{Reach: Reachable}, {true, time.Millisecond, 20, 3, time.Second, Firewalled}, {}}

	if got := UnpackLinks(append(PackLinks(links), 9, 1)); !reflect.DeepEqual(got, links) {
		t.Errorf("got %+v", got)
	}
}
