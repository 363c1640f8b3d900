package setfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/language"

	"maze/internal/gradebook/spreadsheet"
	"maze/internal/message"
	"maze/internal/questions"
	"maze/internal/text"
)

// maxLines bounds the work on a text. It allows each question all its answers, and comments.
const maxLines = 30 * questions.MaxQuestions

var errFormat = message.Errorf(`it is not text, CSV or an .xlsx workbook without a password; open it and save it as "CSV UTF-8"`)

// A parsed file has yet to have its questions judged.
type parsed struct {
	name     string
	drafts   []draft
	warnings []*message.Message
}

var (
	withNewlines = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace
	fence        = regexp.MustCompile("(?m)^```\\w*$") // around text that was pasted from Markdown
	isDocument   = regexp.MustCompile(`^\s*(?i:<\?xml|<!doctype|<html|%PDF|\{\\rtf|[\[{\s]+"[^"]*":)`).MatchString
)

func parse(data []byte) (file parsed, err error) {
	if spreadsheet.IsWorkbook(data) {
		return parseWorkbook(data)
	}
	content, codePage, err := spreadsheet.Decode(data, language.Und)
	if err != nil || isDocument(content) {
		return parsed{}, errFormat
	}
	content = fence.ReplaceAllString(withNewlines(content), "")
	if strings.Count(content, "\n") > maxLines {
		return parsed{}, questions.ErrTooMany
	}
	lines := strings.Split(content, "\n")
	if codePage {
		if file.warnings, err = checkCodePage(lines); err != nil {
			return parsed{}, err
		}
	}
	switch {
	case isGIFT(lines):
		file.drafts = parseGIFT(lines)
	case isTyped(lines):
		file.name, file.drafts = parseTyped(lines)
	case isAiken(lines):
		file.drafts = parseAiken(lines)
	default:
		file.drafts, err = parseDelimited(content, lines)
	}
	return file, err
}

// mostly reports whether a third or more of the lines that say anything are of one kind.
func mostly(lines []string, is func(string) bool) bool {
	filled, found := 0, 0
	for _, line := range lines {
		line = strings.TrimSpace(line)
		if line == "" || isHeading(line) {
			continue
		}
		filled++
		if is(line) {
			found++
		}
	}
	return found > 0 && 3*found >= filled
}

var (
	isHeading = regexp.MustCompile(`^#+( |$)|^##`).MatchString
	// isGarbled finds what a wrong code page makes: no character, or a word of accents alone.
	isGarbled = regexp.MustCompile(`[\x{80}-\x{9f}\x{fffd}]|[À-ÿ]{4}|Ã[\x{a0}-\x{bf}]`).MatchString
)

// checkCodePage refuses letters that were misread, and shows the first that may have been.
func checkCodePage(lines []string) ([]*message.Message, error) {
	if i := slices.IndexFunc(lines, isGarbled); i >= 0 {
		return nil, message.Errorf(`it is not in UTF-8, and the letters on line {Line} cannot be read; open it and save it as "CSV UTF-8"`,
			message.Fields{"Line": i + 1})
	}
	i := slices.IndexFunc(lines, func(line string) bool { return utf8.RuneCountInString(line) < len(line) })
	if i < 0 {
		return nil, nil
	}
	return []*message.Message{message.New(`the file is not in UTF-8, and line {Line} was read as "{Name}"; if that is wrong, save it as "CSV UTF-8"`,
		message.Fields{"Line": i + 1, "Name": text.Clean(lines[i], 120)})}, nil
}
