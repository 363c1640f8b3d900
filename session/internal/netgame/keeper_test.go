package netgame

import (
	"encoding/csv"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"maze/internal/gradebook"
	"maze/internal/gradebook/classlist"
	"maze/internal/gradebook/results"
	"maze/internal/gradebook/spreadsheet"
	"maze/internal/keeper"
	"maze/peer"
	"maze/session/internal/rules"
	"maze/session/internal/state"
	"maze/session/marks"
	"maze/session/view"
)

var lessons = flag.Int("lessons", 4, "how many seeded lessons to play through the keeper")

// TestEveryPointEndsWithThePupilWhoScoredIt plays lessons through the real engine, keeper,
// gradebook and files. The model knows only which child was at the keys.
func TestEveryPointEndsWithThePupilWhoScoredIt(t *testing.T) {
	for seed := range *lessons {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			l := newKeptLesson(t, uint64(seed))
			names := slices.Sorted(maps.Keys(lessonEvents))
			names = append(names, names...)
			l.rng.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })

			for _, name := range names {
				l.line += " > " + name
				lessonEvents[name](l)
				l.scores(l.anyChild())
				l.checkNames()
			}
			l.endRound()

			l.check()
		})
	}
}

var lessonEvents = map[string]func(*keptLesson){
	"next round": (*keptLesson).nextRound,
	"new turn": func(l *keptLesson) {
		leaves, comes := l.anyChild(), l.idleChild()
		device := l.devices[leaves]
		device.quit()
		l.wait(2 * time.Second) // it may have been the host
		delete(l.devices, leaves)
		l.picks(l.sits(comes, device.machine), comes, view.Granted)
	},
	"second device": func(l *keptLesson) {
		child := l.anyChild()
		old := l.devices[child]
		device := l.sits(child, len(l.pupils))
		l.picks(device, child, view.Clash)
		l.keeper.Settle(device.seat(), true)
		if l.wait(2 * time.Second); !errors.Is(Explain(old.peer.Err()), ErrRetired) {
			l.must(fmt.Errorf("the old device is not retired: %w", old.peer.Err()))
		}
	},
	"flat battery": func(l *keptLesson) {
		child := l.anyChild()
		l.devices[child].crash()
		l.wait(35 * time.Second)
		l.picks(l.sits(child, len(l.pupils)), child, view.Granted)
	},
	"wrong pick": func(l *keptLesson) {
		child := l.anyChild()
		l.picks(l.devices[child], l.idleChild(), view.Granted)
		l.scores(child)
		l.picks(l.devices[child], child, view.Granted)
	},
	"impostor": func(l *keptLesson) {
		impostor, late := l.anyChild(), l.idleChild()
		first := l.devices[impostor]
		l.picks(first, late, view.Granted)
		l.scores(impostor)
		device := l.sits(late, len(l.pupils))
		l.picks(device, late, view.Clash)
		l.keeper.Displace(device.seat())
		l.wait(2 * time.Second)
		if v := first.look(); first.peer.Err() != nil || !v.Unlisted || v.Name == late || device.look().Name != late {
			l.must(fmt.Errorf("the first device is %q, and is asked who it is: %v", v.Name, v.Unlisted))
		}
		l.picks(first, impostor, view.Granted)
		device.quit() // so that some child is still idle
		l.wait(2 * time.Second)
		delete(l.devices, late)
	},
	"swap": func(l *keptLesson) {
		a, b := l.twoChildren()
		l.picks(l.devices[a], b, view.Clash)
		l.picks(l.devices[b], a, view.Granted)
		l.scores(a)
		l.picks(l.devices[b], b, view.Clash)
		l.picks(l.devices[a], a, view.Granted)
	},
	"owner crashes": func(l *keptLesson) {
		l.teacher.crash()
		l.closeFiles()
		l.keeper = nil
		l.wait(12 * time.Second)
		l.scores(l.anyChild())
		l.nextRound()
		l.teacher = l.join(theTeacher, 0, l.hosts()[0].peer.Address())
		l.wait(time.Second)
		l.keep(keeper.Options{})
	},
	"host crashes": func(l *keptLesson) {
		child := l.anyChild()
		was := l.devices[child]
		_ = l.teacher.give(view.Order{Verb: view.ChooseHost, Seat: was.seat()}) // it may be the host already
		l.wait(3 * time.Second)
		was.crash()
		l.wait(4 * time.Second)
		l.devices[child] = l.joins(was.name, was.machine)
	},
	"split": func(l *keptLesson) {
		far, near := l.twoChildren()
		for child, device := range l.devices {
			if child != near {
				l.side[device.machine] = 1
			}
		}
		l.wait(12 * time.Second)
		l.scores(far)
		l.scores(near)
		l.heal()
		l.wait(6 * time.Second)
	},
	"lent tablet": func(l *keptLesson) {
		child, borrower := l.anyChild(), l.idleChild()
		lender := l.devices[child]
		l.endRound()
		l.atKeys[lender.seat()] = borrower
		l.startRound()
		l.scores(child)
		l.endRound()
		l.atKeys[lender.seat()] = child
		l.startRound()
		lesson := l.keeper.Status().Lesson
		l.must(l.gradebook.Move(lesson.ID, marks.Move{Round: lesson.Rounds[len(lesson.Rounds)-1].ID, Seat: lender.seat(), Pupil: l.ids[borrower]}))
	},
	"struck round": func(l *keptLesson) {
		l.nextRound()
		rounds := l.keeper.Status().Lesson.Rounds
		struck := rounds[l.rng.IntN(len(rounds))]
		l.keeper.Strike(struck.ID, true)
		maps.DeleteFunc(l.model, func(m mark, _ int) bool { return m.round == struck.Number })
	},
}

var (
	children   = []string{"Zoe", "Ann", "Max", "Cy", "Di"}
	theTeacher = participant{Name: "teacher", Role: view.Watching}
)

// A mark names a child's points in one round.
type mark struct {
	child string
	round int
}

type keptLesson struct {
	*story
	folder    string
	gradebook *gradebook.Book
	ids       map[string]marks.Pupil
	teacher   *pupil
	keeper    *keeper.Keeper // nil while the teacher is away
	files     *results.Recorder
	requests  []view.Request
	replies   map[*pupil]view.ReplyKind

	devices map[string]*pupil // by the child who is at each
	atKeys  map[view.Seat]string
	model   map[mark]int
}

// keeperSeat is a simulated peer as a keeper.Game.
type keeperSeat struct{ p *pupil }

func (s keeperSeat) View() view.View         { return s.p.look() }
func (s keeperSeat) Give(o view.Order) error { return s.p.give(o) }

func (s keeperSeat) FinishedRounds(seen int) ([]view.FinishedRound, int) {
	return s.p.FinishedRounds(seen, time.Unix(0, 0))
}

func (s keeperSeat) TypedNames() map[view.Seat]string { return s.p.TypedNames() }

func (s keeperSeat) NewAnswers() []view.JudgedAnswer {
	all, _ := s.p.Answers(AnswerCursor{})
	return all
}

func (s keeperSeat) Publish(hasClass bool, register marks.Register, names map[marks.Pupil]string) error {
	if !s.p.Publish(hasClass, register, names) {
		return errors.New("not the keeper")
	}
	return nil
}

func newKeptLesson(t *testing.T, seed uint64) *keptLesson {
	l := &keptLesson{
		story: &story{T: t, class: newClass(seed), setup: smallGame()}, folder: t.TempDir(),
		ids: map[string]marks.Pupil{}, replies: map[*pupil]view.ReplyKind{}, devices: map[string]*pupil{},
		atKeys: map[view.Seat]string{}, model: map[mark]int{},
	}
	l.setup.Settings.Pigeons = 1
	l.gradebook = gradebook.At(filepath.Join(l.folder, "gradebook.sqlite"))
	var list []classlist.Pupil
	for _, name := range children {
		list = append(list, classlist.Pupil{Name: name})
	}
	class, err := l.gradebook.SaveClass("7b", list)
	l.must(err)
	for _, p := range class.Pupils {
		l.ids[p.Name] = p.ID
	}
	l.teacher = l.host(theTeacher, 0, l.setup)
	l.wait(time.Second)
	l.keep(keeper.Options{New: true, Class: class})
	t.Cleanup(l.closeFiles)
	for _, child := range children[:3] {
		l.picks(l.sits(child, len(l.pupils)), child, view.Granted)
	}
	l.startRound()
	return l
}

func (l *keptLesson) now() time.Time { return time.Unix(0, 0).Add(l.sim.Now()) }

func (l *keptLesson) keep(o keeper.Options) {
	l.counts(l.teacher)
	l.own(l.teacher, "secret", true)
	l.teacher.Requested = func(r view.Request) { l.requests = append(l.requests, r) }
	l.files = results.New(filepath.Join(l.folder, "results.csv"))
	l.files.KeepTotals(filepath.Join(l.folder, "totals.csv"))
	o.Book, o.Files = l.gradebook, l.files
	l.keeper = keeper.New(keeperSeat{l.teacher}, o, l.now())
	l.wait(2 * time.Second)
}

func (l *keptLesson) closeFiles() {
	if l.files != nil {
		for _, failure := range l.files.Close() {
			l.Error(failure.Err)
		}
	}
	l.files = nil
}

func (l *keptLesson) wait(d time.Duration) {
	const step = 400 * time.Millisecond
	for ; d > 0; d -= step {
		if l.run(step); l.keeper == nil {
			continue
		}
		requests := l.requests
		l.requests = nil
		for _, request := range requests {
			l.keeper.Answer(request)
		}
		l.keeper.Step(l.now())
	}
}

func (l *keptLesson) twoChildren() (a, b string) {
	playing := slices.Sorted(maps.Keys(l.devices))
	order := l.rng.Perm(len(playing))
	return playing[order[0]], playing[order[1]]
}

func (l *keptLesson) anyChild() string {
	child, _ := l.twoChildren()
	return child
}

func (l *keptLesson) idleChild() string {
	idle := slices.DeleteFunc(slices.Clone(children), func(child string) bool { return l.devices[child] != nil })
	return idle[l.rng.IntN(len(idle))]
}

// sits gives a child a new seat.
func (l *keptLesson) sits(child string, machine int) *pupil {
	turn := fmt.Sprint("turn ", len(l.pupils))
	l.atKeys[view.Seat(peer.NewIdentity(append([]byte{byte(machine)}, turn...)).Seat())] = child
	l.devices[child] = l.joins(turn, machine)
	return l.devices[child]
}

func (l *keptLesson) joins(turn string, machine int) *pupil {
	p := l.join(participant{Name: turn}, machine, l.hosts()[0].peer.Address())
	l.counts(p)
	p.Replied = func(_ view.Seat, r view.Reply) { l.replies[p] = r.Kind }
	l.wait(time.Second)
	return p
}

func (l *keptLesson) picks(device *pupil, name string, want view.ReplyKind) {
	delete(l.replies, device)
	l.must(device.give(view.Order{Verb: view.Pick, Pupil: view.PupilID(l.ids[name])}))
	if l.wait(time.Second); l.replies[device] != want {
		l.must(fmt.Errorf("picking %s got reply %d, want %d", name, l.replies[device], want))
	}
	if shown := device.look().Name; want == view.Granted && shown != name {
		l.must(fmt.Errorf("%s was granted, and %s is shown", name, shown))
	}
}

func (l *keptLesson) scores(child string) {
	l.wait(2 * time.Second) // for a pigeon
	l.catch(l.devices[child])
	l.wait(time.Second)
}

// counts has the model take each catch that a peer awards as host. A pigeon may also
// blunder into a runner who stands still.
func (l *keptLesson) counts(p *pupil) {
	p.Observed = func(events []state.Event) {
		for _, event := range events {
			if caught, is := event.(state.PigeonCaught); is && p.status.Hosting() {
				l.model[mark{l.atKeys[caught.Seat], p.state.Round().Number}]++
			}
		}
	}
}

func (l *keptLesson) referee(verb view.Verb) {
	living := l.living()
	l.must(living[slices.IndexFunc(living, func(p *pupil) bool { return p.look().Refereeing })].give(view.Order{Verb: verb}))
}

func (l *keptLesson) startRound() {
	l.referee(view.Start)
	l.wait(rules.Countdown + time.Second)
}

func (l *keptLesson) endRound() {
	l.referee(view.End)
	l.wait(3 * time.Second)
}

func (l *keptLesson) nextRound() {
	l.endRound()
	l.startRound()
}

func (l *keptLesson) checkNames() {
	for child, device := range l.devices {
		if shown := device.look().Name; shown != child {
			l.must(fmt.Errorf("%s is shown as %s", child, shown))
		}
	}
}

// check compares the gradebook, the files, and every peer's screen and downloads with the model.
func (l *keptLesson) check() {
	l.closeFiles()
	kept, err := l.gradebook.LessonOf(l.teacher.look().Game)
	l.must(err)
	file := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(l.folder, name))
		l.must(err)
		return data
	}
	if len(l.model) == 0 {
		l.Fatal("the model has seen no catch")
	}
	found := map[string]map[mark]int{
		"the gradebook's totals": l.inTotals(results.Totals(kept).CSV()), "the gradebook's rounds": l.inRounds(results.Rounds(kept).CSV()),
		"the totals file": l.inTotals(file("totals.csv")), "the results file": l.inRounds(file("results.csv")),
	}
	for _, p := range l.living() {
		v, onScreen := p.look(), map[mark]int{}
		for _, total := range v.Lesson.Totals {
			for i, points := range total.Scores {
				onScreen[mark{total.Name, v.Lesson.Rounds[i]}] += max(points, 0)
			}
		}
		finished, _ := keeperSeat{p}.FinishedRounds(0)
		shown := keeper.Shown(v, finished, p.state.Roll().Register)
		found[p.name+"'s screen"] = onScreen
		found[p.name+"'s totals"], found[p.name+"'s rounds"] = l.inTotals(results.Totals(shown).CSV()), l.inRounds(results.Rounds(shown).CSV())
	}
	for where, got := range found {
		if maps.DeleteFunc(got, func(_ mark, points int) bool { return points == 0 }); !maps.Equal(got, l.model) {
			l.Fatalf("%s\n%s:\ngot  %v\nwant %v", l.line, where, got, l.model)
		}
	}
}

func (l *keptLesson) table(file []byte) [][]string {
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(file), spreadsheet.BOM))).ReadAll()
	l.must(err)
	return rows
}

// pointsIn reads an empty or void cell as none.
func pointsIn(cell string) int {
	n, _ := strconv.Atoi(cell)
	return n
}

func (l *keptLesson) inRounds(file []byte) map[mark]int {
	found := map[mark]int{}
	for _, row := range l.table(file)[1:] {
		found[mark{row[3], pointsIn(row[0])}] += pointsIn(row[5])
	}
	return found
}

func (l *keptLesson) inTotals(file []byte) map[mark]int {
	found, rows := map[mark]int{}, l.table(file)
	for _, row := range rows[1:] {
		sum := 0
		for i := 4; i < len(row); i++ {
			found[mark{row[0], pointsIn(strings.TrimPrefix(rows[0][i], "round "))}] += pointsIn(row[i])
			sum += pointsIn(row[i])
		}
		if sum != pointsIn(row[2]) {
			l.Errorf("%q does not add up", row)
		}
	}
	return found
}
