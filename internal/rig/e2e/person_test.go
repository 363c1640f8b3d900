//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/lan/terminal"
)

// A person sits at an 80x24 terminal, and knows only what it shows.
type person struct {
	*terminal.Terminal
	t    *testing.T
	name string
	home string
}

// sit runs maze for a person with a home folder of their own.
func sit(t *testing.T, host *lan.Host, name string, args ...string) *person {
	t.Helper()
	return sitAt(t, host.Command(binary, append(args, "--name", name)...), name, t.TempDir())
}

func sitAt(t *testing.T, cmd *exec.Cmd, name, home string, env ...string) *person {
	t.Helper()
	cmd.Dir = home
	cmd.Env = slices.Concat(cmd.Environ(), []string{"HOME=" + home, "XDG_CONFIG_HOME=" + home}, env)
	term, err := terminal.Start(cmd, 80, 24)
	lantest.Must(t, err)
	t.Cleanup(term.Close)
	return &person{term, t, name, home}
}

// corridor returns a map in which a pigeon has no way round a runner.
func corridor(t *testing.T) string {
	t.Helper()
	path, wall := filepath.Join(t.TempDir(), "corridor.txt"), strings.Repeat("#", 25)+"\n"
	lantest.Must(t, os.WriteFile(path, []byte(wall+"#"+strings.Repeat(" ", 23)+"#\n"+wall), 0o600))
	return path
}

func (p *person) types(keys ...string) {
	p.t.Helper()
	lantest.Must(p.t, p.Type(strings.Join(keys, "")))
}

func (p *person) awaits(what string, ok func(terminal.Screen) bool) {
	p.t.Helper()
	if err := p.Await(lantest.Patience, ok); err != nil {
		p.t.Fatalf("%s waited for %s: %v", p.name, what, err)
	}
}

// sees waits for each pattern in turn.
func (p *person) sees(patterns ...string) {
	p.t.Helper()
	for _, pattern := range patterns {
		re := regexp.MustCompile("(?m)" + pattern)
		p.awaits(pattern, func(s terminal.Screen) bool { return re.MatchString(s.String()) })
	}
}

// seesNo waits for a pattern to go.
func (p *person) seesNo(pattern string) {
	p.t.Helper()
	re := regexp.MustCompile("(?m)" + pattern)
	p.awaits("the end of "+pattern, func(s terminal.Screen) bool { return !re.MatchString(s.String()) })
}

// chooses goes down a menu to a row.
func (p *person) chooses(row string) {
	p.t.Helper()
	chosen := func(s terminal.Screen) string {
		return regexp.MustCompile(`│  › \S+( \S+)*`).FindString(s.String())
	}
	p.awaits("a menu", func(s terminal.Screen) bool { return chosen(s) != "" })
	for range 40 {
		before := chosen(p.Screen())
		if strings.Contains(before, "› "+row) {
			return
		}
		p.types(terminal.Down)
		p.awaits("the next row", func(s terminal.Screen) bool { return chosen(s) != before && chosen(s) != "" })
	}
	p.t.Fatalf("no row %q in:\n%s", row, p.Screen())
}

// escapes closes a dialog. Waiting for that keeps the next key from reading as Alt.
func (p *person) escapes(title string) {
	p.t.Helper()
	p.types(terminal.Escape)
	p.seesNo("─ " + title + " ─")
}

// scoreOf reads a name's score off the scoreboard, or returns -1.
func scoreOf(s terminal.Screen, name string) int {
	row := regexp.MustCompile(`(?m)[›[:alpha:]] ` + regexp.QuoteMeta(name) + `(?: +bot)?(?: +away| +\+1)? +(\d+)$`).FindStringSubmatch(s.String())
	if row == nil {
		return -1
	}
	score, _ := strconv.Atoi(row[1])
	return score
}

func (p *person) seesScore(name string, atLeast int) {
	p.t.Helper()
	p.awaits(fmt.Sprint(name, " to have ", atLeast), func(s terminal.Screen) bool { return scoreOf(s, name) >= atLeast })
}

// timeLeft reads the round's timer.
func (p *person) timeLeft() time.Duration {
	p.t.Helper()
	var match []string
	timer := regexp.MustCompile(`Round 1 +(\d+):(\d\d)$`)
	p.awaits("the timer of round 1", func(s terminal.Screen) bool {
		match = timer.FindStringSubmatch(s.Line(0))
		return match != nil
	})
	minutes, _ := strconv.Atoi(match[1])
	seconds, _ := strconv.Atoi(match[2])
	return time.Duration(60*minutes+seconds) * time.Second
}

// catches runs at the pigeon in the corridor until it scores, and returns the new score.
func (p *person) catches() int {
	p.t.Helper()
	p.seesScore(p.name, 0)
	before := scoreOf(p.Screen(), p.name)
	for end := time.Now().Add(2 * lantest.Patience); time.Now().Before(end); time.Sleep(50 * time.Millisecond) {
		s := p.Screen()
		self, pigeon := s.Find("@"), s.Find("*")
		switch score := scoreOf(s, p.name); {
		case score > max(before, 0):
			p.types(" ")
			return score
		case len(self) == 0 || len(pigeon) == 0:
		case pigeon[0].X < self[0].X:
			p.types("a")
		default:
			p.types("d")
		}
	}
	p.t.Fatalf("%s caught nothing:\n%s", p.name, p.Screen())
	return 0
}

// runsTo runs to the left or the right end of the corridor.
func (p *person) runsTo(key string) {
	p.t.Helper()
	p.sees("@")
	p.types(key)
	p.sees(map[string]string{"a": "[█▒#]@", "d": "@.[█▒#]"}[key])
}

func (p *person) ends() {
	p.t.Helper()
	lantest.Must(p.t, p.Wait(lantest.Patience))
}
