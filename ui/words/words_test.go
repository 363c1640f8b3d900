package words

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"maze/internal/message"
)

func TestCodesAreReadAsSystemsWriteThem(t *testing.T) {
	for code, want := range map[string]string{
		"pl": "pl", "DE": "de", "pt-BR": "pt", "fr_CA.UTF-8": "fr", "zh-Hans-CN": "zh", "C": "en", "": "en", "tlh": "en", "und": "en",
		"pt_BR.UTF-8": "pt", "zh_TW": "zh", "de_CH": "de", "en_GB.UTF-8": "en", "ru": "en", "ca": "en",
	} {
		if got := First(code).Code(); got != want {
			t.Errorf("%q is %s, want %s", code, got, want)
		}
	}
}

func TestUnknownLanguageIsRefused(t *testing.T) {
	for _, code := range []string{"", "xx", "und", "cy", "ca", "polish"} {
		if l, err := Parse(code); err == nil {
			t.Errorf("%q is taken for %s", code, l.Code())
		}
	}
}

func TestPageHasOnlyTheMessagesOfItsScript(t *testing.T) {
	got := First("pl").Page(`a("Round %d",1);b(n,"%d point",'%d points',n)`).Messages

	if len(got) != 2 || got["Round %d"]["other"] != "Runda %d" || got["%d points"]["few"] != "%d punkty" {
		t.Errorf("got %v", got)
	}
}

func TestOrdinal(t *testing.T) {
	for n, want := range map[int]string{1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 11: "11th", 13: "13th", 22: "22nd", 112: "112th"} {
		if got := English.Ordinal(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestBrowserGetsTheFirstThatThereIsOfItsLanguages(t *testing.T) {
	for header, want := range map[string]string{"cy,uk;q=0.8,en;q=0.5": "uk", "en;q=0.1,ja": "ja", "cy": "en", "ca,es;q=0.5": "es", "ru,pl;q=0.5": "pl", "de-CH,en;q=0.8": "de", "pt-PT,en": "pt", "zh-TW,zh;q=0.9,en;q=0.8": "zh", "no such thing;;": "en"} {
		if got := Accepted(header).Code(); got != want {
			t.Errorf("%q gives %s, want %s", header, got, want)
		}
	}
}

func TestPolishHasItsThreePlurals(t *testing.T) {
	for n, want := range map[int]string{1: "1 punkt", 3: "3 punkty", 5: "5 punktów", 12: "12 punktów", 22: "22 punkty"} {
		if got := First("pl").N(n, "%d point", "%d points", n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestMessageIsTranslatedInsideAnyError(t *testing.T) {
	german, cause := First("de"), message.Errorf("it is a folder")
	err := errors.Join(errors.New("a library's words"), &fs.PathError{Op: "open", Path: "marks.csv", Err: message.Errorf("cannot save %s: %w", "it", cause)})

	got := german.Error(err)

	if !strings.HasPrefix(got, "a library's words\nmarks.csv: ") || !strings.HasSuffix(got, german.Error(cause)) || strings.Contains(got, "folder") {
		t.Errorf("got %q", got)
	}
}

func TestUsersTextIsNeverAFormat(t *testing.T) {
	const name = "%s {name} {{.}}"
	for _, l := range All() {
		byVerb, byField := l.T("%s wins!", name), l.T("You are now {name}", message.Fields{"name": name})

		if !strings.Contains(byVerb, name) || !strings.Contains(byField, name) {
			t.Errorf("got %q and %q", byVerb, byField)
		}
	}
}
