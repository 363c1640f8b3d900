package ui

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"maze/internal/contest/entry"
	"maze/internal/contest/level"
	"maze/internal/contest/tournament"
	"maze/internal/gradebook"
	"maze/internal/message"
	"maze/ui/web/code"
)

var (
	errNoHandIns   = message.Errorf("nobody in that class has handed in a program")
	errNotHandedIn = message.New(missingStatus)
)

// addHandIn enters a program from the gradebook, and reports whether it can play. An
// empty one cannot. Any other obstacle is not the pupil's fault, and so is an error.
func (a *app) addHandIn(field *entry.Field, name string, h gradebook.HandIn) (added bool, err error) {
	file, before := "program.js", len(field.Entries)
	if h.Language == "python" {
		file = "program.py"
	}
	if err := field.AddSource(name, file, []byte(h.Source)); err != nil || len(field.Entries) > before {
		return err == nil, err
	}
	skip := &field.Skipped[len(field.Skipped)-1]
	skip.Path = name
	if skip.Reason != entry.Empty {
		return false, message.Errorf("%s: %s", name, skipReason(a.lang.stderr, *skip))
	}
	return false, nil
}

// addMatchHandIns enters what each pupil handed in for the match, or else for their furthest level.
func (a *app) addMatchHandIns(field *entry.Field, class []gradebook.Programs) error {
	before := len(field.Entries)
	for _, p := range class {
		h := p.HandIn(code.Match)
		for _, l := range slices.Backward(level.All) {
			h = cmp.Or(h, p.HandIn(l.Name))
		}
		if h == nil {
			continue
		}
		if _, err := a.addHandIn(field, p.Pupil.Name, *h); err != nil {
			return err
		}
	}
	if len(field.Entries) == before {
		return errNoHandIns
	}
	return nil
}

// markHandIns plays each level with what each pupil handed in for it, and gives the gradebook the marks that it lacks.
func (a *app) markHandIns(ctx context.Context, flags *matchFlags) error {
	class, err := a.programsOf(flags.class)
	if err != nil {
		return err
	}
	field, err := entry.Gather(nil)
	if err != nil {
		return err
	}
	defer field.Close()
	owners := make([][]int, len(level.All)) // for each level, the pupils of its run of entries
	for i, l := range level.All {
		for pupil, p := range class {
			h := p.HandIn(l.Name)
			if h == nil {
				continue
			}
			if added, err := a.addHandIn(field, p.Pupil.Name, *h); err != nil {
				return err
			} else if added {
				owners[i] = append(owners[i], pupil)
			}
		}
	}
	if len(field.Entries) == 0 {
		return errNoHandIns
	}
	if err := cmp.Or(checkResultsFile(flags.results, flags.header, nil), field.Build(ctx, flags.trust)); err != nil {
		return err
	}
	var unsaved error
	results, entries := make([][]level.Result, len(class)), field.Entries
	for i, l := range level.All {
		c := tournament.Config{Seed: flags.seed, Entries: entries[:len(owners[i])], Limits: flags.limits, Jobs: runtime.GOMAXPROCS(0)}
		entries = entries[len(owners[i]):]
		marked, err := c.MarkLevels(ctx, []level.Level{l})
		if err != nil {
			return err
		}
		for pupil := range class {
			result := level.Result{Level: l.Name, Verdict: level.Failed, Err: errNotHandedIn}
			if at := slices.Index(owners[i], pupil); at >= 0 {
				result = marked[at][0]
				unsaved = cmp.Or(unsaved, a.keepMark(class[pupil], result, flags.seed))
			}
			results[pupil] = append(results[pupil], result)
		}
	}
	marks := handInMarks(flags.seed, class, results)
	return cmp.Or(saveResults(flags.results, levelSheet(marks)), a.printLevelMarks(flags.json, marks), unsaved)
}

// keepMark stores a result as its hand-in's mark. A mark that the pupil may have seen stays, and is named if it differs.
func (a *app) keepMark(p gradebook.Programs, result level.Result, seed uint64) error {
	h := *p.HandIn(result.Level)
	if code.AwaitsMark(h) {
		h.Mark = code.MarkOf(result, seed)
		return gradebook.Default().MarkHandIn(p.Pupil.ID, h)
	}
	if code.Solves(h) != (result.Verdict == level.Solved) {
		a.say("%s: the gradebook keeps its earlier mark: %s", p.Pupil.Name+", "+h.Task, code.Feedback(a.lang.stderr, h.Mark))
	}
	return nil
}

func handInMarks(seed uint64, class []gradebook.Programs, results [][]level.Result) levelMarks {
	marks := levelMarks{Seed: seed}
	for i, twins := range gradebook.Twins(class) {
		p, name := class[i], class[i].Pupil.Name
		player := levelPlayer{Name: name, Levels: []levelMark{}, Missing: true}
		if len(p.HandIns) > 0 {
			player = levelPlayerOf(entry.Entry{Name: name}, results[i])
		}
		player.twins = twins
		marks.Players = append(marks.Players, player)
		grouped := slices.ContainsFunc(marks.Identical, func(group []string) bool { return slices.Contains(group, name) })
		if len(twins) > 0 && !grouped {
			marks.Identical = append(marks.Identical, append([]string{name}, twins...))
		}
	}
	return marks
}
