package browser

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"maze/internal/rig/lan"
)

// ErrNoWebKit means that this machine lacks Debian's webkit2gtk-driver, xvfb or curl.
var ErrNoWebKit = errors.New("no WebKitWebDriver, MiniBrowser, xvfb-run or curl")

// A WebKit is one window of WebKitGTK, the nearest thing to Safari here. It is driven by
// WebDriver, on the loopback of its own host, which curl reaches there.
type WebKit struct {
	host    *lan.Host
	driver  *exec.Cmd
	session string // its path
}

// StartWebKit runs one on host, with its files in the folder home.
func StartWebKit(host *lan.Host, home string) (*WebKit, error) {
	programs, _ := filepath.Glob("/usr/lib/*/webkit2gtk-*/MiniBrowser") // the pattern is valid
	for _, tool := range []string{"WebKitWebDriver", "xvfb-run", "curl"} {
		if _, err := exec.LookPath(tool); err != nil || len(programs) == 0 {
			return nil, ErrNoWebKit
		}
	}
	w := &WebKit{host: host, driver: host.Command("xvfb-run", "--auto-servernum", "WebKitWebDriver", "--port=4444")}
	w.driver.Env = append(os.Environ(), "HOME="+home, "TMPDIR="+home, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "no_proxy=*", "NO_AT_BRIDGE=1")
	w.driver.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := w.driver.Start(); err != nil {
		return nil, err
	}
	var session struct {
		ID string `json:"sessionId"`
	}
	const wishes = `{"capabilities": {"alwaysMatch": {"timeouts": {"script": 120000},
		"webkitgtk:browserOptions": {"binary": %q, "args": ["--automation"]}}}}`
	if err := w.post("/session", fmt.Appendf(nil, wishes, programs[0]), &session); err != nil {
		w.Close()
		return nil, err
	}
	w.session = "/session/" + session.ID
	return w, nil
}

// Close ends the browser, its driver and its screen.
func (w *WebKit) Close() {
	_, _ = syscall.Kill(-w.driver.Process.Pid, syscall.SIGTERM), w.driver.Wait() // they may have ended already
}

// Go loads a page. It can return before the page's script has run.
func (w *WebKit) Go(url string) error {
	return w.post(w.session+"/url", fmt.Appendf(nil, `{"url": %q}`, url), nil)
}

// Eval is Tab.Eval.
func (w *WebKit) Eval(expression string, result any) error {
	script, _ := json.Marshal("return " + expression) // it takes any string
	return w.post(w.session+"/execute/sync", fmt.Appendf(nil, `{"script": %s, "args": []}`, script), result)
}

func (w *WebKit) post(path string, body []byte, result any) error {
	curl := w.host.Command("curl", "--silent", "--noproxy", "*", "--fail-with-body", "--max-time", "150",
		"--retry-connrefused", "--retry-delay", "1", "--retry", map[bool]string{true: "30", false: "0"}[w.session == ""],
		"--json", "@-", "http://127.0.0.1:4444"+path)
	curl.Stdin = bytes.NewReader(body)
	answer, err := curl.Output()
	if err != nil {
		return fmt.Errorf("WebKit: %w: %s", err, answer)
	}
	return json.Unmarshal(answer, &struct {
		Value any `json:"value"`
	}{result})
}
