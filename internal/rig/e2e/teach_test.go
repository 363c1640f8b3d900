//go:build linux

package e2e

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
	"maze/internal/rig/pageclient"
	"maze/session/view"
	"maze/ui/web/pagewire"
)

// An account is a teacher's, on the host that the test runs on.
type account struct {
	t    *testing.T
	home string
}

func newAccount(t *testing.T) account {
	a := account{t, t.TempDir()}
	for name, content := range map[string]string{
		"7b.csv": "Zoe Quill\nAnn Lee\n", "xdg-open": "#!/bin/sh\necho \"$1\" >>opened\n",
	} {
		lantest.Must(t, os.WriteFile(filepath.Join(a.home, name), []byte(content), 0o700))
	}
	return a
}

// start runs maze, whose output goes to the file log.
func (a account) start(log string, args ...string) *exec.Cmd {
	out, err := os.Create(filepath.Join(a.home, log))
	lantest.Must(a.t, err)
	defer out.Close() //nolint:errcheck // the child has its own
	cmd := exec.Command(binary, args...)
	cmd.Dir, cmd.Stdout = a.home, out
	cmd.Env = append(cmd.Environ(), "HOME="+a.home, "XDG_CONFIG_HOME="+a.home, "PATH="+a.home)
	return lantest.Start(a.t, cmd)
}

// awaitText returns the last group of a pattern, once read gives a match.
func awaitText(t *testing.T, pattern string, read func() string) (found string) {
	t.Helper()
	lantest.Eventually(t, func() error {
		text := read()
		groups := regexp.MustCompile(pattern).FindStringSubmatch(text)
		if groups == nil {
			return fmt.Errorf("no %s in %s", pattern, text)
		}
		found = groups[len(groups)-1]
		return nil
	})
	return found
}

func (a account) awaitFile(name, pattern string) string {
	a.t.Helper()
	return awaitText(a.t, pattern, func() string {
		data, _ := os.ReadFile(filepath.Join(a.home, name)) // it may not be there yet
		return string(data)
	})
}

// A teachersTab is the teacher's page in a browser.
type teachersTab struct {
	t      *testing.T
	origin string
	client http.Client
}

func (a account) openTab(log string) *teachersTab {
	address := a.awaitFile(log, `(http://localhost:\d+/teach\S*)\n`)
	origin, path, _ := strings.Cut(address, "/teach")
	jar, _ := cookiejar.New(nil) // it has no options to refuse
	tab := &teachersTab{a.t, origin, http.Client{Jar: jar, Transport: &http.Transport{}}}
	tab.send(http.MethodGet, "/teach"+path, "")
	return tab
}

// send returns the address at which the browser ends, and what it shows there.
func (tab *teachersTab) send(method, path, names string) (address, page string) {
	tab.t.Helper()
	form := "--cut\r\nContent-Disposition: form-data; name=\"names\"\r\n\r\n" + names + "\r\n--cut--\r\n"
	request, err := http.NewRequest(method, tab.origin+path, strings.NewReader(form))
	lantest.Must(tab.t, err)
	request.Header.Set("Content-Type", "multipart/form-data; boundary=cut")
	request.Header.Set("Accept", "text/html")
	reply, err := tab.client.Do(request)
	lantest.Must(tab.t, err)
	defer reply.Body.Close() //nolint:errcheck // it is only read
	body, err := io.ReadAll(reply.Body)
	if err != nil || reply.StatusCode != http.StatusOK {
		tab.t.Fatalf("%s: %s, %v\n%s", path, reply.Status, err, body)
	}
	return reply.Request.URL.String(), string(body)
}

func (tab *teachersTab) post(path string) (address string) {
	tab.t.Helper()
	address, _ = tab.send(http.MethodPost, path, "")
	return address
}

func (tab *teachersTab) sees(pattern string) string {
	tab.t.Helper()
	return awaitText(tab.t, pattern, func() string {
		_, page := tab.send(http.MethodGet, "/teach", "")
		return page
	})
}

// playsAs has a tablet pick a name and catch one pigeon.
func playsAs(t *testing.T, name, address, passcode string) *pageclient.Client {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), scriptPatience)
	defer cancel()
	tablet, err := pageclient.Dial(ctx, address, pagewire.Hello{Passcode: passcode}, nil)
	lantest.Must(t, err)
	t.Cleanup(tablet.Close)
	ask := func(order pagewire.Order, answered func(pageclient.State) bool) pageclient.State {
		_, err := tablet.Command(pagewire.Command{Order: &order})
		lantest.Must(t, err)
		state, err := tablet.Wait(ctx, answered)
		lantest.Must(t, err)
		return state
	}
	class := ask(pagewire.Order{Verb: view.AskForClass}, func(s pageclient.State) bool { return len(s.Replies) > 0 }).Replies[0].Class
	pupil := class[slices.IndexFunc(class, func(p pagewire.Pupil) bool { return p.Name == name })]
	ask(pagewire.Order{Verb: view.Pick, Pupil: pupil.ID, Name: "iPad"}, func(s pageclient.State) bool { return s.You.Name == name })
	go func() { _ = tablet.Run(ctx, pageclient.Chase) }() // Wait has its error
	_, err = tablet.Wait(ctx, func(s pageclient.State) bool { return s.Score() > 0 })
	lantest.Must(t, err)
	return tablet
}

func (tab *teachersTab) hasPupil(name string) *pageclient.Client {
	tab.t.Helper()
	tablet := playsAs(tab.t, name, tab.sees(`Pupils join at</dt><dd>(http[^<]+)`), tab.sees(`Passcode</dt><dd>(\d{6})<`))
	tab.sees(`(?s)<bdi>` + name + `</bdi>\s*<small class="here">iPad`)
	return tablet
}

func TestTwoLessonsThroughTheTeachersPage(t *testing.T) {
	t.Parallel()
	lantest.Run(t, 1, func(*lan.LAN) {
		teacher, flags := newAccount(t), []string{"teach", "--start", "--round=0", "--map", corridor(t)}
		first := teacher.start("first", append(flags, "--class=7b.csv")...)
		tab := teacher.openTab("first")
		lantest.Must(t, teacher.start("second", "teach").Wait())
		teacher.awaitFile("opened", `^(`+tab.origin+`/teach\S+\n){2}$`)

		tablet := tab.hasPupil("Ann Lee")
		projector := tab.sees(`href="(http://localhost:\d+/watch)`)
		list, _ := tab.send(http.MethodPost, "/teach/lists?name=8a", "Max Roy\nDi Ng\n")
		tab.post(strings.TrimPrefix(list, tab.origin) + "&keep=0&keep=1")
		next := tab.post("/teach/start?class=2&end=1")
		_, over := tablet.Wait(t.Context(), func(pageclient.State) bool { return false })
		tab.hasPupil("Di Ng")
		tab.post("/teach/quit")
		lantest.Must(t, first.Wait(), teacher.start("marks", "marks", "--json").Wait())

		if next != projector || over == nil {
			t.Errorf("the projector went from %s to %s, and the first tablet ended with %v", projector, next, over)
		}
		const absent, scored = `","points":\[null\],"total":0`, `","points":\[[1-9]\d*\]`
		teacher.awaitFile("marks", `"class":"7b".*"ended":true.*Zoe Quill`+absent+`.*Ann Lee`+scored+`.*"class":"8a".*"ended":true.*Max Roy`+absent+`.*Di Ng`+scored)
		if saved, _ := filepath.Glob(filepath.Join(teacher.home, "maze", "games", "*.json")); len(saved) > 0 {
			t.Errorf("lessons that are over are still saved: %v", saved)
		}
	})
}

func TestOwnerWhoCrashedCatchesUpByWatching(t *testing.T) {
	t.Parallel()
	lantest.Run(t, 1, func(*lan.LAN) {
		teacher, pupil := newAccount(t), newAccount(t)
		server := teacher.start("log", "serve", "--class=7b.csv", "--totals=totals.csv", "--start", "--round=10s", "--map", corridor(t))
		passcode := teacher.awaitFile("log", `Passcode: (\d{6})\n`)
		pupil.start("feed", "watch", "--json", "--passcode", passcode, "--totals=totals.csv")
		pupil.awaitFile("feed", `"host"`)
		playsAs(t, "Ann Lee", teacher.awaitFile("log", `Browsers join at (\S+)\n`), passcode)
		lantest.Must(t, server.Process.Kill())
		points := pupil.awaitFile("totals.csv", `round 1\r\nAnn Lee,,([1-9]\d*),1,`)

		teacher.start("feed", "watch", "--json")

		teacher.awaitFile("totals.csv", `round 1\r\nZoe Quill,,,,\r\nAnn Lee,,`+points+`,1,`)
	})
}

func TestPupilWhoStandsInStoresNoGameWithAClass(t *testing.T) {
	t.Parallel()
	l, home := lantest.New(t, 2), newAccount(t).home
	teacher := sitAt(t, l.Host(1).Command(binary, "serve", "--class=7b.csv", "--passcode=owl"), "teacher", home)
	teacher.sees("Serving")
	ann := sit(t, l.Host(2), "Ann Lee", "join", "10.77.0.1", "--passcode=owl")
	teacher.sees("Ann Lee")

	teacher.types("\x03") // Ctrl-C hands the game over
	ann.types("p")
	time.Sleep(saveTime)

	ann.sees("Round 1")
	stored := func(home string) int {
		saved, _ := filepath.Glob(filepath.Join(home, "maze", "games", "*.json"))
		return len(saved)
	}
	if stored(home) != 1 || stored(ann.home) != 0 {
		t.Errorf("the teacher has %d saved games, and Ann %d", stored(home), stored(ann.home))
	}
}

func TestLessonThatTheGradebookRefusedIsBroughtInFromTheTeachersPage(t *testing.T) {
	t.Parallel()
	lantest.Run(t, 1, func(*lan.LAN) {
		teacher := newAccount(t)
		teacher.start("log", "teach", "--class=7b.csv", "--start", "--round=0", "--map", corridor(t))
		tab, book := teacher.openTab("log"), filepath.Join(teacher.home, "maze", "gradebook.sqlite")
		address, passcode := tab.sees(`Pupils join at</dt><dd>(http[^<]+)`), tab.sees(`Passcode</dt><dd>(\d{6})<`)
		lantest.Must(t, os.Rename(book, book+".away"), os.Mkdir(book, 0o700))
		playsAs(t, "Ann Lee", address, passcode)
		refused, err := tab.client.Post(tab.origin+"/teach/lessons/1/end", "", nil)
		lantest.Must(t, err)
		lantest.Must(t, refused.Body.Close(), os.Remove(book), os.Rename(book+".away", book))

		tab.sees(`A lesson was cut short`)
		tab.post("/teach/resume")
		tab.post("/teach/lessons/1/end")

		teacher.awaitMarks(`"name":"Ann Lee","points":\[[1-9]`)
	})
}
