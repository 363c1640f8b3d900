package words

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"maze/internal/message"
)

func TestCodesAreReadAsSystemsWriteThem(t *testing.T) {
	for code, want := range map[string]string{
		"pl": "pl", "DE": "de", "pt-BR": "pt", "fr_CA.UTF-8": "fr", "zh-Hans-CN": "zh", "C": "en", "": "en", "tlh": "en", "und": "en",
	} {
		if got := First(code).Code(); got != want {
			t.Errorf("%q is %s, want %s", code, got, want)
		}
	}
}

func TestBrowserGetsTheFirstThatThereIsOfItsLanguages(t *testing.T) {
	for header, want := range map[string]string{"cy,uk;q=0.8,en;q=0.5": "uk", "en;q=0.1,ja": "ja", "cy": "en", "no such thing;;": "en"} {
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
	err := errors.Join(errors.New("a library's words"), fmt.Errorf("marks.csv: %w", message.Errorf("cannot save %s: %w", "it", cause)))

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
