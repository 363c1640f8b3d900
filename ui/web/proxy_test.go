package web

import (
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/session/view"
	"maze/ui/web/pagewire"
)

// A forwarder adds a header to each request, as a proxy does.
type forwarder struct {
	device
	header, value string
}

func (f forwarder) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set(f.header, f.value)
	return f.Transport.RoundTrip(r)
}

func (d device) with(header, value string) device {
	return device{&http.Client{Transport: forwarder{d, header, value}}}
}

func pupilBehindProxy(n int) device { return tablet.with("X-Forwarded-For", fmt.Sprint("10.1.0.", n)) }

func TestAPupilWhoGuessesDoesNotShutOutOthersBehindTheProxy(t *testing.T) {
	t.Parallel()
	teacher := host(t, withPasscode("coo"))

	var err error
	for range guessAllowance.burst + 1 {
		_, err = teacher.try(pupilBehindProxy(1), pagewire.Hello{Passcode: "caw"})
	}

	wantRefusal(t, err, pagewire.TooMany)
	teacher.openFrom(pupilBehindProxy(2), pagewire.Hello{Passcode: "coo"})
}

func TestForgedNamesGainNoGuesses(t *testing.T) {
	var vs visitors
	address := netip.MustParseAddr("10.0.0.1")
	forger := vs.enter(address)

	guesses, codes := 0, 0
	for range 2 * maxBehindProxy {
		address = address.Next()
		v := vs.behind(forger, address)
		if v.mayGuess() {
			v.guessedWrong()
			guesses++
		}
		if v.spendCode() {
			codes++
		}
	}

	if guesses != guessAllowance.burst || codes != codeAllowance.burst || len(forger.browsers) != maxBehindProxy {
		t.Errorf("got %d guesses and %d codes under %d names", guesses, codes, len(forger.browsers))
	}
}

func TestAProxyOnTheTeachersMachineIsNotThatMachine(t *testing.T) {
	t.Parallel()
	teacher := host(t, withPasscode("coo"))
	for header, value := range map[string]string{"Via": "1.1 squid", "Forwarded": "for=10.1.0.1", "X-Forwarded-For": "127.0.0.1"} {
		_, err := teacher.try(ownMachine.with(header, value), pagewire.Hello{Role: pagewire.Watch})
		wantRefusal(t, err, pagewire.NeedPasscode)
	}
}

// A poller is a page that uses plain requests.
type poller struct {
	device
	t   *testing.T
	url string
}

func (p poller) ask(method, query, body string) (status int, answer string) {
	p.t.Helper()
	request, err := http.NewRequestWithContext(p.t.Context(), method, p.url+query, strings.NewReader(body))
	must(p.t, err)
	response, err := p.Do(request)
	must(p.t, err)
	whole, err := io.ReadAll(response.Body)
	must(p.t, err, response.Body.Close())
	return response.StatusCode, string(whole)
}

func (p poller) fetch(n int) (status int, message string) {
	return p.ask(http.MethodGet, fmt.Sprint("&n=", n), "")
}

// poll opens a poll, and answers its greeting.
func (s *station) poll(from device, role pagewire.Role) poller {
	p := poller{from, s.t, s.url + "poll"}
	_, id := p.ask(http.MethodPost, "", "")
	p.url += "?id=" + id
	p.fetch(1)
	p.ask(http.MethodPost, "", string(encode(pagewire.Hello{Version: pagewire.Version, Role: role, Secret: id, Name: "Ola", Run: 1})))
	return p
}

func TestAPollRepeatsItsLastMessageAndSkipsNone(t *testing.T) {
	t.Parallel()
	ola := host(t).poll(tablet, pagewire.Play)

	_, first := ola.fetch(2)
	_, again := ola.fetch(2)
	skipping, _ := ola.fetch(4)

	if !strings.Contains(first, `"Ola"`) || again != first || skipping != http.StatusGone {
		t.Errorf("got %q, then %q, then status %d", first, again, skipping)
	}
}

func TestAPollIsNeverTheTeachersProjector(t *testing.T) {
	t.Parallel()

	_, answer := host(t, withPasscode("coo")).poll(ownMachine, pagewire.Watch).fetch(2)

	if !strings.Contains(answer, string(pagewire.NeedPasscode)) {
		t.Errorf("got %s", answer)
	}
}

func TestAnotherSiteCannotOpenAPoll(t *testing.T) {
	t.Parallel()
	p := poller{tablet.with("Origin", "http://10.9.9.9"), t, host(t).url + "poll"}

	if status, _ := p.ask(http.MethodPost, "", ""); status != http.StatusForbidden {
		t.Errorf("got status %d", status)
	}
}

func TestAPollIsToldThatItsGatewayCloses(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	ola := teacher.poll(tablet, pagewire.Play)
	status, message := ola.fetch(2)

	go teacher.gateway.Close()
	for n := 3; status == http.StatusOK && !strings.Contains(message, `"refusal"`); n++ {
		status, message = ola.fetch(n)
	}

	if !strings.Contains(message, string(pagewire.Closing)) {
		t.Errorf("got status %d and %q", status, message)
	}
}

func TestAPollThatClosesLeavesItsSeat(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	ola := teacher.poll(tablet, pagewire.Play)
	ola.fetch(2)
	ola.ask(http.MethodPost, "", string(encode(pagewire.Input{Seen: 1})))
	teacher.until("Ola plays", func(v view.View) bool { return len(v.Players) == 1 })

	ola.ask(http.MethodPost, fmt.Sprint("&close=", pagewire.GivingUp), "")

	teacher.until("Ola has left", func(v view.View) bool {
		return slices.ContainsFunc(v.Seats, func(s view.SeatInfo) bool { return s.Name == "Ola" && s.Left })
	})
}

func TestOnlyTheNamesThatDNSGivesThisMachineAreItsOwn(t *testing.T) {
	at := netip.MustParseAddr("10.0.0.1")
	names := dnsNames{listed: time.Now().Add(time.Hour), byKey: map[string]func() []string{
		at.String(): func() []string { return []string{"room12.school.example."} },
	}}
	own, _ := os.Hostname()
	names.byKey[own] = func() []string { return []string{"laptop.school.example."} }

	for name, want := range map[string]bool{
		"Room12.school.example": true, "laptop.school.example.": true, own: true, own + ".site.example": false, "room12.site.example": false, "": false,
	} {
		if names.isOwn(name, at) != want {
			t.Errorf("%q is its own: %t", name, !want)
		}
	}
}
