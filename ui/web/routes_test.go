package web

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"maze/maps"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// An answer is a response, read whole.
type answer struct {
	status int
	header http.Header
	body   []byte
}

// request takes its headers as names and values in turn.
func (s *station) request(method, path, body string, headers ...string) answer {
	s.t.Helper()
	r, err := http.NewRequestWithContext(s.t.Context(), method, s.url+strings.TrimPrefix(path, "/"), strings.NewReader(body))
	must(s.t, err)
	for pair := range slices.Chunk(headers, 2) {
		r.Header.Set(pair[0], pair[1])
	}
	r.Host = r.Header.Get("Host")
	response, err := ownMachine.Do(r)
	must(s.t, err)
	defer func() { _ = response.Body.Close() }()
	read, err := io.ReadAll(response.Body)
	must(s.t, err)
	return answer{response.StatusCode, response.Header, read}
}

func (s *station) get(path string, headers ...string) answer {
	s.t.Helper()
	return s.request(http.MethodGet, path, "", headers...)
}

func TestPagesAreServedUnderAStrictPolicy(t *testing.T) {
	t.Parallel()
	teacher := host(t)

	for _, path := range []string{"/", "/?name=Ola", "/watch", "/edit", "/get"} {
		a := teacher.get(path, "Accept", "text/html")
		policy := a.header.Get("Content-Security-Policy")
		if a.status != http.StatusOK || !strings.HasPrefix(a.header.Get("Content-Type"), "text/html") ||
			!strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("%s: status %d, headers %v", path, a.status, a.header)
		}
	}
}

func TestFilesAreCompressedForThoseWhoAsk(t *testing.T) {
	t.Parallel()
	teacher := host(t)

	plain, compressed := teacher.get("/"), teacher.get("/", "Accept-Encoding", "gzip, deflate")

	r, err := gzip.NewReader(bytes.NewReader(compressed.body))
	must(t, err)
	if inflated, _ := io.ReadAll(r); !bytes.Equal(inflated, plain.body) || compressed.header.Get("Content-Encoding") != "gzip" {
		t.Errorf("the compressed page differs from the plain one; its headers are %v", compressed.header)
	}
}

func TestWholePageIsUnder150kBAsSent(t *testing.T) {
	t.Parallel()
	teacher := host(t)

	size := 0
	for _, path := range []string{"/", "/watch", "/edit", "/icon.svg"} {
		size += len(teacher.get(path, "Accept-Encoding", "gzip").body)
	}

	if size > 150_000 {
		t.Errorf("%d bytes are sent", size)
	}
}

func TestUnchangedFileIsNotSentAgain(t *testing.T) {
	t.Parallel()
	teacher := host(t)

	again := teacher.get("/", "If-None-Match", teacher.get("/").header.Get("ETag"))

	if again.status != http.StatusNotModified {
		t.Errorf("got status %d, want %d", again.status, http.StatusNotModified)
	}
}

func TestNothingElseOnTheDiskIsServed(t *testing.T) {
	t.Parallel()
	teacher := host(t)

	for _, path := range []string{"/web.go", "/js/", "/get.html", "/%2e%2e/web.go", "/get/web.go", "/get/..%2fweb.go", "/get/"} {
		if a := teacher.get(path); a.status != http.StatusNotFound {
			t.Errorf("%s: got status %d, want %d", path, a.status, http.StatusNotFound)
		}
	}
}

func TestOnlyAnAddressOrThisMachinesNameIsAHost(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	own, err := os.Hostname()
	must(t, err)

	for name, status := range map[string]int{
		"10.0.4.7:6293": http.StatusOK, "localhost:6293": http.StatusOK, own + ":6293": http.StatusOK,
		"rebound.example:6293": http.StatusForbidden, "10.0.4.7.example": http.StatusForbidden, "localhost.example": http.StatusForbidden,
	} {
		if a := teacher.get("/maps", "Host", name); a.status != status {
			t.Errorf("Host %s: got status %d, want %d", name, a.status, status)
		}
	}
}

func (s *station) acceptsOrigin(origin string) bool {
	options := tablet.options()
	options.HTTPHeader = http.Header{"Origin": {strings.TrimSuffix(origin, "/")}}
	ws, _, err := websocket.Dial(s.t.Context(), s.url+"ws", options) //nolint:bodyclose // the library closes it
	if err == nil {
		_ = ws.CloseNow()
	}
	return err == nil
}

func TestOnlyTheGamesOwnPagesMayConnect(t *testing.T) {
	t.Parallel()
	teacher := host(t)

	for origin, want := range map[string]bool{teacher.url: true, "http://site.example": false, "http://10.0.4.7:6293": false, "null": false} {
		if got := teacher.acceptsOrigin(origin); got != want {
			t.Errorf("Origin %s is accepted: %t, want %t", origin, got, want)
		}
	}
}

func TestPageOfAPastGatewayMayConnect(t *testing.T) {
	var o origins
	pupil, teacher := netip.MustParseAddr("10.0.4.20"), netip.MustParseAddr("10.0.4.7")
	o.learn([]netip.AddrPort{netip.AddrPortFrom(teacher, 6293)})
	o.learn([]netip.AddrPort{netip.MustParseAddrPort("10.0.4.8:6293")})

	for _, c := range []struct {
		origin string
		from   netip.Addr
		want   bool
	}{
		{"http://10.0.4.7:6293", pupil, true},
		{"http://localhost:6293", teacher, true},
		{"http://localhost:6293", pupil, false},
		{"http://10.0.4.7:8080", pupil, false},
		{"https://10.0.4.7:6293", pupil, false},
	} {
		if got := o.allow(c.origin, c.from); got != c.want {
			t.Errorf("Origin %s from %v is allowed: %t, want %t", c.origin, c.from, got, c.want)
		}
	}
}

func (s *station) check(drawing string) (check pagewire.Check) {
	s.t.Helper()
	must(s.t, json.Unmarshal(s.request(http.MethodPost, "/maps/check", drawing).body, &check))
	return check
}

func TestDrawingIsCheckedAsAFileIs(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	const solid = "###\n###\n###\n"
	_, _, why := maps.Read(strings.NewReader(solid), maps.Options{})

	good, bad := teacher.check(corridor), teacher.check(solid)

	if good.Map == nil || good.Map.Width != 12 || bad.Map != nil || bad.Error != why.Error() {
		t.Errorf("got %+v and %+v, want a map and then %q", good, bad, why)
	}
}

func TestCheckAlsoGivesAnUnfinishedMazeAsItWasDrawn(t *testing.T) {
	t.Parallel()

	check := host(t).check("########\n#   #  #\n########\n")

	if played, drawn := []byte{0, 0b00001110, 0}, []byte{0, 0b01101110, 0}; check.Drawn == nil ||
		!bytes.Equal(check.Map.Floor, played) || !bytes.Equal(check.Drawn.Floor, drawn) {
		t.Errorf("it is played as %v and was drawn as %v", check.Map, check.Drawn)
	}
}

func TestGetHandsOutThisProgramUnderItsSystemsName(t *testing.T) {
	t.Parallel()
	program, err := os.Executable()
	must(t, err)
	info, err := os.Stat(program)
	must(t, err)

	a := host(t).request(http.MethodHead, "/get", "")

	if !strings.Contains(a.header.Get("Content-Disposition"), "maze-"+runtime.GOOS+"-"+runtime.GOARCH) ||
		a.header.Get("Content-Length") != strconv.FormatInt(info.Size(), 10) {
		t.Errorf("got headers %v for a program of %d bytes", a.header, info.Size())
	}
}

func TestOnlyBuildsBesideTheProgramAreListed(t *testing.T) {
	folder := t.TempDir()
	want := []string{"maze_1.2.0_darwin_arm64.tar.gz", "maze_windows_amd64.exe"}
	for _, name := range append([]string{"maze", "marks.csv", "maze-results.csv", "maze_linux_arm64.key"}, want...) {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte("x"), 0o600))
	}
	must(t, os.Mkdir(filepath.Join(folder, "maze_darwin_amd64"), 0o700))
	_ = os.Symlink("marks.csv", filepath.Join(folder, "maze_linux_arm64")) // not every system allows one

	got := each(buildsBeside(filepath.Join(folder, "maze"))[1:], func(b build) string { return b.Name })

	if !slices.Equal(got, want) {
		t.Errorf("listed %q beside the program, want %q", got, want)
	}
}

func TestTakenPortGivesAnother(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	teacher.gateway.Close()
	taken, err := net.ListenTCP("tcp4", net.TCPAddrFromAddrPort(netip.AddrPortFrom(localhost, 0)))
	must(t, err)
	defer func() { _ = taken.Close() }()
	wish := addressOf(taken.Addr()).Port()

	g := Serve(teacher.Session, Options{Interface: "lo", Port: wish})
	defer g.Close()

	if g.Port() == 0 || g.Port() == wish {
		t.Fatalf("the gateway has port %d, where %d is taken", g.Port(), wish)
	}
	teacher.until("the game names that port", func(v view.View) bool { return Address(v) == URL(netip.AddrPortFrom(localhost, g.Port())) })
}

func TestPageIsInTheLanguageChosenOrElseTheBrowsers(t *testing.T) {
	t.Parallel()
	teacher := host(t)
	remembered, _, _ := strings.Cut(teacher.get("/?lang=ja").header.Get("Set-Cookie"), ";")

	for want, a := range map[string]answer{
		"en": teacher.get("/", "Accept-Language", "cy"),
		"pl": teacher.get("/watch", "Accept-Language", "pl-PL,en;q=0.5"),
		"ja": teacher.get("/edit", "Accept-Language", "pl", "Cookie", remembered),
		"uk": teacher.get("/?lang=uk", "Cookie", remembered),
	} {
		if !bytes.Contains(a.body, []byte(`{"code":"`+want+`"`)) {
			t.Errorf("the page is not in %s", want)
		}
	}
}
