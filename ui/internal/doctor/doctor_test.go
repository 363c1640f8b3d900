package doctor

import (
	"strings"
	"testing"
	"time"

	"maze/discovery"
	"maze/internal/message"
	"maze/session"
)

func printed(t *testing.T, findings ...finding) string {
	t.Helper()
	var out strings.Builder
	r := report{out: &out}
	r.add(findings...)
	if _, err := r.conclude(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTerminals(t *testing.T) {
	for _, c := range []struct {
		terminal Terminal
		grade    grade
		want     string
	}{
		{Terminal{true, 80, 24, "xterm", "en_GB.UTF-8"}, fine, "80x24, TERM xterm"},
		{Terminal{true, 120, 30, "", ""}, fine, "TERM unset"},
		{Terminal{true, 80, 24, "\x1b[2Jx", "C.utf8"}, fine, "TERM [2Jx"},
		{Terminal{true, 79, 24, "xterm", "C.UTF-8"}, note, "at least 80x24"},
		{Terminal{true, 80, 24, "xterm", "C"}, note, "not UTF-8"},
		{Terminal{true, 80, 24, "dumb", "C.UTF-8"}, problem, "cannot draw"},
		{Terminal{}, note, "work without one"},
	} {
		f := checkTerminal(c.terminal)
		if got := printed(t, f); f.grade != c.grade || !strings.Contains(got, c.want) {
			t.Errorf("%+v: want %s and %q, got:\n%s", c.terminal, c.grade, c.want, got)
		}
	}
}

func TestGamesThatAnswerButWillNotDo(t *testing.T) {
	good := session.Measurement{Version: session.Version}
	for want, p := range map[string]probe{
		"Update maze on the host":     {link: session.Measurement{Version: session.Version - 1}},
		"Update maze on this machine": {link: session.Measurement{Version: session.Version + 1}},
		"round trip 300.0 ms":         {link: session.Measurement{Version: session.Version, RoundTrip: 300 * time.Millisecond}},
		"Ask the referee to unlock":   {link: good, game: discovery.Game{Locked: true}},
	} {
		p.near, p.heard = true, true
		if got := printed(t, checkGame(p)...); !strings.Contains(got, want) || !strings.Contains(got, "PROBLEM") {
			t.Errorf("want a problem and %q, got:\n%s", want, got)
		}
	}
}

func TestNoRouteToHostNamesTheFirewallAndTheMacsPermission(t *testing.T) {
	got := printed(t, checkGame(probe{near: true, err: session.ErrNoAnswer, presence: barred})...)

	if got = strings.Join(strings.Fields(got), " "); !strings.Contains(got, "host's firewall") || !strings.Contains(got, "Privacy & Security, Local Network") {
		t.Errorf("got:\n%s", got)
	}
}

func TestAProxyIsNoticed(t *testing.T) {
	got := printed(t, checkPage(probe{presence: listening, proxy: "cache.school:3128"}))

	if !strings.Contains(got, "cache.school:3128") || !strings.Contains(got, "IT staff") {
		t.Errorf("got:\n%s", got)
	}
}

func TestAMachineWithOnlyIPv6IsNotCalledOffline(t *testing.T) {
	if got := printed(t, checkInterfaces(discovery.Survey{}, "", true)...); !strings.Contains(got, "needs IPv4") {
		t.Errorf("got:\n%s", got)
	}
}

func TestReportNamesACauseOnceWithinEightyColumns(t *testing.T) {
	got := printed(t, finding{note, "game", message.New("one"), isolation}, finding{problem, "game", message.New("two"), isolation})

	const want = `note     game        one
PROBLEM  game        two

Likely cause: Wi-Fi isolation: the network keeps machines from reaching each
              other.
What to do:   Put every machine on a phone's hotspot or on a cable, or ask for
              client isolation to be turned off.
`
	if got != want {
		t.Errorf("got:\n%s", got)
	}
}
