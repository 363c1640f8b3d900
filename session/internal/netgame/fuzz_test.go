package netgame

import (
	"strings"
	"testing"
	"time"
	"unicode"

	"maze/internal/packed"
	"maze/maps"
	"maze/peer"
	"maze/session/internal/protocol"
	"maze/session/internal/rules"
	"maze/session/view"
)

func fuzzedClass() *class {
	c, setup := newClass(1), smallGame()
	setup.Start, setup.Settings.Teams = true, 2
	host := c.host(participant{Name: "ann"}, 0, setup)
	c.join(participant{Name: "bob"}, 0, host.peer.Address()).chase()
	c.run(rules.Countdown + 200*time.Millisecond)
	return c
}

// wantSane checks what the screen relies on.
func wantSane(t *testing.T, v view.View) {
	cells, words := v.Pigeons, v.Title+v.MapName+v.News.Name+v.Settings.Map
	for _, p := range v.Players {
		cells, words = append(cells, p.At), words+p.Name
	}
	for _, r := range v.Results {
		words += r.Map
	}
	for _, cell := range cells {
		if !v.Map.Open(cell) {
			t.Errorf("something is in the wall at %v", cell)
		}
	}
	if strings.ContainsFunc(words, unicode.IsControl) || v.Settings.Check() != nil {
		t.Errorf("the view has the text %q and the settings %+v", words, v.Settings)
	}
}

// FuzzMessages gives the same bytes, as each kind of message, to a host and to a
// client, which then takes over with whatever it has accepted.
func FuzzMessages(f *testing.F) {
	host := fuzzedClass().pupils[0]
	news := host.codec.Snapshot()
	news.Whole, news.Awards = false, []protocol.Award{{Place: 1, Cell: 12}}
	news.Tails = packed.AppendBytes(packed.AppendUints(nil, uint64(host.state.Hatched())), host.state.Pigeons()[0].Plan.Pack())
	untallied := *news.Round
	untallied.ID++
	for _, seed := range [][]byte{
		packed.CBOR(&protocol.Update{Round: &untallied}),
		host.Save(true), host.Save(false), packed.CBOR(news), host.State(), packed.CBOR(&protocol.Greeting{Name: "a\x1b"}),
		protocol.EncodeMove(rules.Move{Stage: host.state.Round().Stage, Direction: maps.Up}),
		host.codec.EncodeOrder(view.Order{Verb: view.Configure, Settings: new(host.state.Settings())}, view.Settings{}),
		host.codec.EncodeOrder(view.Order{Verb: view.Rename, Seat: host.seat(), Name: "x"}, view.Settings{}),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		c := fuzzedClass()
		host, client := c.pupils[0], c.pupils[1]
		host.Apply(host.status.Self, host.status.Now, data)
		_ = host.Admit(peer.Applicant{Seat: 9, Greeting: data})
		_ = host.MergeHandover(peer.Applicant{Seat: client.status.Self}, data)
		c.run(newsTime)
		wantSane(t, host.look())

		host.crash()
		client.Receive(data, 0)
		_ = client.Merge(data, true)
		wantSane(t, client.look())
		c.run(1200 * time.Millisecond)
		wantSane(t, client.look())
	})
}
