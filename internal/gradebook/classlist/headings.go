package classlist

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A field is what a column holds.
type field uint8

const (
	none      field = iota
	whole           // as under "Student name"
	plain           // as under "Name": the whole, or whichever part no other column has
	first           // the given name
	last            // the family name
	preferred       // the given name that the pupil goes by
	person          // as under "Student", which comes last since it may hold a number instead

	// These are no names by themselves.
	particle   // the "van der" before a family name
	secondLast // the second family name
	role       // pupil, teacher or parent
	status     // which tells of those who have left
	event      // as in a log, which has a row for each time that a pupil came or went
	github     // the account, which shows that the file is GitHub Classroom's

	// Ids, with the most lasting first. A place in the list, such as "No.", is none.
	schoolID
	otherID
	login
	email
	identifier // GitHub Classroom's may be anything that the teacher typed
	fields
)

// headings are matched as fold leaves them, with or without a word for "pupil" at either end.
var headings = map[field]string{
	whole: `fullname displayname vollständigerName vorUndNachname vorUndZuname nomComplet nombreCompleto nomeCompleto pełnaNazwa повнеІм'я ПІБ ПІП ФИО
		氏名 生徒名 児童名 学生名 フルネーム 姓名 全名 성명`,
	plain: `name names nom noms nombre nombres nome nomes naam namn navn nimi név jméno 名前 なまえ 名字 이름`,
	first: `first firstname firstnames fname givenname givennames forename forenames vorname vornamen prénom prénoms imię imiona
		primerNombre nombreDePila primeiroNome nomePróprio voornaam förnamn fornavn etunimi ім'я имя 名`,
	last: `last lastname lname surname surnames familyname longname langname nachname familienname nomDeFamille
		apellido apellidos apellidoPaterno primerApellido apellido1 1erApellido cognome sobrenome apelido apelidos últimoNome
		nazwisko achternaam efternamn efternavn etternavn sukunimi příjmení прізвище фамилия 姓 姓氏 苗字 氏`,
	preferred:  `preferredname preferredfirstname preferredforename chosenname knownas rufname roepnaam nomeSocial`,
	person:     pupilWords,
	particle:   `tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels namenszusatz`,
	secondLast: `apellidoMaterno segundoApellido apellido2 2ºApellido`,
	role:       `role roles rolename usertype rolle rollen rol rola papel papéis função роль ролі 役割 ロール 角色`,
	status:     `status`,
	event:      `useraction jointime`,
	github:     `githubUsername`,
	schoolID: `sisUserID sisID sourcedID orgDefinedID idNumber admissionNumber admissionNo adno upn externKey externeID idNummer
		matrikelnummer stamnummer matrícula númeroDeID númeroDeIdentificación nia numéroDIdentification ine númeroDeIdentificação
		numerID nrAlbumu ідентифікаційнийНомер індивідуальнийНомер 学籍番号 IDナンバー 学号 学籍号 學號`,
	otherID: `id userID`,
	login: `username login loginID sisLoginID participantID benutzername anmeldename kurzname nombreDeUsuario usuario nomDUtilisateur
		identifiant nazwaUżytkownika nomeDeUsuário nomeDeUtilizador логін ім'яКористувача ユーザー名 ユーザ名 用户名`,
	email: `email emailAddress mail eMailAdresse correo correoElectrónico direcciónDeCorreo direcciónDeCorreoElectrónico courriel
		adresseDeCourriel adresseEmail adresEmail endereçoDeEmail електроннаПошта елПошта адресаЕлектронноїПошти
		メール メールアドレス 邮箱 电子邮件 电子邮箱 电子邮件地址`,
	identifier: `identifier rosterIdentifier`,
}

const (
	pupilWords = `student students pupil pupils learner learners child children player players participant participants
		schüler schülers schülerin schülerinnen teilnehmer teilnehmerin élève élèves étudiant étudiants étudiante
		alumno alumnos alumna alumnoa alumnado estudiante estudiantes aluno alunos aluna estudante alunno studente leerling elev
		uczeń ucznia uczniowie учень учня учні учениця студент студента ученик 生徒 児童 学生 學生`
	// These make an id of a word for "pupil", as in "Student no.".
	numberWords = `id number no nr nummer numéro número numer код номер 番号 编号`
	// These join two parts of a name, as in "Nazwisko i imię", or a name to its owner.
	joiningWords = `and und y et e i та і и of des der de del du do da l the s legal preferred поБатькові の`
)

// A vocabulary holds words as fold leaves them.
type vocabulary []string

func vocabularyOf(words string) (v vocabulary) {
	for word := range strings.FieldsSeq(words) {
		v = append(v, fold(word))
	}
	return v
}

func (v vocabulary) has(word string) bool { return slices.Contains(v, fold(word)) }

// pattern returns a regular expression for any one of the words.
func (v vocabulary) pattern() string { return "(?:" + strings.Join(v, "|") + ")" }

// A rule gives the field of the headings that match it.
type rule struct {
	matches *regexp.Regexp
	field   field
}

// exact holds the field of each of the headings, and rules those of the phrases that are made of them.
var exact = sync.OnceValue(func() map[string]field {
	exact := map[string]field{}
	for f, words := range headings {
		for _, word := range vocabularyOf(words) {
			exact[word] = f
		}
	}
	return exact
})

var rules = sync.OnceValue(func() (rules []rule) {
	add := func(f field, pattern string) { rules = append(rules, rule{regexp.MustCompile("^" + pattern + "$"), f}) }
	of := func(words string) string { return vocabularyOf(words).pattern() }
	pupil, joining := of(pupilWords), of(joiningWords)+"{0,3}"
	owned := func(pattern string) string {
		return "(?:" + pupil + "?" + of("s legal preferred の") + "{0,2}" + pattern + "|" + pattern + joining + pupil + ")"
	}
	add(schoolID, "(?:"+pupil+of(numberWords)+"|"+of(numberWords)+joining+pupil+")")
	add(whole, owned(of(headings[whole]+" "+headings[plain])))
	for _, f := range []field{first, last, preferred, schoolID, login, email} {
		add(f, owned(of(headings[f])))
	}
	part := of(headings[plain] + " " + headings[first] + " " + headings[last])
	add(whole, owned(part+joining+part+joining))
	return rules
})

// fieldUnder returns none for a heading that it does not know.
func fieldUnder(heading string) field {
	const longest = 64 // bytes
	heading = fold(aside.ReplaceAllString(heading, ""))
	if f, ok := exact()[heading]; ok || heading == "" || len(heading) > longest {
		return f
	}
	for _, r := range rules() {
		if r.matches.MatchString(heading) {
			return r.field
		}
	}
	return none
}

func (f field) isName() bool { return f >= whole && f <= person }

// aside is the end of "Forename(s)".
var aside = regexp.MustCompile(`[(（].*[)）]`)

// fold returns the letters and digits of a heading, in lower case and without accents.
func fold(heading string) string {
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) && r != 'ʼ' || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(heading)))
}
