package classlist

import "maze/internal/message"

// A Kind is one cause of an error or a warning.
type Kind uint8

// The errors, and from Twin on, the warnings.
const (
	NoNames Kind = iota + 1
	WhichColumn
	TooMany
	FileTooLong
	TooManyCells
	OtherFormat
	Folder
	OpenQuote
	Garbled
	Twin
	Shortened
	Skipped
	MayBeTitle
	Nameless
	NoPupil
	TwoColumns
	OneSheet
	CodePage
)

// english also shows which fields of a Message each kind sets.
var english = map[Kind]message.Text{
	NoNames:      "it has no names; put one on each line",
	WhichColumn:  `several columns could hold the names; write "Name" above the right one, or "First name" and "Last name" above two`,
	TooMany:      "it has {Count} names, and a game holds {Limit}; keep only this class",
	FileTooLong:  "it is over the limit of {Limit} MB; keep only this class",
	TooManyCells: "it has too many cells; keep only this class",
	OtherFormat:  `it is not text, CSV or an .xlsx workbook without a password; open it and save it as "CSV UTF-8"`,
	Folder:       "it is a folder; name a file in it",
	OpenQuote:    "line {Line} has a quotation mark that is not closed; close it or remove it",
	Garbled:      `it is not in UTF-8, and the letters on line {Line} cannot be read; open it and save it as "CSV UTF-8"`,
	NoPupil:      `left out line {Line}, "{Name}", who is not listed as a pupil`,
	Twin:         `line {Line} has the same name as an earlier one, so that pupil is "{Name}"; add an initial to tell them apart`,
	Shortened:    `the name on line {Line} is too long for the game, so that pupil is "{Name}"`,
	Skipped:      `skipped line {Line}, "{Name}", which does not look like a pupil's name`,
	MayBeTitle:   `read line {Line}, "{Name}", as a pupil; if it is a title, write "Name" on a line below it`,
	Nameless:     "skipped line {Line}, which has no name",
	TwoColumns:   `there is no header, so two columns were joined into names such as "{Name}"; to choose, write "Name" above one`,
	OneSheet:     `read only the sheet "{Name}"; put another first to use that one`,
	CodePage:     `the file is not in UTF-8, and line {Line} was read as "{Name}"; if that is wrong, save it as "CSV UTF-8"`,
}

// A Message is one error or warning.
type Message struct {
	Kind         Kind
	Line         int // counted from 1
	Count, Limit int
	Name         string // safe to print
}

// A Doubt is the error for a file that can be read in several ways. To settle it,
// read the file again with one of them as Options.Reading.
type Doubt struct {
	Readings []Reading
}

// Error returns the cause in English, as one line.
func (d *Doubt) Error() string { return d.Wording().Error() }

// Wording returns the cause as a message that can be translated.
func (d *Doubt) Wording() error { return (&Message{Kind: WhichColumn}).Wording() }

// Error returns the message in English, as one line.
func (m *Message) Error() string { return m.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (m *Message) Wording() error {
	return message.Errorf(english[m.Kind], message.Fields{"Line": m.Line, "Count": m.Count, "Limit": m.Limit, "Name": m.Name})
}
