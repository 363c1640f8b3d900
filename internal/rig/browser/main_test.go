//go:build linux

package browser_test

import (
	_ "embed"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"maze/internal/rig/browser"
	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
)

// site is the page of a game on host 1.
const site = "http://10.77.0.1:6293"

// ownHosts are those that a page may ask: of the LAN, and of the one that a test moves it to.
var ownHosts = regexp.MustCompile(`^(localhost|10\.77\.[01]\.\d+)$`)

// A corridor's floor runs from leftEnd to rightEnd. A pigeon has no way round a runner there.
const (
	corridor          = "###########\n#.........#\n###########\n"
	leftEnd, rightEnd = 1, 9
)

var buildFolder string

var build = sync.OnceValues(func() (string, error) {
	binary := filepath.Join(buildFolder, "maze")
	if out, err := exec.Command("go", "build", "-ldflags=-w", "-o", binary, "maze").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building maze: %w\n%s", err, out)
	}
	return binary, nil
})

func TestMain(m *testing.M) {
	lan.Main()
	var err error
	if buildFolder, err = os.MkdirTemp("", "maze-browser"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(buildFolder) }()
	m.Run()
}

// A room is a LAN on which each host has an account, and may have a browser.
type room struct {
	*lan.LAN
	t        *testing.T
	folder   string
	browsers map[int]*browser.Browser
	webKit   bool // its pages open in WebKit, one to a host
}

func newRoom(t *testing.T) *room {
	t.Helper()
	t.Parallel()
	return &room{lantest.New(t, 3), t, t.TempDir(), map[int]*browser.Browser{}, false}
}

// inEachBrowser runs a test once in Chromium and once in WebKit.
func inEachBrowser(t *testing.T, test func(r *room)) {
	t.Parallel()
	for _, name := range []string{"Chromium", "WebKit"} {
		t.Run(name, func(t *testing.T) {
			r := newRoom(t)
			r.webKit = name == "WebKit"
			test(r)
		})
	}
}

// file writes a file that every host can read.
func (r *room) file(name, content string) string {
	r.t.Helper()
	path := filepath.Join(r.folder, name)
	lantest.Must(r.t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// command returns the program, to run under a host's account.
func (r *room) command(host int, args ...string) *exec.Cmd {
	r.t.Helper()
	binary, err := build()
	lantest.Must(r.t, err)
	home := filepath.Join(r.folder, strconv.Itoa(host))
	cmd := r.Host(host).Command(binary, args...)
	cmd.Dir, cmd.Env = r.folder, append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_CACHE_HOME="+home, "XDG_DATA_HOME="+home)
	return cmd
}

// maze runs the program on a host, and returns once that serves the page.
func (r *room) maze(host int, args ...string) *exec.Cmd {
	r.t.Helper()
	cmd := lantest.Start(r.t, r.command(host, args...))
	lantest.Eventually(r.t, func() error {
		if listening, err := r.Host(host).Run("ss", "--no-header", "--tcp", "--listening"); err != nil || listening == "" {
			return errors.Join(err, fmt.Errorf("maze %v does not listen", args))
		}
		return nil
	})
	return cmd
}

// serve starts a game in the corridor on host 1.
func (r *room) serve(flags ...string) *exec.Cmd {
	r.t.Helper()
	return r.maze(1, slices.Concat([]string{"serve", "--map", r.file("corridor.txt", corridor), "--round", "0"}, flags)...)
}

// A visitor is someone at a tab, who knows only what it shows.
type visitor struct {
	*browser.Tab
	t     *testing.T
	saved string // the folder of its downloads
}

// open loads a path of the site.
func (r *room) open(host int, device browser.Device, path string) visitor {
	r.t.Helper()
	return r.openURL(host, device, site+path)
}

// openURL loads a page. The test fails if that page ever throws, breaks its
// security policy, or asks anything of a machine outside the game.
func (r *room) openURL(host int, device browser.Device, address string) visitor {
	r.t.Helper()
	v := r.openTab(host, device, address)
	tab := v.Tab
	r.t.Cleanup(func() {
		for _, problem := range tab.Problems() {
			r.t.Errorf("%s: %s", address, problem)
		}
		for _, request := range tab.Requests() {
			if u, err := url.Parse(request); err != nil || u.Host != "" && !ownHosts.MatchString(u.Hostname()) {
				r.t.Errorf("%s asked for %s", address, request)
			}
		}
		if r.t.Failed() {
			shown, _ := tab.Text("body")
			r.t.Logf("%s shows:\n%s", address, shown)
		}
	})
	return v
}

// pace gives a page 20 frames a second. More would only take the processor from other tests.
//
//go:embed testdata/pace.js
var pace string

func (r *room) openTab(host int, device browser.Device, address string) visitor {
	r.t.Helper()
	started := func(err error) {
		if errors.Is(err, browser.ErrUnavailable) || errors.Is(err, browser.ErrNoWebKit) {
			lantest.Unavailable(r.t, err)
		}
		lantest.Must(r.t, err)
	}
	if r.webKit {
		tab, err := browser.StartWebKit(r.Host(host), r.t.TempDir(), pace, labels)
		started(err)
		r.t.Cleanup(tab.Close)
		lantest.Must(r.t, tab.Emulate(device), tab.Go(address))
		return visitor{tab, r.t, ""}
	}
	if r.browsers[host] == nil {
		b, err := browser.Start(r.Host(host))
		started(err)
		r.t.Cleanup(b.Close)
		r.browsers[host] = b
	}
	tab, err := r.browsers[host].Open(address, device, pace, labels)
	lantest.Must(r.t, err)
	return visitor{tab, r.t, r.browsers[host].Downloads}
}

// small is a laptop's window. Its few pixels leave the processor to the other tests.
var small = browser.Device{Width: 800, Height: 500, Scale: 1}

// join opens the page under a name, and presses Enter.
func (r *room) join(name string) visitor {
	r.t.Helper()
	v := r.open(2, small, "/?name="+url.QueryEscape(name))
	v.sees("#gate", "Your name")
	v.does(v.Press("Enter"))
	v.plays(name)
	return v
}

func (v visitor) does(errs ...error) {
	v.t.Helper()
	lantest.Must(v.t, errs...)
}

// soon reports whether a JavaScript condition holds within half a second. The page
// itself keeps looking, which costs far less than being asked again and again.
func (v visitor) soon(condition string) (holds bool, err error) {
	const script = `(async () => {
		for (let looks = 25; looks > 0; looks--) {
			if (%s) return true;
			await new Promise((wake) => setTimeout(wake, 20));
		}
		return false;
	})()`
	err = v.Eval(fmt.Sprintf(script, condition), &holds)
	return holds, err
}

// awaits waits for a condition. If that never holds, it fails with the value of the expression seen.
func (v visitor) awaits(condition, seen string) {
	v.t.Helper()
	lantest.Eventually(v.t, func() error {
		holds, err := v.soon(condition)
		if holds {
			return nil
		}
		var value any
		return errors.Join(err, v.Eval(seen, &value), fmt.Errorf("it is not true that %s, with %#v", condition, value))
	})
}

// sees waits for some visible element that matches selector to hold a text.
func (v visitor) sees(selector, text string) {
	v.t.Helper()
	v.awaits(fmt.Sprintf("%s.includes(%q)", browser.TextOf(selector), text), browser.TextOf(selector))
}

// finds waits for a JavaScript condition to hold.
func (v visitor) finds(condition string) {
	v.t.Helper()
	v.awaits(condition, "location.href")
}

// keepsToasts stops toasts from fading, since a busy machine could miss one.
func (v visitor) keepsToasts() {
	v.t.Helper()
	v.does(v.Eval(`void new MutationObserver((changes) => {
		for (const { addedNodes } of changes) for (const toast of addedNodes) toast.remove = () => {};
	}).observe(document.getElementById("toasts"), { childList: true })`, nil))
}

func (v visitor) seesNo(selector string) {
	v.t.Helper()
	v.finds(fmt.Sprintf("![...document.querySelectorAll(%q)].some(e => e.checkVisibility())", selector))
}

// clicks clicks each thing in turn, once it shows.
func (v visitor) clicks(selectors ...string) {
	v.t.Helper()
	for _, selector := range selectors {
		v.does(v.Click(selector))
	}
}

// runner is the name and the cell of the page's own runner, in JavaScript.
const runner = `({...document.getElementById("board")?.dataset})`

// plays waits for the board to have a runner of that name.
func (v visitor) plays(name string) {
	v.t.Helper()
	v.awaits(fmt.Sprintf("%s.name == %q", runner, name), runner)
}

// runsTo steers until the runner is in a column.
func (v visitor) runsTo(column int, steer func() error) {
	v.t.Helper()
	lantest.Eventually(v.t, func() error {
		v.does(steer())
		if there, err := v.soon(fmt.Sprintf("%s.x == %d", runner, column)); !there {
			_, x, _, lost := v.Runner()
			return errors.Join(err, lost, fmt.Errorf("the runner is in column %d, not %d", x, column))
		}
		return nil
	})
}

func (v visitor) key(code string) func() error {
	return func() error { return v.Press(code) }
}

// score reads the player's own score, or -1 while the page shows none.
func (v visitor) score() int {
	shown, _ := v.Text("#own-score")
	score, err := strconv.Atoi(regexp.MustCompile(`^\d+`).FindString(shown))
	if err != nil {
		return -1
	}
	return score
}

// scores runs up and down the corridor until it has another point, and returns the new score.
func (v visitor) scores() int {
	v.t.Helper()
	before := max(v.score(), 0)
	lantest.Eventually(v.t, func() error {
		if v.score() > before {
			return nil
		}
		v.runsTo(leftEnd, v.key("ArrowLeft"))
		v.runsTo(rightEnd, v.key("ArrowRight"))
		return errors.New("no pigeon was caught")
	})
	return v.score()
}

// stillHas checks that Ola is back with her points, and that no twin of hers is.
func (v visitor) stillHas(score int) {
	v.t.Helper()
	const name = "Ola"
	v.plays(name)
	v.finds(fmt.Sprintf(`parseInt(document.getElementById("own-score").textContent) >= %d`, score))
	if names, err := v.Text("#scores .name"); err != nil || strings.Count(names, name) != 1 {
		v.t.Fatalf("the scoreboard has %q (%v), want %s once", names, err, name)
	}
}
