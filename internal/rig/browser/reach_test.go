//go:build linux

package browser_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/internal/rig/browser"
	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
)

const proxyAddress = "10.77.0.3:3128"

// schoolProxy refuses tunnels and the paths that it is given, and holds each answer until it is whole.
var schoolProxy = lan.Register("proxy", func(refused []string) error {
	listener, err := net.Listen("tcp", proxyAddress)
	if err != nil {
		return err
	}
	fmt.Println("ready")
	forward := &httputil.ReverseProxy{Rewrite: (*httputil.ProxyRequest).SetXForwarded, Transport: &http.Transport{}}
	server := http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodConnect || !strings.HasPrefix(r.Host, "10.77.0.") || slices.Contains(refused, r.URL.Path) {
			http.Error(w, "Access denied", http.StatusForbidden)
			return
		}
		whole := httptest.NewRecorder()
		forward.ServeHTTP(whole, r)
		maps.Copy(w.Header(), whole.Header())
		w.WriteHeader(whole.Code)
		_, _ = whole.Body.WriteTo(w) // the browser has gone
	})}
	return server.Serve(listener)
})

// behindProxy runs a school's proxy on host 3, and makes that host's browser use it.
func (r *room) behindProxy(refused ...string) {
	r.t.Helper()
	cmd := r.Host(3).Func(schoolProxy, refused...)
	output, err := cmd.StdoutPipe()
	lantest.Must(r.t, err)
	lantest.Start(r.t, cmd)
	awaitLine(r.t, output, "ready")
	b, err := browser.StartBehind(r.Host(3), proxyAddress)
	if errors.Is(err, browser.ErrUnavailable) {
		lantest.Unavailable(r.t, err)
	}
	lantest.Must(r.t, err)
	r.t.Cleanup(b.Close)
	r.browsers[3] = b
}

// awaitLine reads until a line holds a text, and returns those before it.
func awaitLine(t *testing.T, output io.ReadCloser, text string) (before string) {
	t.Helper()
	defer time.AfterFunc(lantest.Patience, func() { _ = output.Close() }).Stop()
	for lines := bufio.NewScanner(output); lines.Scan(); before += lines.Text() + "\n" {
		if strings.Contains(lines.Text(), text) {
			return before
		}
	}
	t.Fatalf("no line has %q:\n%s", text, before)
	return before
}

func TestBehindAProxyThePagePlaysAndFailsOver(t *testing.T) {
	r := newRoom(t)
	r.serve("--start")
	r.maze(2, "watch", "10.77.0.1", "--json")
	r.behindProxy()
	ola := r.open(3, small, "/?name=Ola")
	ola.does(ola.Press("Enter"))
	ola.plays("Ola")
	score := ola.scores()

	lantest.Must(t, r.Host(1).Unplug())

	ola.finds(`location.hostname == "10.77.0.2" && location.hash == ""`)
	ola.stillHas(score)
	ola.scores()
}

func TestAPageThatCannotConnectSaysWhichStepFailed(t *testing.T) {
	r := newRoom(t)
	r.serve()
	r.behindProxy("/poll")
	ola := r.open(3, small, "/?name=Ola")

	ola.does(ola.Press("Enter"))

	ola.sees("#link", "ws://10.77.0.1:6293/ws did not open, and POST /poll failed (HTTP 403)")
}

// moveTeacher gives host 1 another address, and returns the page's once the projector shows it.
func (r *room) moveTeacher(projector, pupil visitor) string {
	r.t.Helper()
	lantest.Must(r.t, r.Host(1).SetAddress("10.77.0.99/24"))
	projector.sees("#address", "10.77.0.99")
	pupil.sees("#link", "scan its code again")
	return "http://10.77.0.99:6293/"
}

func TestWithNoClassAPupilKeepsOneRowWhenTheGameResumesAtANewAddress(t *testing.T) {
	r := newRoom(t)
	server := r.serve("--start")
	projector := r.openURL(1, small, projectorAddress)
	ola := r.join("Ola")
	score := ola.scores()

	address := r.moveTeacher(projector, ola)
	lantest.Must(t, server.Process.Kill())
	_ = server.Wait() // it was killed
	r.maze(1, "serve", "--resume")
	ola.does(ola.Go(address))
	ola.finds(`document.getElementById("name").value == "Ola"`)
	ola.does(ola.Press("Enter"))

	ola.stillHas(score)
	ola.does(ola.Reload())
	ola.stillHas(score)
}

func TestWithNoClassAPupilKeepsOneRowWhenAllMoveToAnotherNetwork(t *testing.T) {
	r := newRoom(t)
	r.serve("--start")
	projector := r.openURL(1, small, projectorAddress)
	ola := r.join("Ola")
	score := ola.scores()

	lantest.Must(t, r.Host(1).SetAddress("10.77.1.1/24"), r.Host(2).SetAddress("10.77.1.50/24"))
	projector.sees("#address", "10.77.1.1")
	projector.sees("#scores", "away")
	ola.does(ola.Go("http://10.77.1.1:6293/?name=Ola"))
	ola.sees("#gate", "Your name")
	ola.does(ola.Press("Enter"))

	ola.stillHas(score)
}

func TestWithAClassAPupilKeepsOneRowAtTheTeachersNewAddress(t *testing.T) {
	r := newRoom(t)
	projector, _ := r.teach("--start")
	passcode := "#passcode=" + projector.passcode("")
	ola := r.open(2, small, "/"+passcode)
	ola.is("Ola Berg")
	score := ola.scores()

	ola.does(ola.Go(r.moveTeacher(projector, ola) + passcode))
	ola.picks("Ola Berg")
	ola.does(ola.Press("Enter"))
	ola.plays("Ola Berg")

	ola.finds(fmt.Sprintf(`parseInt(document.getElementById("own-score").textContent) >= %d`, score))
	ola.finds(`[...document.querySelectorAll("#scores .name")].filter(e => e.textContent.includes("Ola")).length == 1`)
}

// log runs maze serve on host 1, and returns what it prints.
func (r *room) log(flags ...string) io.ReadCloser {
	r.t.Helper()
	cmd := r.command(1, append([]string{"serve"}, flags...)...)
	output, err := cmd.StdoutPipe()
	lantest.Must(r.t, err)
	lantest.Start(r.t, cmd)
	return output
}

// fetchPage fails unless the site serves its page.
var fetchPage = lan.Register("fetch", func([]string) error {
	answer, err := (&http.Client{Transport: &http.Transport{}}).Get(site)
	if err == nil && answer.StatusCode != http.StatusOK {
		err = errors.New(answer.Status)
	}
	return err
})

func TestTheTeacherIsToldOfAPublicNetworkAndCanAllowIt(t *testing.T) {
	r := newRoom(t)
	lantest.Must(t, r.Host(1).IP("route add default dev eth0"),
		r.Host(2).SetAddress("203.0.113.5/24"), r.Host(2).IP("route add default dev eth0"),
		r.Host(3).SetAddress("198.51.100.5/24"), r.Host(3).IP("route add default dev eth0"))
	log := r.log("--allow", "198.51.100.0/24")
	awaitLine(t, log, "Browsers join at")

	refused, _ := r.Host(2).Func(fetchPage).CombinedOutput()

	if !strings.Contains(string(refused), "403") {
		t.Errorf("the network that was not allowed got %q", refused)
	}
	awaitLine(t, log, "--allow 203.0.113.0/24")
	lantest.Must(t, r.Host(3).Func(fetchPage).Run())
}

func TestAHostWithOnlyIPv6SaysSo(t *testing.T) {
	r := newRoom(t)
	_, err := r.Host(1).Run("sh", "-c", "echo 0 > /proc/sys/net/ipv6/conf/eth0/disable_ipv6")
	lantest.Must(t, err, r.Host(1).IP("addr flush dev eth0", "addr add 2001:db8::1/64 dev eth0 nodad"))

	before := awaitLine(t, r.log(), "only an IPv6 address")

	if strings.Contains(before, "Browsers join") {
		t.Errorf("it printed:\n%s", before)
	}
}
