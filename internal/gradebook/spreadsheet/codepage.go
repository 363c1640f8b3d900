package spreadsheet

import (
	"cmp"
	"slices"
	"strings"

	golocale "github.com/jeandeaual/go-locale"
	"golang.org/x/text/language"
)

// codePages gives the scripts and languages of each of Windows' code pages but the western one.
var codePages = map[string]string{
	"shift_jis":    "Jpan",
	"gbk":          "Hans",
	"big5":         "Hant",
	"euc-kr":       "Kore",
	"windows-874":  "Thai",
	"windows-1250": "bs cs hr hu pl ro sk sl sq sr",
	"windows-1251": "Cyrl",
	"windows-1253": "Grek",
	"windows-1254": "az tr uz",
	"windows-1255": "Hebr",
	"windows-1256": "Arab",
	"windows-1257": "et lt lv",
	"windows-1258": "vi",
}

// codePage names the encoding of Excel's plain "CSV" on a system in that language.
func codePage(tag language.Tag) string {
	if tag.IsRoot() {
		code, _ := golocale.GetLocale() // with none, it is English
		tag = language.Make(cmp.Or(code, "en"))
	}
	script, _ := tag.Script()
	base, _ := tag.Base()
	for _, key := range []string{script.String(), base.String()} {
		for name, keys := range codePages {
			if slices.Contains(strings.Fields(keys), key) {
				return name
			}
		}
	}
	return "windows-1252"
}
