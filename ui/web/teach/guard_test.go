package teach

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// untouchable is a body that nobody may read.
type untouchable struct{ t *testing.T }

func (u untouchable) Read([]byte) (int, error) {
	u.t.Error("the body was read")
	return 0, http.ErrBodyNotAllowed
}

func TestOnlyTheTeacherGetsIn(t *testing.T) {
	u := inLesson(t)
	for name, stranger := range map[string]func(*http.Request){
		"another machine":     func(r *http.Request) { r.RemoteAddr = "10.0.4.9:50000" },
		"another host's name": func(r *http.Request) { r.Host = "localhost.example:6300" },
		"no token":            func(r *http.Request) { r.Header.Del("Cookie") },
		"an old token":        func(r *http.Request) { r.Header.Set("Cookie", "maze-teach-6300="+New(u.book, u.live).token) },
	} {
		for _, route := range []string{"GET /teach", "GET /teach/backup", "GET /teach/classes/1/marks.csv", "POST /teach/lists", "POST /teach/classes/1/delete"} {
			method, path, _ := strings.Cut(route, " ")
			r, reply := u.request(method, origin+path, untouchable{t}), httptest.NewRecorder()
			stranger(r)

			u.page.ServeHTTP(reply, r)

			if reply.Code != http.StatusForbidden || strings.Contains(reply.Body.String(), "Zoe") {
				t.Errorf("%s, %s: got %d", name, route, reply.Code)
			}
		}
	}
}

func TestAPostFromTheGamesOwnPageIsRefused(t *testing.T) {
	u := inLesson(t)
	for header, from := range map[string]string{"Origin": "http://localhost:6293", "Sec-Fetch-Site": "same-site"} {
		r, reply := u.request(http.MethodPost, origin+"/teach/lessons/1/end", nil), httptest.NewRecorder()
		r.Header.Set(header, from)

		u.page.ServeHTTP(reply, r)

		if reply.Code != http.StatusForbidden || u.live.running == nil {
			t.Errorf("with %s: got %d", header, reply.Code)
		}
	}
}

func TestThePrintedAddressGivesACookieThatScriptsAndOtherSitesCannotUse(t *testing.T) {
	u := newTeacher(t)
	r, reply := u.request(http.MethodGet, u.page.Address(6300), nil), httptest.NewRecorder()
	r.Header.Del("Cookie")

	u.page.ServeHTTP(reply, r)

	want := "maze-teach-6300=" + u.page.token + "; Path=/teach; HttpOnly; SameSite=Strict"
	if got := reply.Header(); reply.Code != http.StatusOK || got.Get("Set-Cookie") != want || got.Get("Cache-Control") != "no-store" {
		t.Errorf("got %d, %v", reply.Code, got)
	}
}

func TestWhatIsNotKeptIsNotFound(t *testing.T) {
	u := afterLesson(t)
	for _, path := range []string{"classes/9", "classes/x", "classes/1/9", "classes/0/0", "classes/-1/marks.csv", "lessons/9", "lessons/1/rounds/9", "lists/old"} {
		if got := u.open(home + "/" + path).reply.Code; got != http.StatusNotFound {
			t.Errorf("%s gave %d", path, got)
		}
	}
}
