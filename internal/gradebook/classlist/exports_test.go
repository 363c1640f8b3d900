package classlist

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/language"
)

func read(t *testing.T, file string, opts Options) List {
	t.Helper()
	list, err := Read(strings.NewReader(file), opts)
	if err != nil {
		t.Fatal(err)
	}
	return list
}

// wantPupils takes each pupil as "name=id", with a bar between two.
func wantPupils(t *testing.T, list List, want string) {
	t.Helper()
	var got []string
	for _, p := range list.Pupils {
		got = append(got, strings.TrimSuffix(p.Name+"="+p.ID, "="))
	}
	if strings.Join(got, "|") != want {
		t.Errorf("got %q with the warnings %q\nwant %q", strings.Join(got, "|"), list.Warnings, want)
	}
}

func TestExportGivesItsPupilsAndTheirIDs(t *testing.T) {
	const mailed, numbered = "Zoë Ng=z@x.example|Ann Lee=a@x.example", "Zoë Ng=S9|Ann Lee=S4"
	for name, c := range map[string]struct{ file, want string }{
		"Classroom":           {"Last Name,First Name,Email Address,Quiz\nDate,,,\"May 4, 2027\"\nPoints,,,10\nNg,Zoë,Z@x.example,7\nLee,Ann,a@x.example,\n", mailed},
		"Classroom in German": {"Nachname,Vorname,E-Mail-Adresse,Quiz\nDatum,,,04.05.2027\nPunkte,,,10\nNg,Zoë,z@x.example,7\nLee,Ann,a@x.example,\n", mailed},
		"Classroom's sheet": {"Art 7B,,,May 4\n,,,Quiz\nOPEN CLASSROOM,,,10\nClass average,,,7\nNg,Zoë,z@x.example,7\nLee,Ann,a@x.example,\n",
			"Ng Zoë=z@x.example|Lee Ann=a@x.example"},
		"Teams attendance": {"1. Summary\nMeeting title\tArt\n\n2. Participants\nName\tFirst Join\tEmail\tRole\nMay Ray\t9:00\tr@x.example\tOrganizer\n" +
			"Zoë Ng\t9:01\tz@x.example\tPresenter\nAnn Lee (External)\t9:02\ta@x.example\tAttendee\n\n" +
			"3. In-Meeting Activities\nName\tJoin Time\tEmail\tRole\nZoë Ng\t9:01\tz@x.example\tPresenter\n", mailed},
		"Teams, saved again": {"1. Summary;;\nStart time;5/4/27, 9:00;\n;;\n2. Participants;;\nName;First Join;Email\nZoë Ng;5/4/27, 9:01;z@x.example\n" +
			"Ann Lee;5/4/27, 9:02;a@x.example\n;;\n3. In-Meeting Activities;;\nName;Join Time;Email\nZoë Ng;5/4/27, 9:01;z@x.example\n", mailed},
		"Teams log": {"Full Name\tUser Action\tTimestamp\nZoë Ng\tJoined\t9:00\nAnn Lee\tJoined\t9:01\nZoë Ng\tLeft\t9:30\n", "Zoë Ng|Ann Lee"},
		"Teams grades": {"Full Name,First Name,Last Name,Email Address,Assignments\nZoë Ng,Zoë,Ng,z@x.example,A\nZoë Ng,Zoë,Ng,z@x.example,B\n" +
			"Ann Lee,Ann,Lee,a@x.example,A\nAnn Lee,Ann,Lee,a@x.example,B\n", mailed},
		"Canvas": {"Student,ID,SIS User ID,SIS Login ID,Section,Quiz (1)\n,,,,,Manual Posting\n    Points Possible,,,,,10\n" +
			"\"Ng, Zoë\",71,S9,zng,7B,7\n\"Lee, Ann\",72,S4,alee,7B,\n\"Student, Test\",99,,0a1b,7B,\n", "Ng, Zoë=S9|Lee, Ann=S4"},
		"Canvas in Spanish":  {"Student,ID,SIS Login ID,Section,Quiz (1)\nPuntos posibles,,,,10\n\"Ng, Zoë\",71,zng,7B,7\n\"de prueba, Estudiante\",99,0a1b,7B,\n", "Ng, Zoë=71"},
		"Moodle":             {"First name,Last name,ID number,Institution,Email address\nZoë,Ng,S9,,z@x.example\nAnn,Lee,S4,,a@x.example\n", numbered},
		"Moodle with no ids": {"Prénom,Nom de famille,Numéro d’identification,Adresse de courriel\nZoë,Ng,,z@x.example\nAnn,Lee,,a@x.example\n", mailed},
		"Moodle's worksheet": {"Identifier,Full name,Email address,Status\nParticipant 51,Zoë Ng,z@x.example,\nParticipant 52,Ann Lee,a@x.example,\n", mailed},
		"Brightspace":        {"OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#S9,#zng,Ng,Zoë,#\n#S4,#alee,Lee,Ann,#\n#D,#d,ZZStudent,ZZDemo,#\n", numbered},
		"GitHub":             {"identifier,github_username,github_id,name\nZoë Ng,zed,81,moth\nAnn Lee,al9,82,\n", "Zoë Ng=zed|Ann Lee=al9"},
		"GitHub by number":   {"identifier,github_username,github_id,name\nS9,zed,81,Zoë Ng\nS4,al9,82,\n", "Zoë Ng=S9|S4=S4"},
		"GitHub's grades":    {"assignment_name,github_username,roster_identifier,points_awarded\nMaze,zed,Zoë Ng,3\nMaze,al9,Ann Lee,4\n", "Zoë Ng=zed|Ann Lee=al9"},
		"OneRoster": {"sourcedId,status,role,username,givenName,familyName\nS9,active,student,zng,Zoë,Ng\nT1,active,teacher,mr,May,Ray\n" +
			"S4,active,student,al,Ann,Lee\nS5,tobedeleted,student,bo,Bo,Wu\nP1,active,parent,cy,Cy,Ng\n", numbered},
		"Untis":             {"name\tlongName\tforeName\tklasse.name\nNgZoe\tNg\tZoë\t7b\nLeeAnn\tLee\tAnn\t7b\n", "Zoë Ng=NgZoe|Ann Lee=LeeAnn"},
		"Untis with a key":  {"name;longName;foreName;externKey\nNgZoe;Ng;Zoë;S9\nLeeAnn;Lee;Ann;S4\n", numbered},
		"two family names":  {"Nombre,Apellido 1,Apellido 2\nInés,Mora,Gil\nLuz,Paz,\n", "Inés Mora Gil|Luz Paz"},
		"a particle":        {"Voornaam;Tussenvoegsel;Achternaam\nPim;ter;Veld\nEls;;Bos\n", "Pim ter Veld|Els Bos"},
		"the class first":   {"Form,Name\nYear 7,Zoë Ng\nYear 7,Ann Lee\n", "Zoë Ng|Ann Lee"},
		"a name like a sum": {"Surname,Forename\nSum,Wai\nLee,Ann\n", "Wai Sum|Ann Lee"},
		"one name only":     {"Last name,First name,Email,Quiz\n,Sari,s@x.example,1\nLee,Ann,a@x.example,2\n", "Sari=s@x.example|Ann Lee=a@x.example"},
		"roles, no header":  {"Zoë Ng,Student\nAnn Lee,Student\n", "Zoë Ng|Ann Lee"},
		"colours":           {"\x1b[1;32mZoë Ng\x1b[0m\nAnn Lee\n", "Zoë Ng|Ann Lee"},
		"places for ids":    {"ID,Name\n1,Zoë Ng\n2,Ann Lee\n", "Zoë Ng|Ann Lee"},
		"places with a gap": {"ID,Name\n1,Zoë Ng\n2,Ann Lee\n4,Bo Wu\n", "Zoë Ng|Ann Lee|Bo Wu"},
		"a shared address":  {"Name,Email\nZoë Ng,ng@x.example\nBo Ng,ng@x.example\n", "Zoë Ng|Bo Ng"},
		"formatted ids":     {"ID;Name\n26 009;Zoë Ng\n26004,0;Ann Lee\n2,6005E+04;Di Oz\n００７７;Bo Wu\n#N/A;Cy Fox\n", "Zoë Ng=26009|Ann Lee=26004|Di Oz=26005|Bo Wu=0077|Cy Fox"},
		"rounded ids":       {"ID,Name,Email\n2.6E+11,Zoë Ng,z@x.example\n2.7E+11,Ann Lee,a@x.example\n", mailed},
		"namesakes":         {"Student no.,Name\nS9,Ann Lee\nS4,Ann Lee\n", "Ann Lee=S9|Ann Lee 2=S4"},
		"a new pupil":       {"Student ID,Name,Form\n,Bo,7B\nS9,Zoë Ng,7B\nS4,Ann Lee,7B\n", "Bo|" + numbered},
	} {
		t.Run(name, func(t *testing.T) { wantPupils(t, read(t, c.file, Options{}), c.want) })
	}
}

func TestHeadingsAreKnownInEveryLanguage(t *testing.T) {
	for _, heading := range []string{
		"Student's name", "Name des Schülers", "Schüler/in", "Vor- und Nachname", "Nombre del alumno", "Apellidos y nombre", "Alumno/a",
		"Nom de l'élève", "Nom et prénom", "Imię i nazwisko ucznia", "Nome do aluno", "Nome completo", "ПІБ учня", "Прізвище та ім’я",
		"Прізвище, імʼя, по батькові", "生徒名", "児童氏名", "氏　名", "名前（漢字）", "学生姓名", "名字",
	} {
		t.Run(heading, func(t *testing.T) {
			wantPupils(t, read(t, "Tutor;"+heading+"\nMay Ray;Zoë Ng\nAl Fox;Ann Lee\n", Options{}), "Zoë Ng|Ann Lee")
		})
	}
	for _, headings := range []string{
		"Familienname;Vorname", "Apellido(s);Nombre", "Nom;Prénom", "Nazwisko ucznia;Imię ucznia", "Sobrenome;Nome", "Прізвище;Ім'я", "姓;名", "姓氏;名字",
	} {
		t.Run(headings, func(t *testing.T) { wantList(t, headings+"\nNg;Zoë\nLee;Ann\n", class[:2]) })
	}
}

func TestDoubtIsSettledByChoosingAReading(t *testing.T) {
	for name, c := range map[string]struct {
		file   string
		choice Reading
	}{
		"no header":       {"Ng,Zoë,May Ng\nLee,Ann,Bo Lee\n", Reading{Names: class[:2]}},
		"an empty column": {"Name,Who\n,Zoë Ng\n,Ann Lee\n", Reading{Heading: "Who", Names: class[:2]}},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Read(strings.NewReader(c.file), Options{})
			doubt, ok := errors.AsType[*Doubt](err)
			if !ok {
				t.Fatalf("got %v", err)
			}

			chosen := 1 + slices.IndexFunc(doubt.Readings, func(r Reading) bool { return reflect.DeepEqual(r, c.choice) })

			wantPupils(t, read(t, c.file, Options{Reading: chosen}), "Zoë Ng|Ann Lee")
		})
	}
}

// savedLists are by the language of the system that saved them.
var savedLists = map[string]struct{ codePage, names string }{
	"pt-BR": {"windows-1252", "João Conceição|Inês D´Ávila"},
	"pl":    {"windows-1250", "Paweł Żółć|Róża Dąb"},
	"uk":    {"windows-1251", "Марія Ковач|Олег Шпак"},
	"ja":    {"shift_jis", "森川 さくら|髙田 蓮"},
	"zh":    {"gbk", "林小雨|周明"},
	"zh-TW": {"big5", "陳怡君|黃志豪"},
}

func saved(t *testing.T, code string) string {
	t.Helper()
	encoding, _ := htmlindex.Get(savedLists[code].codePage)
	file, err := encoding.NewEncoder().String(strings.ReplaceAll(savedLists[code].names, "|", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestFileIsInTheCodePageOfTheSystem(t *testing.T) {
	for code, list := range savedLists {
		wantPupils(t, read(t, saved(t, code), Options{Language: language.MustParse(code)}), list.names)
	}
}

func TestFileFromAnotherSystemIsRefused(t *testing.T) {
	for _, c := range [][2]string{{"pl", "en"}, {"uk", "en"}, {"ja", "en"}, {"zh", "de"}, {"zh-TW", "fr"}, {"pt-BR", "uk"}, {"pt-BR", "ja"}, {"pl", "zh"}} {
		list, err := Read(strings.NewReader(saved(t, c[0])), Options{Language: language.MustParse(c[1])})

		if m, ok := errors.AsType[*Message](err); !ok || m.Kind != Garbled {
			t.Errorf("saved in %s and read in %s, it gave %q and %v", c[0], c[1], list.Names(), err)
		}
	}
}
