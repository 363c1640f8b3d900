package teach

import (
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"

	"maze/ui/words"
)

// policy lets a form lead to localhost, since starting a lesson goes on to the projector.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; " +
	"form-action 'self' http://localhost:*; base-uri 'none'; frame-ancestors 'none'"

const languageCookie = "maze-teach-language"

// ServeHTTP turns away all but the teacher, before it reads any of a request's body.
func (p *Page) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	for name, value := range map[string]string{
		"Cache-Control":                "no-store",
		"Content-Security-Policy":      policy,
		"Cross-Origin-Resource-Policy": "same-origin",
		"Referrer-Policy":              "same-origin",
		"X-Content-Type-Options":       "nosniff",
	} {
		w.Header().Set(name, value)
	}
	if !isLocal(r) || new(http.CrossOriginProtection).Check(r) != nil || !p.admit(w, r) {
		l := words.Accepted(r.Header.Get("Accept-Language"))
		http.Error(w, l.T(`This page is only for the teacher. Open it with "maze teach" on the teacher's computer.`), http.StatusForbidden)
		return
	}
	p.routes.ServeHTTP(w, r)
}

// isLocal also checks the host's name, since a web site can point its own at loopback.
func isLocal(r *http.Request) bool {
	from, err := netip.ParseAddrPort(r.RemoteAddr)
	return err == nil && from.Addr().Unmap().IsLoopback() && hostOf(r).Hostname() == "localhost"
}

func hostOf(r *http.Request) *url.URL { return &url.URL{Host: r.Host} }

// admit reports whether a request has the token, and moves one in the address to a cookie.
func (p *Page) admit(w http.ResponseWriter, r *http.Request) bool {
	isToken := func(given string) bool { return subtle.ConstantTimeCompare([]byte(given), []byte(p.token)) == 1 }
	name := "maze-teach-" + hostOf(r).Port() // a browser shares cookies between ports
	if isToken(r.URL.Query().Get("token")) {
		http.SetCookie(w, &http.Cookie{Name: name, Value: p.token, Path: home, HttpOnly: true, SameSite: http.SameSiteStrictMode})
		return true
	}
	cookie, err := r.Cookie(name)
	return err == nil && isToken(cookie.Value)
}

// languageOf returns the language in the address, which it remembers, or the last one, or the browser's.
func languageOf(w http.ResponseWriter, r *http.Request) words.Language {
	const year = 365 * 24 * 60 * 60
	if l, known := words.Find(r.URL.Query().Get("lang")); known {
		http.SetCookie(w, &http.Cookie{Name: languageCookie, Value: l.Code(), Path: home, MaxAge: year, HttpOnly: true, SameSite: http.SameSiteStrictMode})
		return l
	}
	if cookie, err := r.Cookie(languageCookie); err == nil {
		return words.First(cookie.Value)
	}
	return words.Accepted(r.Header.Get("Accept-Language"))
}
