package setfile

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"maze/internal/questions"
)

// summary writes each question as text>right>wrong, and each skipped line as !line.
func summary(r Reading) string {
	var parts []string
	for _, q := range r.Set.Questions {
		parts = append(parts, q.Text+">"+strings.Join(q.Answers, "|")+">"+strings.Join(q.Wrong, "|"))
	}
	for _, skip := range r.Skipped {
		parts = append(parts, fmt.Sprint("!", skip.Line))
	}
	return strings.Join(parts, "; ")
}

const (
	blooket = "Question #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",Answer 4,Time Limit (sec),Correct Answer(s),,\n"
	animals = "dog>Hund>; cat>Katze>"
)

var files = map[string]struct{ file, want string }{
	"Blooket":                  {"\"Blooket\nTitle\",,\n" + blooket + "1,Odd?,3,4,5,,20,\"1, 3\"\n2,,,\n,,,", "Odd?>3|5>4"},
	"Blooket typing":           {blooket + "1,Two?,2,two,,,20,,,typing\n2,One?,1,,,,20,1,,typing", "Two?>2|two>; One?>1>"},
	"Blooket swapped":          {blooket + "1,Odd?,4,3,,,2,20", "Odd?>3>4"},
	"keys as numbers":          {blooket + "1,a,w,x,y,z,20,2.0\n2,b,w,x,y,z,20,1.3", "a>x>w|y|z; b>w|y>x|z"},
	"keys that miss":           {blooket + "1,a,w,x,,,20,3\n2,b,w,x,y,z,20,0\n3,c,w,x,y,z,20,\n4,d,w,x,y,z,20,1,3", "!3; !4; !5; !6"},
	"columns in any order":     {"Correct Answer(s),Time Limit（sec）,Answer 3,Answer 1,Question\n１,20,x,y,a\n2,20,x,y,b", "a>y>x; !3"},
	"a slipped line":           {"Question,Answer,Alt 1,Alt 2\nHalf?,0,5,1,\nOne?,1,2,", "One?>1>2; !2"},
	"Markdown":                 {"```md\n| Question | Answer |\n|---|---|\n| dog | Hund |\n| cat | Katze |\n```", animals},
	"a note and no answer":     {"dog,Hund,\ncat,Katze,\ncow,,noun\npig,Schwein,noun", animals + "; !3; !4"},
	"Gimkit":                   {"Title,,\nQuestion,Correct Answer,Incorrect Answer 1\n\"Say\n\"\"hi\"\"\",hi,ho", `Say "hi">hi>ho`},
	"Gimkit, other headings":   {"Question;Answer;Alt 1;Alt 2\nHalf?;0,5;;1,2", "Half?>0,5>1,2"},
	"German headings":          {"Frage;Antwort 1;Antwort 2;Zeitlimit;Richtige Antwort(en)\nWo?;hier;da;20;2", "Wo?>da>hier"},
	"a key spelt out":          {"Question,A,B,Answer\nq,x,y,y\nr,x,y,A\n1+1,2,3,2", "q>y>x; r>x>y; !4"},
	"an answer before options": {"Question,Correct answer,Option 1,Option 2\n1+1,2,5,7", "!2"},

	"Quizlet":            {"dog\tder Hund, die Hunde\t\ncat\tKatze, Kater\t", "dog>der Hund, die Hunde>; cat>Katze, Kater>"},
	"headed words":       {"English,German\n### Pets\ndog,Hund\ncat,Katze", animals},
	"numbered words":     {"1,dog,Hund\n2,cat,Katze", animals},
	"a stray comma":      {"dog,Hund\nwell, well,na ja\ncat,Katze", animals + "; !2"},
	"an open quote":      {"dog,Hund\ncat,Katze\ncow,\"Kuh\npig,Schwein", animals + "; !3"},
	"unheaded columns":   {"dog,Hund,chien\ncat,Katze,chat", "!1; !2"},
	"semicolons within":  {"go,gehen; fahren\nsee,sehen; schauen", "go>gehen; fahren>; see>sehen; schauen>"},
	"sums in a table":    {"7 - 3,4\n9 - 1,8", "7 - 3>4>; 9 - 1>8>"},
	"Anki":               {"#separator:tab\n#deck column:1\n#tags column:4\nPets\t<b>dog</b>\tHund[sound:h.mp3]\tx\nPets\tcat\t<div>Katze&nbsp;</div>\t\nPets\t<img src=c.png>\tKuh\t", animals + "; !6"},
	"powers in HTML":     {"100\t10<sup>2</sup>\nwater\tH<sub>2</sub>O", "100>10²>; water>H₂O>"},
	"a lesson on HTML":   {"bold\t<b>\nbreak\t<br>\nand\t&amp;", "bold><b>>; break><br>>; and>&amp;>"},
	"nothing to borrow":  {"hi,hej\nhello,hej", "!1; !2"},
	"typed pairs":        {"Pets\ndog = Hund\ncat = Katze", animals + "; !1"},
	"typed with dashes":  {"dog – Hund\ncat - Katze", animals},
	"typed sums":         {"7 - 3 = 4\n1,5 + 1 = 2,5\nx = 1 = y", "7 - 3>4>; 1,5 + 1>2,5>; !3"},
	"typed questions":    {"Who, then? Ann\nWhere? Rome", "Who, then?>Ann>; Where?>Rome>"},
	"typed blocks":       {"Odd?\n-four\n=3\nEven,\nor not?\n\n = 2\n – -1\n\n-1 + 2\n= 1\n- 3", "Odd?>3>four; Even, or not?>2>-1; -1 + 2>1>3"},
	"blocks and pairs":   {"dog = Hund\n\ncat\n= Katze\n- Kuh", "dog>Hund>; cat>Katze>Kuh"},
	"an unmarked choice": {"Odd?\n- 2\n4\n= 3\n\nLow?\n= 1\n-5", "!1; !6"},

	"Aiken":              {"A. Lincoln was?\nA) tall\nB) short\nANSWER: A\nNext\nline?\na. x\nb. y\nc. y\nAnswer: c", "A. Lincoln was?>tall>short; Next line?>y>x"},
	"Aiken with no key":  {"One?\nA. x\nB. y\nTwo?\nA. v\nB. w\nANSWER: B", "Two?>w>v; !1"},
	"Aiken in disorder":  {"One?\nA. x\nC. y\nB. z\nANSWER: B\n\nTwo?\nA. v\nB. w\nANSWER: E", "!1; !7"},
	"Aiken with letters": {"One?\nA. xx\nB. yy\nC. Both A and B\nANSWER: C", "!1"},
	"a starred choice":   {"One?\na) x\n*b) y", "One?>y>x"},
	"answers spelt out":  {"dog\nAnswer: Hund\n\ncat\nAnswer: Katze", animals},

	"GIFT":               {"// note\n$CATEGORY: c\n\n::t:: Sky is {~red#no =blue ####all} today.\n\nIce is hot.{F#no}", "Sky is _____ today.>blue>red; Ice is hot.>False>True"},
	"GIFT escapes":       {`[html]<p>Is a\=\{b\}\: <i>so</i>?</p>{=\#1 &lt; 2 ~c\\ ~\~d}`, `Is a={b}: so?>#1 < 2>c\|~d`},
	"GIFT weights":       {"a{~%50%x ~%50%y ~%-100%z}\n\nb{=x ~%50%y ~z}\n\nc{=%reset =%50%r =%0%*}", "a>x|y>z; b>x>z; c>%reset>"},
	"GIFT equations":     {"a{\n~1+1=3\n\n=1+1 = 2\n}\n\nb{~1+1=3 =1+1=2}", "a>1+1 = 2>1+1=3; !7"},
	"GIFT without gaps":  {"a{T}\nb{=x ~y}", "a>True>False; b>x>y"},
	"GIFT's other kinds": {"a{#3:1}\n\nb{}\n\nc{=x->1 =y->2}\n\nd\n\ne{=x} f{=y}\n\ng{=x ~y\n\nh{~x ~y}", "!1; !3; !5; !7; !9; !11; !13"},
}

func TestFilesAreReadHoweverTheyAreSaved(t *testing.T) {
	for name, c := range files {
		for _, file := range []string{c.file, "\ufeff" + strings.ReplaceAll(c.file, "\n", "\r\n") + "\r\n", strings.ReplaceAll(c.file, "\n", "\r")} {
			r, err := Read(strings.NewReader(file), "")
			if got := summary(r); got != c.want {
				t.Errorf("%s:\n got %s (%v, %v)\nwant %s", name, got, r.Skipped, err, c.want)
				break
			}
		}
	}
}

func TestTheHeadingsThatAMessageAsksForAreKnownInEachLanguage(t *testing.T) {
	for _, headings := range []string{
		"Question,Correct answer,Incorrect answer", "Frage,Richtige Antwort,Falsche Antwort",
		"Pregunta,Respuesta correcta,Respuesta incorrecta", "Question,Bonne réponse,Mauvaise réponse",
		"Pytanie,Poprawna odpowiedź,Błędna odpowiedź", "Pergunta,Resposta correta,Resposta errada",
		"Запитання,Правильна відповідь,Неправильна відповідь", "問題,正解,不正解", "题目,正确答案,错误答案",
	} {
		if r, _ := Read(strings.NewReader(headings+"\nq,x,y"), ""); summary(r) != "q>x>y" {
			t.Errorf("%s: got %s", headings, summary(r))
		}
	}
}

func TestAWorkbookIsReadAsItIsShown(t *testing.T) {
	book := excelize.NewFile()
	_, _ = book.NewSheet("Quiz")
	percent, _ := book.NewStyle(&excelize.Style{NumFmt: 9})
	err := errors.Join(
		book.SetCellStr("Sheet1", "A1", "How to fill this in"),
		book.SetSheetRow("Quiz", "B8", &[]any{"Question - max 95 characters", "Answer 1 - max 60", "Answer 2 - max 60", "Time limit (sec)", "Correct answer(s) - choose one"}),
		book.SetSheetRow("Quiz", "A40", &[]any{1, "Ice is hot.", true, false, 20, 2}),
		book.SetSheetRow("Quiz", "A41", &[]any{2, "Half?", 0.5, 0.25, 20, 1}),
		book.SetCellStyle("Quiz", "C41", "D41", percent))
	data, _ := book.WriteToBuffer()
	r, readErr := Read(data, "")
	if got := summary(r); got != "Ice is hot.>FALSE>TRUE; Half?>50%>25%" || len(r.Warnings) != 1 {
		t.Errorf("got %s, %v, %v", got, r.Warnings, errors.Join(err, readErr))
	}
}

func TestTextInACodePageIsReadWithAWarning(t *testing.T) {
	t.Setenv("LANGUAGE", "en")
	t.Setenv("LC_ALL", "en_GB.UTF-8")
	r, err := Read(strings.NewReader("K\xe4se?{=cheese ~milk}"), "")
	if got := summary(r); got != "Käse?>cheese>milk" || len(r.Warnings) != 1 {
		t.Errorf("got %s, %v, %v", got, r.Warnings, err)
	}
}

func words(n, width int) string {
	var list strings.Builder
	for i := range n {
		fmt.Fprintf(&list, "q%0*d\ta%d\n", width, i, i)
	}
	return list.String()
}

func TestFilesThatAreRefused(t *testing.T) {
	for file, want := range map[string]string{
		"":                                 "no question",
		"a\x00b":                           "not text",
		strings.Repeat(",", 1<<20):         "too many cells",
		"PK\x03\x04":                       "not text",
		"<?xml version=\"1.0\"?>\na,b":     "not text",
		"dog,\x81\x8d\ncat,x":              "line 1 cannot be read",
		"half - 0,5\ntenth - 0,1":          "where the question ends",
		words(questions.MaxQuestions+1, 1): "more than 2000 questions",
		words(questions.MaxQuestions, 250): "more than 480 kB",
		strings.Repeat("a", MaxSize+1):     "larger than 4 MB",
	} {
		if _, err := Read(strings.NewReader(file), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", file, err, want)
		}
	}
}

func wantRoundTrip(t *testing.T, set questions.Set) {
	t.Helper()
	for form, data := range map[string][]byte{"ignored": File(set), set.Name: []byte(Text(set))} {
		if set.Name == "" {
			form = ""
		}
		r, err := Read(bytes.NewReader(data), form)
		if err != nil || !reflect.DeepEqual(r, Reading{Set: set}) {
			t.Fatalf("%s\nwas read as %q, %v, %v", data, r.Set, r.Skipped, err)
		}
	}
}

func TestWhatIsWrittenReadsBackExactly(t *testing.T) {
	pieces := strings.Split("```|"+`=|-|–|5|#|# |\|{|}|{=a}|{T}|~|::|//|A. |ANSWER: A|Question,Answer|,|;|"|'|<b>x</b>|&amp;|<html|[|["a":|sep=,| |PK|犬|é|שלום|$CATEGORY:`, "|")
	random := rand.New(rand.NewPCG(1, 2))
	texts := func(n int) (all []string) {
		for range n {
			all = append(all, "")
			for range 1 + random.IntN(3) {
				all[len(all)-1] += pieces[random.IntN(len(pieces))]
			}
		}
		return all
	}
	checked := 0
	for range 1500 {
		set := questions.Set{Name: strings.Join(texts(random.IntN(2)), "")}
		for range 1 + random.IntN(3) {
			q, _ := questions.New(texts(1)[0], texts(1+random.IntN(2)), texts(random.IntN(3)))
			set.Questions = append(set.Questions, q)
		}
		if set.Check() == nil {
			wantRoundTrip(t, set)
			checked++
		}
	}
	if checked < 1000 {
		t.Errorf("only %d sets were valid", checked)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range files {
		f.Add([]byte(c.file))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Read(bytes.NewReader(data), "name")
		if err == nil {
			wantRoundTrip(t, r.Set)
		}
	})
}

func BenchmarkReadTheMostQuestions(b *testing.B) {
	list := words(questions.MaxQuestions, 100)
	for b.Loop() {
		if _, err := Read(strings.NewReader(list), ""); err != nil {
			b.Fatal(err)
		}
	}
}
