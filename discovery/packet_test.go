package discovery

import (
	"bytes"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/miekg/dns"

	"maze/internal/text"
)

var (
	sender = netip.MustParseAddrPort("10.77.0.2:5353")
	room12 = Game{ID: 12, Term: 1, Title: "Room 12", Host: "ann", Map: "classic", Players: 3, Version: 1, Address: netip.MustParseAddrPort("10.77.0.2:6293")}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func announced(g Game) []byte { return must(must(newAdvert(g, nil)).announcement(sender.Addr())) }

// edited returns packet after a change to its message.
func edited(packet []byte, edit func(*dns.Msg)) []byte {
	var msg dns.Msg
	if err := msg.Unpack(packet); err != nil {
		panic(err)
	}
	edit(&msg)
	return must(msg.Pack())
}

func randomText(r *rand.Rand) string {
	pieces := []string{"a", " ", `\`, `"`, `\065`, "=", ".", "é", "迷", "🐦", "\x1b[2J", "\u202e", "\xff", "\x00", "7"}
	var s strings.Builder
	for range r.IntN(200) {
		s.WriteString(pieces[r.IntN(len(pieces))])
	}
	return s.String()
}

func TestAnyGameCrossesTheWireCleanedAndInOnePacket(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		bits := r.Uint32()
		g := Game{
			ID: r.Uint64(), Term: r.Uint32(), Players: r.IntN(1000), Version: r.IntN(1000),
			Title: randomText(r), Host: randomText(r), Map: randomText(r), Address: room12.Address,
			Running: bits&1 != 0, Locked: bits&2 != 0, Passcode: bits&4 != 0, Foldable: bits&8 != 0,
		}

		packet := announced(g)

		g.Title, g.Host, g.Map = text.Clean(g.Title, maxText), text.Clean(g.Host, maxText), text.Clean(g.Map, maxText)
		if got := hostRecords(packet, sender); len(got) != 1 || got[0].game != g || len(packet) > 1200 {
			t.Fatalf("sent %+v in %d bytes, heard %+v", g, len(packet), got)
		}
	}
}

func TestTitleIsPlainUTF8OnTheWire(t *testing.T) {
	g := room12
	g.Title = `Salle "é" \ 迷`
	if packet := announced(g); !bytes.Contains(packet, []byte("title="+g.Title)) {
		t.Errorf("no title in %q", packet)
	}
}

func TestTXTIsReadAsRFC6763Says(t *testing.T) {
	got, ok := decodeTXT([]string{"=x", "ID=c", "Title=first", "title=second", "LOCKED", "new=key", "players=-4", `host=\027[2Jann`})
	if want := (Game{ID: 12, Title: "first", Locked: true, Host: "[2Jann"}); !ok || got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestPacketsThatListNoGame(t *testing.T) {
	good := announced(room12)
	for name, c := range map[string]struct {
		packet []byte
		from   string
	}{
		"from another port": {good, "10.77.0.2:5354"},
		"from a relay":      {good, "10.77.0.9:5353"},
		"cut short":         {good[:len(good)/2], sender.String()},
		"a query":           {edited(good, func(m *dns.Msg) { m.Response = false }), sender.String()},
		"an error":          {edited(good, func(m *dns.Msg) { m.Rcode = dns.RcodeRefused }), sender.String()},
		"another opcode":    {edited(good, func(m *dns.Msg) { m.Opcode = dns.OpcodeUpdate }), sender.String()},
		"another service":   {bytes.ReplaceAll(good, []byte("_maze"), []byte("_hunt")), sender.String()},
		"a later txtvers":   {bytes.ReplaceAll(good, []byte("txtvers=1"), []byte("txtvers=2")), sender.String()},
		"with no id":        {bytes.ReplaceAll(good, []byte("id="), []byte("ix=")), sender.String()},
	} {
		if got := hostRecords(c.packet, netip.MustParseAddrPort(c.from)); len(got) > 0 {
			t.Errorf("%s: heard %+v", name, got)
		}
	}
}

func TestUnreadableNSECDoesNotHideTheGame(t *testing.T) {
	packet := announced(room12)
	packet[len(packet)-2] = 33 // the length of its bitmap, which is at most 32

	if got := hostRecords(packet, sender); len(got) != 1 || got[0].game != room12 {
		t.Errorf("heard %+v", got)
	}
}

// Other versions read these records, so they may gain keys but never change.
func TestRecordsOfAnAnnouncement(t *testing.T) {
	g := room12
	g.Running, g.Locked, g.Passcode, g.Foldable = true, true, true, true
	ad := must(newAdvert(g, nil))

	msg, _ := unpack(must(ad.announcement(sender.Addr())), responses)

	var got []string
	for _, r := range slices.Concat(msg.Answer, msg.Extra) {
		got = append(got, strings.NewReplacer(ad.service.Instance, "NAME", "\t", " ", "CLASS32769", "flush").Replace(r.String()))
	}
	want := []string{
		"_maze._udp.local. 10 IN PTR NAME._maze._udp.local.",
		"NAME._maze._udp.local. 10 flush SRV 0 0 6293 NAME.local.",
		"NAME.local. 10 flush A 10.77.0.2",
		`NAME._maze._udp.local. 10 flush TXT "txtvers=1" "id=c" "term=1" "protovers=1" "players=3" ` +
			`"title=Room 12" "host=ann" "map=classic" "running" "locked" "passcode" "foldable"`,
		"_services._dns-sd._udp.local. 10 IN PTR _maze._udp.local.",
		"NAME.local. 10 flush NSEC NAME.local. A",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestNameLastsForOneTermAtOneHost(t *testing.T) {
	first := must(newAdvert(room12, nil))
	renamed, moved := room12, room12
	renamed.Title, moved.Term = "Room 13", 2

	if must(newAdvert(renamed, first)).instance() != first.instance() {
		t.Error("a new title changed the name")
	}
	if must(newAdvert(moved, first)).instance() == first.instance() {
		t.Error("a new term kept the name")
	}
	if must(newAdvert(room12, nil)).instance() == first.instance() {
		t.Error("two hosts share a name")
	}
}

func TestHostAnswersOnlyWhatTheAskerLacks(t *testing.T) {
	ad := must(newAdvert(room12, nil))
	asking := func(name string) []byte { return must(new(dns.Msg).SetQuestion(name, dns.TypeANY).Pack()) }
	knowing := must(question([]string{ad.instance()}, nil))
	crowd := slices.Repeat([]string{"other." + serviceName}, 30)
	for name, c := range map[string]struct {
		packet []byte
		want   bool
	}{
		"any game":              {must(question(nil, nil)), true},
		"in capitals":           {asking("_MAZE._UDP.LOCAL."), true},
		"this instance":         {asking(ad.instance()), true},
		"its address":           {asking(ad.service.HostName), true},
		"every service type":    {asking(serviceIndex), true},
		"it, among thirty":      {must(question(crowd, []string{ad.instance()})), true},
		"another of thirty":     {must(question(crowd, crowd[:1])), false},
		"the service's address": {edited(asking(serviceName), func(m *dns.Msg) { m.Question[0].Qtype = dns.TypeA }), false},
		"another class":         {edited(asking(serviceName), func(m *dns.Msg) { m.Question[0].Qclass = dns.ClassCHAOS }), false},
		"a unicast reply":       {edited(asking(serviceName), func(m *dns.Msg) { m.Question[0].Qclass |= wantsUnicast }), true},
		"printers":              {asking("_ipp._tcp.local."), false},
		"knowing another host":  {must(question([]string{"other." + serviceName}, nil)), true},
		"knowing this host":     {knowing, false},
		"about to forget it":    {edited(knowing, func(m *dns.Msg) { m.Answer[0].Header().Ttl = 4 }), true},
	} {
		if got := ad.wantedBy(c.packet); got != c.want {
			t.Errorf("asked for %s: answers %v, want %v", name, got, c.want)
		}
	}
}

func TestParseCacheAgreesWithDecodingAndStaysSmall(t *testing.T) {
	m, g := make(parseCache), room12
	relay := netip.MustParseAddrPort("10.77.0.9:5353")
	for g.Players = range 600 {
		packet := announced(g)
		for _, from := range []netip.AddrPort{sender, sender, relay} {
			if got, want := m.hostRecords(packet, from), hostRecords(packet, from); !slices.Equal(got, want) || len(m) > 256 {
				t.Fatalf("got %v with %d remembered, want %v", got, len(m), want)
			}
		}
	}
}

func wantClean(t *testing.T, g Game) {
	t.Helper()
	for _, s := range []string{g.Title, g.Host, g.Map} {
		if s != text.Clean(s, maxText) {
			t.Fatalf("%q is not clean", s)
		}
	}
	if again, ok := decodeTXT(encodeTXT(g)); !ok || again != g || g.Players < 0 || g.Version < 0 {
		t.Fatalf("%+v is written and read back as %+v", g, again)
	}
}

// FuzzPacket gives the same bytes to a browser, to a host, and to the TXT
// decoder as lines.
func FuzzPacket(f *testing.F) {
	ad := must(newAdvert(room12, nil))
	f.Add(announced(room12))
	f.Add(must(ad.goodbye(sender.Addr())))
	f.Add(must(question([]string{ad.instance()}, nil)))
	f.Add([]byte("id=ff\ntitle=\\240\\159\\144\\166 \\\\ \\27\nplayers=70000\nlocked"))
	f.Fuzz(func(t *testing.T, packet []byte) {
		ad.wantedBy(packet)
		if g, ok := decodeTXT(strings.Split(string(packet), "\n")); ok {
			wantClean(t, g)
		}
		for _, s := range hostRecords(packet, sender) {
			if s.game.Address.Addr() != sender.Addr() || s.game.Address.Port() == 0 {
				t.Fatalf("listed at %s", s.game.Address)
			}
			if _, err := question([]string{s.instance}, nil); err != nil {
				t.Fatalf("%q would silence the browser: %v", s.instance, err)
			}
			s.game.Address = netip.AddrPort{}
			wantClean(t, s.game)
		}
	})
}

func TestPagePortIsCarried(t *testing.T) {
	withPage := room12
	withPage.Web = 8080

	if got := hostRecords(announced(withPage), sender); len(got) != 1 || got[0].game != withPage {
		t.Errorf("heard %+v", got)
	}
}

func TestPagePortThatIsNoPortIsIgnored(t *testing.T) {
	for _, value := range []string{"65536", "-1", "80/x", ""} {
		if g, ok := decodeTXT([]string{"id=1", "web=" + value}); !ok || g.Web != 0 {
			t.Errorf("web=%s gave %+v", value, g)
		}
	}
}
