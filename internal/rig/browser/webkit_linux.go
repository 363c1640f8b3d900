package browser

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"maze/internal/rig/lan"
)

// ErrNoWebKit means that this machine lacks Debian's webkit2gtk-driver or xvfb.
var ErrNoWebKit = errors.New("no WebKitWebDriver, MiniBrowser or xvfb-run")

// driverPort is on the loopback of WebKit's own host, so a host runs one WebKit at a time.
const driverPort = "4444"

// relay passes requests from the listener that it inherits to the driver.
var relay = lan.Register("webdriver", func([]string) error {
	listener, err := net.FileListener(os.NewFile(3, "listener"))
	if err != nil {
		return err
	}
	driver := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: "127.0.0.1:" + driverPort})
	driver.Transport = &http.Transport{}
	return (&http.Server{Handler: driver, ReadHeaderTimeout: patience}).Serve(listener)
})

// A webKit is one window of WebKitGTK, the nearest thing to Safari on Linux, driven by WebDriver.
type webKit struct {
	client    http.Client
	processes []*exec.Cmd
	folder    string // of its socket, whose path must be short
	session   string // its path
	prelude   string
	problems  []string
}

// watchProblems stands in for the console, which WebDriver does not show.
const watchProblems = `window.problems = [];
	addEventListener("error", ({ message }) => problems.push(message));
	addEventListener("unhandledrejection", ({ reason }) => problems.push(String(reason)));
	addEventListener("securitypolicyviolation", ({ violatedDirective }) => problems.push(violatedDirective))`

// StartWebKit runs one on host, with its files in the folder home. It has a mouse in place of
// a finger, and runs the scripts in each page only when that is first looked at.
func StartWebKit(host *lan.Host, home string, scripts ...string) (*Tab, error) {
	programs, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser") // the pattern is valid
	for _, tool := range []string{"WebKitWebDriver", "xvfb-run"} {
		if _, err := exec.LookPath(tool); err != nil || len(programs) == 0 {
			return nil, ErrNoWebKit
		}
	}
	w := &webKit{prelude: strings.Join(append([]string{watchProblems}, scripts...), ";\n")}
	driver := host.Command("xvfb-run", "--auto-servernum", "WebKitWebDriver", "--port="+driverPort)
	driver.Env = append(os.Environ(), "HOME="+home, "TMPDIR="+home, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "no_proxy=*", "NO_AT_BRIDGE=1",
		"GST_PLUGIN_SYSTEM_PATH_1_0=", "WEBKIT_DISABLE_DMABUF_RENDERER=1", "GDK_GL=disable") // video and OpenGL are slow to start
	err := errors.Join(w.start(driver), w.reach(host))
	if err == nil {
		err = w.begin(programs[0])
	}
	if err != nil {
		w.Close()
		return nil, err
	}
	return &Tab{w}, nil
}

func (w *webKit) start(cmd *exec.Cmd) error {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return err
	}
	w.processes = append(w.processes, cmd)
	return nil
}

// reach connects the client to the driver, by a Unix socket that a relay on host serves.
func (w *webKit) reach(host *lan.Host) error {
	var err error
	if w.folder, err = os.MkdirTemp("", "maze-webkit"); err != nil {
		return err
	}
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(w.folder, "driver")})
	if err != nil {
		return err
	}
	listener.SetUnlinkOnClose(false)
	file, err := listener.File()
	if err := errors.Join(err, listener.Close()); err != nil {
		return err
	}
	w.client = http.Client{Timeout: 3 * patience, Transport: &http.Transport{DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", listener.Addr().String())
	}}}
	cmd := host.Func(relay)
	cmd.ExtraFiles = []*os.File{file}
	return errors.Join(w.start(cmd), file.Close())
}

// begin opens the window, once the driver listens.
func (w *webKit) begin(program string) error {
	wishes := object{"capabilities": object{"alwaysMatch": object{
		"timeouts":                 object{"script": 2 * patience.Milliseconds()},
		"webkitgtk:browserOptions": object{"binary": program, "args": []string{"--automation"}},
	}}}
	var session struct {
		ID string `json:"sessionId"`
	}
	err := w.post("/session", wishes, &session)
	for end := time.Now().Add(patience); errors.Is(err, errNoDriver) && time.Now().Before(end); time.Sleep(50 * time.Millisecond) {
		err = w.post("/session", wishes, &session)
	}
	w.session = "/session/" + session.ID
	return err
}

// Close ends the browser, its driver and its screen.
func (w *webKit) Close() {
	for _, cmd := range w.processes {
		_, _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM), cmd.Wait() // they may have ended already
	}
	w.processes, _ = nil, os.RemoveAll(w.folder)
}

// Go can return before the page's script has run.
func (w *webKit) Go(url string) error { return w.post("/url", object{"url": url}, nil) }

func (w *webKit) Reload() error { return w.post("/refresh", object{}, nil) }

func (w *webKit) Eval(expression string, result any) error {
	const script = "if (!window.problems) { %s }\nreturn Promise.resolve(%s).then((value) => ({ value, problems: problems.splice(0) }))"
	answer := struct {
		Value    any
		Problems []string
	}{Value: result}
	err := w.post("/execute/sync", object{"script": fmt.Sprintf(script, w.prelude, expression), "args": []string{}}, &answer)
	w.problems = append(w.problems, answer.Problems...)
	return err
}

func (w *webKit) Problems() []string {
	_ = w.Eval("0", nil) // a page that has gone has no more
	return slices.Clone(w.problems)
}

// Requests knows only the present page's, and not its WebSockets.
func (w *webKit) Requests() (urls []string) {
	_ = w.Eval(`performance.getEntriesByType("resource").map(({ name }) => name)`, &urls) // likewise
	return urls
}

// Emulate only sizes the window, which cannot be as narrow as a phone.
func (w *webKit) Emulate(d Device) error {
	var frame struct{ Width, Height int64 }
	if err := w.Eval(`({width: outerWidth - innerWidth, height: outerHeight - innerHeight})`, &frame); err != nil {
		return err
	}
	return w.post("/window/rect", object{"width": d.Width + frame.Width, "height": d.Height + frame.Height}, nil)
}

func (*webKit) Prefer(_, _ string) error { return errors.ErrUnsupported }
func (*webKit) SetTextSize(int64) error  { return errors.ErrUnsupported }
func (*webKit) Throttle(float64) error   { return errors.ErrUnsupported }
func (*webKit) Screenshot(string) error  { return errors.ErrUnsupported } // the driver's command hangs

type object map[string]any

var errNoDriver = errors.New("WebKit's driver does not answer")

// post gives a command of WebDriver, whose path is within the session if there is one.
func (w *webKit) post(path string, body object, result any) error {
	encoded, err := json.Marshal(body)
	if err != nil {
		return err
	}
	reply, err := w.client.Post("http://127.0.0.1:"+driverPort+w.session+path, "application/json", bytes.NewReader(encoded))
	if err != nil {
		return err
	}
	answer, err := io.ReadAll(reply.Body)
	switch err := errors.Join(err, reply.Body.Close()); {
	case err != nil:
		return err
	case reply.StatusCode == http.StatusBadGateway:
		return errNoDriver
	case reply.StatusCode != http.StatusOK:
		return fmt.Errorf("WebKit: %s", answer)
	}
	return json.Unmarshal(answer, &struct{ Value any }{result})
}
