//go:build linux

package e2e

import (
	"errors"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
	"maze/session"
	"maze/session/view"
)

func joinsAsAnn(t *testing.T) *session.Session {
	ann, err := session.Join(t.Context(), session.Config{Name: "Ann"}, netip.MustParseAddrPort("10.77.0.1:6293"))
	lantest.Must(t, err)
	t.Cleanup(ann.Close)
	return ann
}

// chooses answers the next question, and waits for the verdict.
func chooses(t *testing.T, pupil *session.Session, choice string) {
	t.Helper()
	asked := pupil.View().Quiz.Asked
	lantest.Eventually(t, func() error {
		quiz := pupil.View().Quiz
		if quiz.Asked > asked {
			return nil
		}
		if open := quiz.Open; open != nil { // an order that is repeated counts once
			_ = pupil.Give(view.Order{Verb: view.Choose, Asking: open.Asking, Choice: slices.Index(open.Choices, choice)})
		}
		return errors.New("no verdict on " + choice)
	})
}

func (a account) awaitMarks(pattern string) {
	a.t.Helper()
	awaitText(a.t, pattern, func() string {
		lantest.Must(a.t, a.start("marks", "marks", "--json").Wait())
		return a.awaitFile("marks", `.+`)
	})
}

func TestAnswersReachTheMarksOnceThroughACrashAndAResume(t *testing.T) {
	t.Parallel()
	lantest.Run(t, 1, func(*lan.LAN) {
		teacher := newAccount(t)
		lantest.Must(t, os.WriteFile(filepath.Join(teacher.home, "pets.txt"), []byte("dog\n= Hund\n- Hand\n- Mund\n- Hut\n"), 0o600))
		server := teacher.start("log", "serve", "--questions=pets.txt", "--made-up-names", "--start", "--round=0", "--map", corridor(t))
		teacher.awaitFile("log", `Serving`)
		ann := joinsAsAnn(t)
		chooses(t, ann, "Hund")
		teacher.awaitMarks(`"pupils":\[{"name":"Ann","points":\[\],"total":0,"asked":1,"right":1}\]`)

		lantest.Must(t, server.Process.Kill())
		chooses(t, ann, "Hund")
		chooses(t, ann, "Hand")
		watcher := teacher.start("feed", "watch", "--json")
		teacher.awaitMarks(`"asked":3,"right":2`)
		lantest.Must(t, watcher.Process.Kill())
		_ = watcher.Wait() // it was killed
		ann.Close()
		resumed := teacher.start("resumed", "serve", "--resume")
		teacher.awaitFile("resumed", `Serving`)
		lantest.Must(t, resumed.Process.Signal(os.Interrupt))
		_ = resumed.Wait() // its status is that of an interrupt

		teacher.awaitMarks(`^{"lessons":\[{[^{]*"pupils":\[{"name":"Ann",[^{]*"asked":3,"right":2}\]}\]}`)
		teacher.start("sets", "questions", "list")
		teacher.awaitFile("sets", `^pets +1 question`)
	})
}

func TestNotEvenTheOwnersFeedHasAPupilsAnswers(t *testing.T) {
	t.Parallel()
	lantest.Run(t, 1, func(*lan.LAN) {
		teacher := newAccount(t)
		lantest.Must(t, os.WriteFile(filepath.Join(teacher.home, "pets.txt"), []byte("dog\n= Hund\n- Hand\n"), 0o600))
		teacher.start("log", "serve", "--questions=pets.txt", "--title=Pets", "--name=Teacher", "--start", "--round=0", "--map", corridor(t))
		teacher.awaitFile("log", `Serving`)
		teacher.start("feed", "watch", "--json")
		ann := joinsAsAnn(t)

		chooses(t, ann, "Hund")
		chooses(t, ann, "Hand")
		lantest.Must(t, ann.Give(view.Order{Verb: view.End}))

		feed := teacher.awaitFile("feed", `(?s).*"phase":"podium".*"name":"Ann"`)
		if leak := regexp.MustCompile(`(?i)dog|Hund|Hand|asked|right|wrong|answer|question|quiz`).FindString(feed); leak != "" {
			t.Errorf("the feed has %q:\n%s", leak, feed)
		}
	})
}

func TestTeachersPageChangesTheQuestionsAndGivesMoreEnergy(t *testing.T) {
	t.Parallel()
	lantest.Run(t, 1, func(*lan.LAN) {
		teacher := newAccount(t)
		teacher.start("log", "teach", "--questions=binary", "--start", "--round=0", "--map", corridor(t))
		tab := teacher.openTab("log")
		tab.post("/teach/start?class=0")
		ann := joinsAsAnn(t)
		worth := func(atLeast int, set string) (now int) {
			lantest.Eventually(t, func() error {
				v := ann.View()
				now = v.Quiz.Worth
				if now < atLeast || v.Settings.Questions.Name() != set {
					return fmt.Errorf("an answer to %q is worth %d", v.Settings.Questions.Name(), now)
				}
				return nil
			})
			return now
		}
		usual := worth(1, "binary")

		tab.post("/teach/lessons/1/questions?questions=fractions")
		tab.post(fmt.Sprintf("/teach/lessons/1/help?on=yes&seat=%d", ann.View().Self))

		worth(2*usual, "fractions")
		tab.sees(`(?s)value="fractions" selected.*<bdi>Ann</bdi>.*aria-pressed="true"`)
	})
}
