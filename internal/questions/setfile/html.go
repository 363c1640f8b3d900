package setfile

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// isHTML wants more than a lone tag or entity, since a question may be about one.
var isHTML = regexp.MustCompile(`(?i)</(a|b|i|u|p|em|strong|div|span|font|su[bp]|li|code|pre|h\d)>|\S\s*<br ?/?>\S|<img\s[^>]*src|\S&#?\w+;|&#?\w+;\w|\w &(amp|lt|gt); \w`).MatchString

// fromAny is fromHTML for text that may or may not be HTML.
func (d *draft) fromAny(s string) string {
	if isHTML(s) {
		return d.fromHTML(s)
	}
	return s
}

var (
	inlineTags = strings.Fields("a b i u em strong span font code")
	raised     = strings.NewReplacer(strings.Split("0,⁰,1,¹,2,²,3,³,4,⁴,5,⁵,6,⁶,7,⁷,8,⁸,9,⁹,+,⁺,-,⁻", ",")...)
	lowered    = strings.NewReplacer(strings.Split("0,₀,1,₁,2,₂,3,₃,4,₄,5,₅,6,₆,7,₇,8,₈,9,₉,+,₊,-,₋", ",")...)
)

// fromHTML returns the text that a browser would show, and refuses d if there is a picture.
func (d *draft) fromHTML(s string) string {
	var shown strings.Builder
	within := ""
	for tokens := html.NewTokenizer(strings.NewReader(s)); tokens.Next() != html.ErrorToken; {
		switch token := tokens.Token(); {
		case token.Type == html.TextToken:
			shown.WriteString(textWithin(within, token.Data))
		case token.Data == "img", token.Data == "svg", token.Data == "video":
			d.refuse(errPicture)
		case slices.Contains([]string{"sup", "sub", "style", "script"}, token.Data):
			within = ""
			if token.Type == html.StartTagToken {
				within = token.Data
			}
		case !slices.Contains(inlineTags, token.Data):
			shown.WriteByte(' ')
		}
	}
	return strings.TrimSpace(shown.String())
}

// textWithin keeps 10² from becoming 102.
func textWithin(tag, text string) string {
	digits := strings.Trim(text, "0123456789+-") == ""
	switch {
	case tag == "":
		return text
	case tag == "sup" && digits:
		return raised.Replace(text)
	case tag == "sub" && digits:
		return lowered.Replace(text)
	case tag == "sup":
		return "^(" + text + ")"
	case tag == "sub":
		return "_(" + text + ")"
	}
	return ""
}
