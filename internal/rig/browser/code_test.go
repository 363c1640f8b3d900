//go:build linux

package browser_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"maze/internal/rig/browser"
	"maze/internal/rig/lan/lantest"
	"maze/ui/web/code/libraries"
)

const (
	codeSeed = "7"
	// listener is the test's own, on host 3. It prints the first line of whatever reaches it.
	listener       = "10.77.0.3:8000"
	listenerScript = `
import socket
server = socket.create_server(("10.77.0.3", 8000))
print("ready", flush=True)
while True:
    client, _ = server.accept()
    print(client.recv(999).split(b" HTTP")[0].decode(), flush=True)
    client.close()`
)

// A window is a Chromium's or a WebKit's.
type window interface {
	Go(url string) error
	Eval(expression string, result any) error
}

// A coder is someone at a window, with the habits of testdata/coder.js.
type coder struct {
	window
	t *testing.T
}

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	lantest.Must(t, err)
	return string(text)
}

func (c coder) opens(address string) {
	c.t.Helper()
	lantest.Must(c.t, c.Go(address))
	lantest.Must(c.t, c.Eval("void (() => {"+readText(c.t, "testdata/coder.js")+"})()", nil))
}

func (c coder) does(habit string, args ...string) (result string) {
	c.t.Helper()
	list, err := json.Marshal(append([]string{}, args...))
	lantest.Must(c.t, err, c.Eval(fmt.Sprintf(`coder.%s(...%s).then((result) => result ?? "")`, habit, list), &result))
	return result
}

// runs runs a program, and wants some words in the outcome.
func (c coder) runs(task, language, source, want string) {
	c.t.Helper()
	if got := c.does("run", task, language, source); !strings.Contains(strings.ToLower(got), strings.ToLower(want)) {
		c.t.Errorf("in %s, %.40q gives %q, want %q", task, source, got, want)
	}
}

// A marked is what "maze levels --json" or "maze match --json" prints.
type marked struct {
	Players []struct {
		Name        string
		Score, Rank int
		Missing     bool
		Levels      []struct {
			Level, Result string
			Solved        bool
		}
	}
}

func (r *room) marks(args ...string) (m marked) {
	r.t.Helper()
	out, err := r.command(1, append(args, "--json", "--seed", codeSeed, "--timeout", "20s")...).Output()
	lantest.Must(r.t, err, json.Unmarshal(out, &m))
	return m
}

// A repeat is a run whose outcome the command line has given.
type repeat struct{ task, language, source, want string }

func (r *room) repeats() (all []repeat) {
	r.t.Helper()
	programs := map[string]repeat{
		"unit": {language: "python", source: readText(r.t, "../../../docs/bots/solutions.py")},
		"py":   {language: "python", source: "import random\ndef move(game):\n    raise ValueError(random.random())\n"},
		"js":   {language: "javascript", source: "function move(game) {\n  throw new Error(Math.random());\n}\n"},
	}
	files := []string{r.file("unit.py", programs["unit"].source), r.file("py.py", programs["py"].source), r.file("js.js", programs["js"].source)}
	for _, player := range r.marks(append([]string{"levels"}, files...)...).Players {
		for _, l := range player.Levels {
			p := programs[player.Name]
			if _, luck, failed := strings.Cut(l.Result, "Error: "); failed && l.Level == "step" {
				all = append(all, repeat{l.Level, p.language, p.source, "Error: " + luck})
			} else if l.Solved && slices.Contains([]string{"wall", "explore", "astar"}, l.Level) { // one for each of its methods
				all = append(all, repeat{l.Level, p.language, p.source, l.Result})
			}
		}
	}
	chaser := readText(r.t, "../../../docs/bots/chaser.py")
	for _, p := range r.marks("match", r.file("you.py", chaser), "easy", "normal", "hard").Players {
		if p.Name == "you" {
			all = append(all, repeat{"match", "python", chaser, fmt.Sprintf("Place %d of 4. Pigeons caught: %d.", p.Rank, p.Score)})
		}
	}
	if want := 3 + 2 + 1; len(all) != want {
		r.t.Fatalf("the command line gave %d results, want %d: %v", len(all), want, all)
	}
	return all
}

// TestCodingLesson is one test, since a game, a browser and Python are each slow to start.
func TestCodingLesson(t *testing.T) {
	if libraries.Version() == "" {
		lantest.Unavailable(t, errors.New("Pyodide is missing; run "+libraries.Command))
	}
	r := newRoom(t)
	projector, teachersPage := r.teach()
	codePage := site + "/code?seed=" + codeSeed
	passcode := projector.passcode("")
	withPasscode := codePage + "#passcode=" + passcode
	lantest.Must(t, projector.Go("about:blank"))
	teacher, err := url.Parse(teachersPage)
	lantest.Must(t, err)
	grid := "http://" + teacher.Host + "/teach/programs/1?" + teacher.RawQuery
	addressed := strings.NewReplacer("LISTENER", listener, "TEACHER", teacher.Host)

	listening := r.Host(3).Command("python3", "-c", listenerScript)
	output, err := listening.StdoutPipe()
	lantest.Must(t, err)
	lantest.Start(t, listening)
	heard := bufio.NewScanner(output)
	heard.Scan()
	repeats := r.repeats()

	lesson := func(c coder, name, row string) {
		c.opens(withPasscode)
		c.does("pick", name)
		for _, p := range repeats {
			c.runs(p.task, p.language, p.source, p.want)
		}
		c.runs("field", "python", "def move(game):\n    x = 1\n    return right\n", "Line 3: This name has no value")
		c.runs("field", "javascript", "function move(game) {\n  let x;\n  return right;\n}\n", "Line 3: This name has no value")
		c.runs("field", "javascript", "function move(game) {\n  let x;\n  return );\n\n}\n", "Line 3: This cannot be read")
		c.runs("field", "javascript", "function move(game) { return 'up' }", "not solved")
		c.does("handIn")
		c.runs("step", "javascript", addressed.Replace(readText(c.t, "testdata/prying.js")), "solved in 1 step")
		c.does("handIn")
		c.runs("corridor", "python", addressed.Replace(readText(c.t, "testdata/prying.py")), "solved in")
		c.does("handIn")
		c.runs("corner", "python", "def move(game):\n    while True: pass", "Line 2: Your program did not finish")
		c.runs("corner", "python", repeats[0].source+"# "+name, "solved in")
		c.does("handIn")
		c.runs("corner", "javascript", "function move(game) { for (;;); } // "+name, "a loop that never ends")
		c.does("sees", "#saved", "Saved with your teacher")

		c.opens(grid)
		c.does("sees", row+" .task-step", "✓")
		c.does("sees", row+" .task-corridor", "✓")
		c.does("sees", row+" .task-field", "✗")
		_, err := r.Host(1).Run("curl", "--silent", "--noproxy", "*", "http://"+listener+"/first")
		if !heard.Scan() || heard.Text() != "GET /first" {
			c.t.Errorf("the listener first heard %q, and not the test's own request (%v)", heard.Text(), err)
		}
	}

	t.Run("WebKit", func(t *testing.T) {
		webKit, err := browser.StartWebKit(r.Host(1), t.TempDir())
		if errors.Is(err, browser.ErrNoWebKit) {
			lantest.Unavailable(t, err)
		}
		lantest.Must(t, err)
		t.Cleanup(webKit.Close)
		lesson(coder{webKit, t}, "Ada Lund", "#pupil-2")
	})
	t.Run("Chromium", func(t *testing.T) {
		tab, err := r.browsers[1].Open("about:blank", small)
		lantest.Must(t, err)
		defer tab.Close()
		c := coder{tab, t}
		lesson(c, "Ola Berg", "#pupil-1")

		c.opens(codePage)
		c.does("sees", ".cm-content", "for (;;); } // Ola Berg")
		c.does("write", "match", "javascript", `function move(game) { console.log("at", game.me.x); return game.canGo("right") ? "right" : "stop" }`)
		c.does("click", "#live")
		lantest.Must(t, projector.Go(projectorAddress), projector.Click("#next"))
		c.does("sees", "#printed", fmt.Sprint("at ", rightEnd))
		c.does("click", "#stop")
		lantest.Must(t, projector.Click("#referee"), projector.Click("#end"), projector.Go("about:blank"))

		c.does("click", "#change-player")
		c.does("pick", "Cy Moss")
		var shown string
		lantest.Must(t, c.Eval(`document.body.innerText + JSON.stringify(localStorage)`, &shown))
		if strings.Contains(shown, "canGo") || strings.Contains(shown, "Handed in") {
			t.Errorf("the next pupil on the device finds Ola's work: %s", shown)
		}

		class := r.marks("levels", "--class", "7b").Players
		if ola := class[0]; ola.Name != "Ola Berg" || ola.Levels[2].Solved || !ola.Levels[3].Solved || !class[2].Missing {
			t.Errorf("the command line marks the hand-ins as %+v", class)
		}
	})
	t.Run("AStuckProgramIsMarkedOnlyAfterARunAlone", func(t *testing.T) {
		tab, err := r.browsers[1].Open("about:blank", small)
		lantest.Must(t, err)
		defer tab.Close()
		c := coder{tab, t}
		c.opens(withPasscode)
		c.does("sees", "#own-name", "Cy Moss")
		c.does("sees", "#saved", "Saved with your teacher")
		c.does("click", ".cm-content")
		c.does("write", "wall", "javascript", "function move(game) { for (;;); }")
		c.does("handIn")

		c.opens(grid)
		c.does("sees", "#pupil-3 .task-wall", "✗")

		isOther := func(request string) bool { return !regexp.MustCompile(`^ws:.*/3/wall$`).MatchString(request) }
		if runs := slices.DeleteFunc(tab.Requests(), isOther); len(runs) != 2 {
			t.Errorf("it was run as %q", runs)
		}
	})
	t.Run("BehindAProxyWhileTheTeacherIsAway", func(t *testing.T) {
		const source = "function move(game) { return 'right' } // while away"
		r.maze(2, "watch", "10.77.0.1", "--json", "--passcode", passcode)
		r.behindProxy()
		tab, err := r.browsers[3].Open("about:blank", small)
		lantest.Must(t, err)
		c := coder{tab, t}
		c.opens(withPasscode)
		c.does("pick", "Ola Berg")
		c.does("sees", ".cm-content", "canGo")

		lantest.Must(t, r.Host(1).Unplug())
		lantest.Eventually(t, func() error {
			if !slices.ContainsFunc(tab.Requests(), regexp.MustCompile(`//10\.77\.0\.2:.*&n=3$`).MatchString) {
				return errors.New("the page has not moved to host 2")
			}
			return nil
		})
		c.runs("step", "javascript", source, "solved in 1 step")
		lantest.Must(t, r.Host(1).Plug())

		c.does("sees", "#saved", "Saved with your teacher")
		c = coder{projector.Tab, t}
		c.opens(strings.Replace(grid, "/1?", "/1/1?", 1))
		c.does("sees", "#step", "while away")
	})
}
