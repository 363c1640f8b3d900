package web

import (
	"net/http"
	"time"

	"maze/internal/message"
	"maze/ui/words"
)

// languageKey names both the query that chooses a language and the cookie that remembers it.
const languageKey = "lang"

// languageOf returns the language that a visitor has chosen, or else their browser's.
func languageOf(r *http.Request) words.Language {
	if chosen, ok := words.Find(r.URL.Query().Get(languageKey)); ok {
		return chosen
	}
	if cookie, err := r.Cookie(languageKey); err == nil {
		return words.First(cookie.Value)
	}
	return words.Accepted(r.Header.Get("Accept-Language"))
}

func rememberLanguage(w http.ResponseWriter, r *http.Request) {
	const year = 365 * 24 * time.Hour
	if chosen, ok := words.Find(r.URL.Query().Get(languageKey)); ok {
		http.SetCookie(w, &http.Cookie{
			Name: languageKey, Value: chosen.Code(), Path: "/", MaxAge: int(year.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode,
		})
	}
}

// refuse is http.Error in the visitor's language.
func refuse(w http.ResponseWriter, r *http.Request, status int, text message.Text, args ...any) {
	http.Error(w, languageOf(r).T(text, args...), status)
}
