package classlist

import (
	"regexp"
	"slices"
	"strings"

	"maze/internal/text"
)

// An entry is a pupil as the file has them.
type entry struct {
	row
	name, id string
}

// entries returns the pupils that a reading finds, and warns of the rows that it passes over.
func (g reading) entries() (entries []entry, warnings []*Message) {
	warnings = slices.Clone(g.warnings)
	ids := g.header.idColumns(g.body)
	isLabel := g.labels(ids)
	seen := map[string]bool{}
	for _, r := range g.body {
		switch name := guest.ReplaceAllString(g.nameIn(r), ""); {
		case g.header.has(event) && len(ids) == 0 && seen[name]:
		case slices.Equal(r.values(), g.headings.values()), fieldUnder(name).isName(): // the header again, on a new page
		case isLabel(r, len(entries) == 0), name != "" && !isName(name) && !g.header.has(github):
			warnings = append(warnings, &Message{Kind: Skipped, Line: r.line, Name: r.text()})
		case name != "" && g.header.isNoPupil(r, name):
			warnings = append(warnings, &Message{Kind: NoPupil, Line: r.line, Name: name})
		case name != "":
			entries, seen[name] = append(entries, entry{row: r, name: name}), true
		case slices.ContainsFunc(r.cells, hasLetter): // and not just a number for a place that nobody has
			warnings = append(warnings, &Message{Kind: Nameless, Line: r.line})
		}
	}
	return identify(withoutBullets(entries), ids), warnings
}

// labels returns a test for the rows that are titles, totals and the like. One that is
// leading stands above the first pupil.
func (g reading) labels(ids []int) func(r row, leading bool) bool {
	hasID := func(r row) bool {
		return slices.ContainsFunc(ids, func(x int) bool { return r.cell(x) != "" && !remark.MatchString(r.idIn(x)) })
	}
	// A gradebook has rows for dates and full marks there, in any language. Only its pupils have ids.
	marked := len(ids) > 0 && g.body.width() > len(ids)+len(g.header.nameColumns()) && hasID(g.body.row(len(g.body)-1))
	// The first column may be one of classes, such as "Year 7", and then says nothing.
	classed := isMost(count(g.body, row.isRemark), len(g.body))
	return func(r row, leading bool) bool {
		name := g.nameIn(r)
		switch {
		case hasID(r) && name != "" || g.header.hasBothNames(r):
			return false
		case leading && marked && name != "" && (g.header.has(last) || g.header.has(login)):
			return true
		case classed:
			return remark.MatchString(name)
		}
		return r.isRemark()
	}
}

// remark matches how titles, totals and footers begin.
var remark = regexp.MustCompile(`(?i)^(#|//|[^:]*\pL ?[:：]( |$)|(class|klasse?|klasa|classe|clase|turma|клас|register|roster|form|year|grade|period|room) \S*\d|` +
	`(class (list|register|roster|average)|totals?|sum|count|(overall )?average|razem|gesamt|printed|exported|generated|report|points possible|page \d+|\d+ (students|pupils|rows|records))\b|` +
	`(summe|durchschnitt|moyenne|promedio|média|średnia|разом|всього|усього|合計|合计|总计|平均)( |$))`)

// title matches what gives one away wherever it stands: a year, or a word that is nobody's name.
var title = regexp.MustCompile(`(?i)\b(20\d\d|report|roster|class|export|attendance)\b|名簿|名单|名册`)

func (r row) isRemark() bool {
	first := r.values()[0]
	return remark.MatchString(first) && hasLetter(first) || r.filled() == 1 && title.MatchString(first)
}

// guest matches what Teams adds to a name.
var guest = regexp.MustCompile(`(?i) \((guest|external|unverified|gast|extern|invitado|invité|gość|convidado|гість|ゲスト|来宾)\)$`)

//nolint:misspell // most of these words are not English
var (
	adults = vocabularyOf(`teacher editingTeacher nonEditingTeacher instructor ta teachingAssistant aide tutor designer observer manager
		administrator admin staff proctor guardian parent relative organizer organiser coOrganizer owner
		lehrer lehrerin lehrkraft trainerIn organisator besitzer eltern profesor profesora docente organizador propietario
		enseignant enseignante professeur organisateur propriétaire nauczyciel prowadzący organizator właściciel rodzic
		professor professora proprietário responsável вчитель учитель викладач організатор власник
		教師 教員 先生 開催者 所有者 保護者 教师 老师 组织者 家长`)
	leavers = vocabularyOf(`toBeDeleted withdrawn`)
	// standIn matches the pupil that Canvas or Brightspace makes for a teacher to try a course as.
	standIn = func() *regexp.Regexp {
		pupil, test := vocabularyOf(pupilWords).pattern(), vocabularyOf(`test demo dePrueba prueba deTeste teste testowy тестовий テスト 测试`).pattern()
		return regexp.MustCompile("^(zz)?(" + pupil + "(zz)?" + test + "|" + test + "(zz)?" + pupil + ")$")
	}()
)

func (h header) isNoPupil(r row, name string) bool {
	return slices.ContainsFunc(strings.Split(r.cell(h[role]), ","), adults.has) || leavers.has(r.cell(h[status])) || standIn.MatchString(fold(name))
}

var bullet = regexp.MustCompile(`^(\d{1,3}[.)] ?|\d{1,3} |[-*•·–] ?)`)

// withoutBullets takes the numbers or dashes off a list that has them on most lines.
func withoutBullets(entries []entry) []entry {
	if bulleted := count(entries, func(e entry) bool { return bullet.MatchString(e.name) }); bulleted < 2 || !isMost(bulleted, len(entries)) {
		return entries
	}
	for i, e := range entries {
		entries[i].name = text.Clean(bullet.ReplaceAllString(e.name, ""), maxCell)
	}
	return entries
}
