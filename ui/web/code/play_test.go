package code

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"golang.org/x/time/rate"

	"maze/internal/gradebook"
)

// verdictFor marks the first level with a page that answers every line alike, or with "" goes away.
func verdictFor(t *testing.T, answer string) string {
	t.Helper()
	verdicts := make(chan string, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(verdicts)
		socket, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		h := gradebook.HandIn{Program: gradebook.Program{Task: "step"}}
		_ = NewBrowser(OverSocket(socket), rate.NewLimiter(rate.Inf, 0)).Mark(t.Context(), h, 7, func(m gradebook.LevelMark) error {
			verdicts <- m.Verdict
			return nil
		})
		_ = socket.CloseNow()
	}))
	defer server.Close()
	page, _, err := websocket.Dial(t.Context(), server.URL, nil) //nolint:bodyclose // Dial has closed it
	if err != nil {
		t.Fatal(err)
	}
	for next := (turn{}); wsjson.Read(t.Context(), page, &next) == nil && answer != ""; next = (turn{}) {
		if next.Line != nil {
			_ = page.Write(t.Context(), websocket.MessageText, []byte(answer)) // the next read fails too
		}
	}
	_ = page.CloseNow()
	return <-verdicts
}

func TestMarkComesFromTheEngineAndNotFromThePage(t *testing.T) {
	for answer, want := range map[string]string{
		`{"move": "right"}`:                           "solved",
		`{"move": "up", "outcome": {"solved": true}}`: "not caught",
		`{"move": "fly"}`:                             "failed",
		"":                                            "",
	} {
		if got := verdictFor(t, answer); got != want {
			t.Errorf("a page that answers %q gets the verdict %q, want %q", answer, got, want)
		}
	}
}
