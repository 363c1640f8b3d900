package classlist

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A part is what a column holds of a name.
type part uint8

const (
	none      part = iota
	whole          // as under "Student name"
	plain          // as under "Name": the whole, or whichever part no other column has
	first          // the given name
	last           // the family name
	preferred      // the given name that the pupil goes by
	person         // as under "Student", which comes last since it may hold a number instead
	parts
)

// headings are as fold leaves them.
var headings = [parts][]string{
	whole: strings.Fields(`fullname displayname nameofstudent nameofpupil lastfirst firstlast lastnamefirstname firstnamelastname
		surnameforename forenamesurname surnamefirstname namesurname nameandsurname firstandlastname vollstandigername vorundnachname namevorname
		nomcomplet nomprenom nometprenom prenomnom nombrecompleto nombreyapellidos apellidosynombre apellidosnombre nomecompleto
		nomeecognome cognomeenome imieinazwisko nazwiskoiimie imienazwisko nazwiskoimie 氏名 生徒氏名 児童氏名 姓名 фио`),
	plain: strings.Fields(`name names nom noms nombre nombres nome naam namn navn nimi nev jmeno 名前 이름`),
	first: strings.Fields(`first firstname firstnames fname givenname givennames forename forenames vorname prenom prenoms imie imiona
		voornaam fornamn fornavn etunimi 名 имя`),
	last: strings.Fields(`last lastname lname surname familyname nachname familienname nomdefamille apellido apellidos cognome sobrenome
		apelido nazwisko achternaam efternamn efternavn etternavn sukunimi prijmeni 姓 фамилия`),
	preferred: strings.Fields(`preferredname preferredfirstname preferredforename chosenname knownas rufname roepnaam`),
	person: strings.Fields(`student students pupil pupils learner learners child children player players schuler schulerin eleve eleves
		alumno alumnos alumnoa estudiante aluno alunno studente leerling elev uczen uczniowie 生徒 学生 ученик`),
}

// owner is the start of "Student first name" or "Legal surname".
var owner = regexp.MustCompile(`^(students?|pupils?|learners?|childs?|legal|preferred)`)

func partUnder(heading string) part {
	if heading = aside.ReplaceAllString(heading, ""); hasDigit(heading) {
		return none // a name such as "Pupil 1"
	}
	heading = fold(heading)
	bare := owner.ReplaceAllString(heading, "")
	for _, candidate := range []string{heading, bare, "s" + bare} { // the s of "Student surname" is no plural
		if i := slices.IndexFunc(headings[:], func(words []string) bool { return slices.Contains(words, candidate) }); i >= 0 {
			if part(i) == plain && candidate != heading {
				return whole
			}
			return part(i)
		}
	}
	return none
}

// aside is the end of "Forename(s)".
var aside = regexp.MustCompile(`\(.*\)`)

// fold returns the letters of a heading, in lower case and without accents.
func fold(heading string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(heading)))
}

// A header holds the first column that has each part, or -1.
type header [parts]int

func headerOf(r row) (h header, ok bool) {
	for p := range h {
		h[p] = -1
	}
	for x, cell := range slices.Backward(r.cells) {
		if p := partUnder(cell); p != none {
			h[p], ok = x, true
		}
	}
	return h, ok
}

// maxTitle is the most rows that may stand above a header.
const maxTitle = 20

// findHeader returns the header and its place among the rows, or -1. Of several
// it takes the widest, since a title such as "Students" can pass for one.
func (t table) findHeader() (found header, at int) {
	at = -1
	for y, r := range t[:min(len(t), maxTitle+1)] {
		if h, ok := headerOf(r); ok && (at < 0 || r.filled() > t[at].filled()) {
			found, at = h, y
		}
	}
	return found, at
}

// nameIn returns the name in a row: the given name and then the family name where
// they are apart, and otherwise just as the file has it.
func (h header) nameIn(r row) string {
	cell := func(p part) string { return r.cell(h[p]) }
	given, family := cmp.Or(cell(preferred), cell(first)), cell(last)
	switch entire := cmp.Or(cell(whole), cell(plain), cell(person)); {
	case h[first] >= 0 && h[last] >= 0 || entire == "":
		return cmp.Or(join(given, family), entire)
	case cell(whole) == "" && h[plain] >= 0 && h[first] >= 0 && !hasWords(entire, cell(first)):
		return join(given, entire) // Vorname and Name
	case cell(whole) == "" && h[plain] >= 0 && h[last] >= 0 && !hasWords(entire, family):
		return join(cmp.Or(given, entire), family) // Name and Surname
	default:
		return entire
	}
}

// hasWords reports whether name has more in it than words, and has those.
func hasWords(name, words string) bool {
	return name != words && strings.Contains(" "+strings.ReplaceAll(name, ",", " ")+" ", " "+words+" ")
}

// join puts the family name first in the scripts that always do.
func join(given, family string) string {
	if strings.ContainsFunc(family, func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hangul, unicode.Hiragana) }) {
		given, family = family, given
	}
	return strings.TrimSpace(given + " " + family)
}
