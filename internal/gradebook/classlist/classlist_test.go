package classlist

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/language"

	"maze/internal/gradebook/spreadsheet"
	"maze/internal/text"
)

var class = []string{"Zoë Ng", "Ann Lee", "Tom O'Brien"}

// wantList checks the names in a file, and the kinds of its warnings.
func wantList(t *testing.T, file string, names []string, warnings ...Kind) {
	t.Helper()
	list, err := Read(strings.NewReader(file), Options{Language: language.English})
	var kinds []Kind
	for _, w := range list.Warnings {
		kinds = append(kinds, w.Kind)
	}
	if err != nil || !slices.Equal(list.Names(), names) || !slices.Equal(kinds, warnings) {
		t.Errorf("got %q with the warnings %q and the error %v\nwant %q with warnings of the kinds %v", list.Names(), list.Warnings, err, names, warnings)
	}
}

func TestEveryLayoutGivesTheSameClass(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("Name\tForm\r\nZoë Ng\t7B\r\nAnn Lee\t7B\r\nTom O'Brien\t7B\r\n")
	for name, file := range map[string]string{
		"typed":               "Zoë Ng\nAnn Lee\nTom O'Brien",
		"typed untidily":      "\ufeff\r\n Zoe\u0308\u00a0Ng \r\n\r\nAnn  Lee\u200b\r\nTom O'Brien\r\n\r\n",
		"Macintosh":           "Zoë Ng\rAnn Lee\rTom O'Brien\r",
		"numbered":            "1. Zoë Ng\n2. Ann Lee\n3. Tom O'Brien\n",
		"bullets":             "- Zoë Ng\n- Ann Lee\n- Tom O'Brien\n",
		"fenced":              "```csv\nZoë Ng\nAnn Lee\nTom O'Brien\n```\n",
		"one line":            "Zoë Ng, Ann Lee, Tom O'Brien\n",
		"header":              "NAME\nZoë Ng\nAnn Lee\nTom O'Brien\n",
		"Unicode text":        utf16,
		"no header":           "1,Zoë Ng,F,zoe@example.org\n2,Ann Lee,F,ann@example.org\n3,Tom O'Brien,M,tom@example.org\n",
		"margins":             ",,\n,Student name,\n,Zoë Ng,\n,,\n,Ann Lee,\n,Tom O'Brien,\n",
		"two columns":         "First name,Last name\nZoë,Ng\nAnn,Lee\nTom,O'Brien\n",
		"spaced":              "First name, Last name\nZoë, Ng\nAnn, Lee\nTom, O'Brien\n",
		"family name first":   "Legal Surname;Forename(s);Reg\nNg;Zoë;7B\nLee;Ann;7B\nO'Brien;Tom;7B\n",
		"OneRoster":           "sourcedId,username,givenName,familyName\n1,zng,Zoë,Ng\n2,alee,Ann,Lee\n3,tob,Tom,O'Brien\n",
		"parents too":         "Parent name,Student surname,Student first name\nMay Ng,Ng,Zoë\nBo Lee,Lee,Ann\nAl Ray,O'Brien,Tom\n",
		"preferred name":      "First name,Preferred name,Last name\nZoë,,Ng\nAnnabel,Ann,Lee\nThomas,Tom,O'Brien\n",
		"whole and a part":    "Name,Surname\nZoë Ng,Ng\nAnn Lee,Lee\nTom O'Brien,O'Brien\n",
		"a student's number":  "Student,Name\n17,Zoë Ng\n18,Ann Lee\n19,Tom O'Brien\n",
		"German":              "sep=;\nName;Vorname\nNg;Zoë\nLee;Ann\nO'Brien;Tom\n",
		"Spanish":             "Nombre,Apellidos\nZoë,Ng\nAnn,Lee\nTom,O'Brien\n",
		"Polish":              "Lp.;Nazwisko;Imię\n1;Ng;Zoë\n2;Lee;Ann\n3;O'Brien;Tom\n4;;\n",
		"titles":              "Students\nTeacher:,Ms Ray\n\nNo,Name,Mark\n1,Zoë Ng,\"1,5\"\n2,Ann Lee,2\n3,Tom O'Brien,\n",
		"header on each page": "No,Name\n1,Zoë Ng\n2,Ann Lee\nNo,Name\n3,Tom O'Brien\n",
	} {
		t.Run(name, func(t *testing.T) { wantList(t, file, class) })
	}
}

func TestGuessIsWarnedOf(t *testing.T) {
	for name, c := range map[string]struct {
		file string
		want Kind
	}{
		"title":          {"Class 7B\nZoë Ng\nAnn Lee\nTom O'Brien\n", Skipped},
		"dated title":    {"Computing, autumn 2026\n\nZoë Ng\nAnn Lee\nTom O'Brien\n", Skipped},
		"footer":         {"Name\nZoë Ng\nAnn Lee\nTom O'Brien\nTotal: 3\n", Skipped},
		"full marks":     {"Student,Quiz\n  Points Possible,10\nZoë Ng,3\nAnn Lee,4\nTom O'Brien,5\n", Skipped},
		"unknown header": {"Sorszám;Tanuló\n1;Zoë Ng\n2;Ann Lee\n3;Tom O'Brien\n", Skipped},
		"no name":        {"Name,Form\nZoë Ng,7B\n,7B\nAnn Lee,7B\nTom O'Brien,7B\n", Nameless},
		"two columns":    {"Zoë\tNg\nAnn\tLee\nTom\tO'Brien\n", TwoColumns},
		"code page":      {"Zo\xeb Ng\nAnn Lee\nTom O'Brien\n", CodePage},
	} {
		t.Run(name, func(t *testing.T) { wantList(t, c.file, class, c.want) })
	}
}

func TestNamesAreKeptAsWritten(t *testing.T) {
	for name, c := range map[string]struct {
		file string
		want []string
	}{
		"with commas":        {"Student\n\"Ng, Zoë\"\n\"Page, Al\"\n", []string{"Ng, Zoë", "Page, Al"}},
		"with bare commas":   {"Name\nNg, Zoë\nPage, Al\n", []string{"Ng, Zoë", "Page, Al"}},
		"and with no header": {"Ng, Zoë\nPage, Al\n", []string{"Ng, Zoë", "Page, Al"}},
		"like values":        {"Jan\n3 May\nTRUE\nSummer\nNull\n", []string{"Jan", "3 May", "TRUE", "Summer", "Null"}},
		"like headings":      {"First name,Last name\nAl,Child\nBo,Last\nPage,Count\n", []string{"Al Child", "Bo Last", "Page Count"}},
		"with digits":        {"Pupil 1\nPupil 2\n", []string{"Pupil 1", "Pupil 2"}},
		"Japanese":           {"姓,名\n山田,花子\n", []string{"山田 花子"}},
		"from a totals file": {"name,team,total\n'Jan 2,,3\n", []string{"Jan 2"}},
	} {
		t.Run(name, func(t *testing.T) { wantList(t, c.file, c.want) })
	}
}

func TestFirstLineThatStandsApartIsKeptWithAWarning(t *testing.T) {
	wantList(t, "Robins\n\n"+strings.Join(class, "\n"), append([]string{"Robins"}, class...), MayBeTitle)
}

func TestManyNamesOnOneLineAreAllRead(t *testing.T) {
	var names []string
	for i := range 2 * maxColumns {
		names = append(names, "Ann "+string(rune('一'+i)))
	}

	if got := read(t, strings.Join(names, ", "), Options{}).Pupils; len(got) != len(names) {
		t.Errorf("got %d of %d", len(got), len(names))
	}
}

func TestTwinGetsANumberThatNobodyHas(t *testing.T) {
	wantList(t, "Jan\nJAN\nJan 2\n", []string{"Jan", "JAN 3", "Jan 2"}, Twin)
}

func TestLongNamesAreKeptWhole(t *testing.T) {
	names := []string{"Коваленко Олександра Володимирівна", "María de los Ángeles Fernández de Córdoba y Ruiz"}

	wantList(t, strings.Join(names, "\n"), names)
}

func TestNamesPastTheLimitAreCutAndStayApart(t *testing.T) {
	long := strings.Repeat("Abcdefg ", MaxName/8)

	wantList(t, long+"Ruiz\n"+long+"Rueda\n", []string{strings.TrimSpace(long), long[:MaxName-4] + " 2"}, Shortened, Shortened, Twin)
}

func TestWorkbookIsReadFromTheSheetWithAHeader(t *testing.T) {
	data, err := spreadsheet.XLSX(
		spreadsheet.Sheet{Name: "Notes", Table: spreadsheet.Table{spreadsheet.Texts("Bring pencils")}},
		spreadsheet.Sheet{Name: "7B", Table: spreadsheet.Table{spreadsheet.Texts("Surname", "Forename"), nil, spreadsheet.Texts("Ng", "Zoë")}},
	)
	if err != nil {
		t.Fatal(err)
	}

	wantList(t, string(data), class[:1], OneSheet)
}

func TestRefusalNamesTheCause(t *testing.T) {
	for file, want := range map[string]Kind{
		"":                              NoNames,
		"Name,Form\n":                   NoNames,
		"1,2\n3,4\n":                    NoNames,
		"Ann\n\"Tom\nZoë\n":             OpenQuote,
		"\xd0\xcf\x11\xe0\x00":          OtherFormat,
		"<html><table><tr><td>Ann":      OtherFormat,
		strings.Repeat("Ann\n", 5001):   TooManyCells,
		strings.Repeat("Ann\n", 257):    TooMany,
		strings.Repeat("\n", MaxSize+1): FileTooLong,
	} {
		_, err := Read(strings.NewReader(file), Options{})

		if m, ok := errors.AsType[*Message](err); !ok || m.Kind != want {
			t.Errorf("%.40q gave %v, want %v", file, err, &Message{Kind: want})
		}
	}
}

func TestMissingFileIsNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "7b.csv")

	_, err := Load(path, Options{})

	if !errors.Is(err, fs.ErrNotExist) || !strings.HasPrefix(fmt.Sprint(err), path+": ") {
		t.Errorf("got %v", err)
	}
}

// Whatever a file holds, the game takes its names as they are.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{"Name\nAnn\nann\n", "a;b\n\"c\nd\";\x1b", "1. \u2800x\n2. \ufe0f\n", "Ann,Bo,Cy", "github_username\nx", "ID;Name;Role\n#7;Ann;ta\n#7;Bo"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		list, _ := Read(bytes.NewReader(file), Options{})
		seen := map[string]bool{"": true}
		for _, name := range list.Names() {
			if seen[text.Skeleton(name)] || text.Clean(name, MaxName) != name {
				t.Fatalf("%q gave %q", file, list.Names())
			}
			seen[text.Skeleton(name)] = true
		}
	})
}
