package spreadsheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// formula finds the start of one. Where the decimal mark is a comma, Excel also begins a cell at a semicolon.
var formula = regexp.MustCompile(`(^|;)([ "]*[-=+@－＝＋＠])`)

// A spreadsheet reads these in its own language, which the file cannot know.
var (
	truthValues = strings.Fields(`true false wahr falsch vrai faux verdadero falso vero verdadeiro waar onwaar
		prawda fałsz pravda nepravda sant falskt sand falsk sann usann tosi epätosi igaz hamis doğru yanlış истина ложь`)
	months = strings.Fields(`
		january february march april may june july august september october november december
		januar jänner februar märz mrz mai juni juli oktober dezember
		janvier février mars avril juin juillet août septembre octobre novembre décembre
		enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
		gennaio febbraio aprile maggio giugno luglio settembre ottobre dicembre
		janeiro fevereiro março maio junho julho setembro outubro novembro dezembro
		januari februari maart mrt mei augustus maj augusti marts desember
		styczeń luty marzec kwiecień czerwiec lipiec sierpień wrzesień październik listopad grudzień
		январь февраль март апрель май июнь июль август сентябрь октябрь ноябрь декабрь`)
	// withDigits holds the other words that go with digits: in 1e5, 5 pm, 3rd May, 5 zł and 5月3日.
	withDigits = strings.Fields(`e t a p am pm st nd rd th de r kr zł chf 年 月 日 時 分 秒 년 월 일`)
)

// asText puts an apostrophe before whatever a spreadsheet would run as a formula,
// or turn into a number, a date, a truth value or an error.
func asText(s string) string {
	marked := formula.ReplaceAllString(s, "$1'$2")
	// What stands before a semicolon may become a cell by itself, too.
	if first, _, _ := strings.Cut(s, ";"); isValue(first) && !strings.HasPrefix(marked, "'") {
		return "'" + marked
	}
	return marked
}

func isValue(s string) bool {
	s = strings.ToLower(strings.TrimSpace(norm.NFKC.String(s)))
	if slices.Contains(truthValues, s) || errorValue.MatchString(s) {
		return true
	}
	words := strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.ContainsFunc(s, unicode.IsDigit) && !slices.ContainsFunc(words, func(word string) bool {
		return !slices.Contains(withDigits, word) && !isMonth(word)
	})
}

var errorValue = regexp.MustCompile(`^#(n/a|[\pL/0]+[!?])$`)

// isMonth reports whether word is a month, or the first three or more letters of one.
func isMonth(word string) bool {
	return len([]rune(word)) >= 3 && slices.ContainsFunc(months, func(month string) bool { return strings.HasPrefix(month, word) })
}

// fromText undoes the apostrophe that asText puts at the start of a field.
func fromText(field string) string {
	if rest, marked := strings.CutPrefix(field, "'"); marked && asText(rest) == field {
		return rest
	}
	return field
}
