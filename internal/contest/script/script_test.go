package script

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"maze/maps"
	"maze/session/match"
	"maze/session/view"
)

func TestFunctionIsToldFromAProgramThatReadsLines(t *testing.T) {
	for _, c := range []struct {
		file, source string
		function     bool
	}{
		{"a.py", "def move(game): return 'up'", true},
		{"A.PY", "\ufeffdef move(game):\r\n  pass # no input() or stdin here", true},
		{"a.py", "def move(s): pass\nfor line in sys.stdin: move(line)", false},
		{"a.py", "def move(game): print('it gets close')", true},
		{"a.py", "class A:\n  def move(self): pass", false},
		{"a.py", "def movement(): pass", false},
		{"a.js", "export default function move(game) {}", true},
		{"a.mjs", "const move = (game) => 'up'", true},
		{"a.js", "function move(s) {}\nprocess.stdin.on('data', move)", false},
		{"a.rb", "def move(game) end", false},
	} {
		if got := Args(c.file, c.source) != nil; got != c.function {
			t.Errorf("%q: got %v", c.source, got)
		}
	}
}

const (
	moment = `"time_ms":0,"round":1,"phase":"play","you":"ann","mode":"carry","left_ms":1500,"pigeons":[{"x":3,"y":2},{"x":2,"y":1}],` +
		`"players":[{"name":"bob","x":3,"y":1,"score":4},{"name":"ann","x":1,"y":1,"score":2,"carrying":true}],"lofts":[{"x":3,"y":2,"owner":"ann"}]`
	first = `{` + moment + `,"step":1,"seed":7,"level":"plan","map":["#####","#   #","### #","#####"]}`
	next  = `{` + moment + `,"step":2}`
)

// play gives lines to a program in its runtime, and returns the output.
func play(t *testing.T, file, source string, flags []string, lines ...string) []string {
	t.Helper()
	interpreter := map[string]string{".py": "python3", ".js": "node"}[filepath.Ext(file)]
	if _, err := exec.LookPath(interpreter); err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	path := filepath.Join(t.TempDir(), file)
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(interpreter, append(Args(path, source), flags...)...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(strings.Join(lines, "\n")+"\n"), t.Output()
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(out)), "\n")
}

func replies(t *testing.T, file, source string, lines ...string) (all []Reply) {
	t.Helper()
	for _, line := range play(t, file, source, nil, lines...) {
		reply, err := ParseReply([]byte(line))
		if err != nil {
			t.Fatal(err, line)
		}
		all = append(all, reply)
	}
	return all
}

func TestBothLanguagesSeeOneGame(t *testing.T) {
	t.Parallel()
	want := Reply{
		Move: "right", Printed: "(2, 1) (3, 2) bob 1.5 carry\n  #", Looked: new(3),
		Marks: []Mark{{3, 1, "red"}, {1, 1, "red"}, {2, 1, "blue"}},
	}
	for file, source := range map[string]string{
		"a.py": `def move(game):
    print(game.pigeon, game.home, game.rivals[0].name, game.time_left, game.mode)
    print("  #")
    game.mark(game.neighbours(game.pigeon), "red")
    game.mark(game.next_cell("right"))
    if game.me.carrying and not game.can_go("down"):
        return game.way_to(game.pigeon).upper()`,
		"a.js": `function move(game) {
  console.log(String(game.pigeon), String(game.home), game.rivals[0].name, game.timeLeft, game.mode);
  console.log("  #");
  game.mark(game.neighbours(game.pigeon), "red");
  game.mark(game.nextCell("right"));
  if (game.me.carrying && !game.canGo("down") && game.nextCell("right") === game.pigeon) return game.wayTo(game.pigeon);
}`,
	} {
		if got := replies(t, file, source, first)[0]; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", file, got, got.Error)
		}
	}
}

func TestSeedBeginsTheSameGameAgain(t *testing.T) {
	t.Parallel()
	for file, source := range map[string]string{
		"a.py": "import random\nseen = [random.random()]\ndef move(game):\n  seen.append(random.random())\n  print(seen)",
		"a.js": "const seen = [Math.random()]\nfunction move() { seen.push(Math.random()); console.log(seen) }",
	} {
		r := replies(t, file, source, first, next, first, strings.Replace(first, `"seed":7`, `"seed":8`, 1))

		if r[0].Printed != r[2].Printed || r[0].Printed == r[3].Printed || strings.Count(r[1].Printed, ",") != 2 {
			t.Errorf("%s: got %+v", file, r)
		}
	}
}

func TestErrorPointsToItsLine(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		file, source, kind string
		line               int
		trace              string
	}{
		{"a.py", "def move(game):\n  x = 1\n  return nope", "NameError", 3, "return nope"},
		{"a.py", "def move(game):\n  if 1\n    pass", "SyntaxError", 2, "    if 1\n        ^"},
		{"a.py", "\ndef move(game):\n  return 'north'", "BadAnswer", 2, "'north'"},
		{"a.py", "def move(game):\n  game.can_go('north')", "ValueError", 2, "'north'"},
		{"a.js", "function move(game) {\n\n  return nope;\n}", "ReferenceError", 3, "  return nope;\n  ^"},
		{"a.js", "function move(game) {\n  let 1;\n}", "SyntaxError", 2, "  let 1;\n      ^"},
		{"a.js", "\nfunction move(game) {\n  return 7;\n}", "BadAnswer", 2, "returned 7"},
	} {
		t.Run(c.file+c.kind, func(t *testing.T) {
			t.Parallel()
			got := replies(t, c.file, c.source, first)[0].Error

			if got == nil || got.Kind != c.kind || got.Line != c.line || got.File != c.file || !strings.Contains(got.Trace, c.trace) {
				t.Errorf("got %#v", got)
			}
		})
	}
}

func TestLiveProgramIsAskedOnceInEachCell(t *testing.T) {
	t.Parallel()
	still := `{` + moment + `}`
	moved := strings.Replace(still, `"x":1,"y":1`, `"x":2,"y":1`, 1)
	later := strings.Replace(moved, `"time_ms":0`, `"time_ms":200`, 1)
	for file, source := range map[string]string{"a.py": "def move(game): return 'up'", "a.js": "function move() { return 'up' }"} {
		if got := strings.Join(play(t, file, source, []string{LiveFlag}, still, still, moved, later), " "); got != "up pass up up" {
			t.Errorf("%s: got %s", file, got)
		}
	}
}

func TestBothLanguagesHaveTheColoursOfARecording(t *testing.T) {
	t.Parallel()
	for file, source := range map[string]string{"a.py": "def move(game): game.mark(game.pigeon, 'plaid')", "a.js": "function move(game) { game.mark(game.pigeon, 'plaid') }"} {
		got := replies(t, file, source, first)[0].Error
		if want := "is not one of " + strings.Join(match.ColourNames, ", "); got == nil || !strings.HasSuffix(got.Text, want) {
			t.Errorf("%s: got %+v", file, got)
		}
	}
}

func TestHiddenMazeIsNotInTheLine(t *testing.T) {
	maze, _, _ := maps.Read(strings.NewReader("#####\n#...#\n###.#\n#####"), maps.Options{})
	encoder := Encoder{Seed: 7, Level: "wall", Hidden: true}
	var got struct {
		Map, Open []string
		Seed      int
	}

	err := json.Unmarshal(encoder.Line(view.View{Map: maze, Players: []view.Player{{At: maps.Point{X: 3, Y: 1}}}}), &got)

	if err != nil || got.Map != nil || got.Seed != 7 || strings.Join(got.Open, " ") != "down left" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestPrintedTextKeepsItsColumns(t *testing.T) {
	if got := AsPrinted("#  #\r\n\n a\tb\x1b[2J\n"); got != "#  #\n\n a      b[2J" {
		t.Errorf("got %q", got)
	}
}

func FuzzParseReply(f *testing.F) {
	f.Add(`{"move":"up","printed":"a\u001b","marks":[{"x":1,"y":2,"colour":"red"}],"error":{"text":"\u0007","trace":"\u001b"}}`)
	f.Fuzz(func(t *testing.T, line string) {
		r, _ := ParseReply([]byte(line))
		shown := r.Move + r.Printed
		if r.Error != nil {
			shown += r.Error.Error() + r.Error.Trace
		}
		if strings.ContainsFunc(shown, func(c rune) bool { return c < ' ' && c != '\n' }) {
			t.Errorf("%q is not safe to show", shown)
		}
	})
}
