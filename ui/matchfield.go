package ui

import (
	"context"
	"slices"
	"strings"

	"maze/internal/contest/entry"
	"maze/internal/gradebook"
	"maze/internal/gradebook/classlist"
	"maze/internal/keeper"
	"maze/internal/message"
	"maze/ui/words"
)

// gather returns the players, ready to play, and the names on --class's list. It says
// what it has chosen and skipped.
func (a *app) gather(ctx context.Context, flags *matchFlags, players []string, least, most int) (_ *entry.Field, class []string, err error) {
	programs, err := a.programsOf(flags.class)
	if err != nil {
		return nil, nil, err
	}
	field, err := entry.Gather(players)
	if err != nil {
		return nil, nil, message.WithHint(err, `a PLAYER is easy, normal or hard, a file, a folder or NAME=COMMAND; put a name with spaces in quotes`)
	}
	var unlisted []string
	if flags.class != "" && len(field.Entries) == len(players) && !slices.ContainsFunc(field.Entries, func(e entry.Entry) bool { return e.Level == 0 }) {
		if err := a.addMatchHandIns(field, programs); err != nil {
			field.Close()
			return nil, nil, err
		}
	}
	if programs != nil {
		var pupils []classlist.Pupil
		for _, p := range programs {
			pupils = append(pupils, classlist.Pupil{Name: p.Pupil.Name, ID: p.Pupil.RegisterID})
		}
		class, unlisted = field.NameAfter(pupils)
	}
	a.describeField(field, unlisted)
	if err = checkCount(field.Entries, least, most); err == nil {
		err = checkResultsFile(flags.results, flags.header, field.Entries)
	}
	if err == nil {
		err = field.Build(ctx, flags.trust)
	}
	if err != nil {
		field.Close()
		return nil, nil, err
	}
	return field, class, nil
}

func checkCount(entries []entry.Entry, least, most int) error {
	switch count := len(entries); {
	case count == 0:
		return message.WithHint(message.Errorf("there is no program to play"), `"maze starter bot.py" writes one`)
	case count < least:
		return message.WithHint(usagef("%s has nobody to play against", entries[0].Name), "add easy, normal and hard as yardsticks")
	case count > most:
		return usagef("there is room for %d players, not %d", most, count)
	}
	return nil
}

func (a *app) describeField(field *entry.Field, unlisted []string) {
	for _, skip := range field.Skipped {
		a.say("Skipped %s: %s", skip.Path, skipReason(a.lang.stderr, skip))
	}
	for _, e := range field.Entries {
		if len(e.Passed) > 0 {
			a.say("%s plays %s, and not %s.", e.Name, e.File, strings.Join(e.Passed, ", "))
		} else if e.Chosen {
			a.say("%s plays %s.", e.Name, e.File)
		}
	}
	for _, name := range unlisted {
		a.say("%s fits no one pupil on the list. Name the file after its pupil.", name)
	}
	for _, names := range field.Identical() {
		a.say("These programs are identical: %s.", strings.Join(names, ", "))
	}
}

// programsOf reads --class: a class that is kept, or a list in a file, which it keeps.
func (a *app) programsOf(class string) ([]gradebook.Programs, error) {
	if class == "" {
		return nil, nil
	}
	book := gradebook.Default()
	id, warnings, err := keeper.ChooseClass(book, class)
	if err != nil {
		return nil, err
	}
	a.warn(warnings...)
	_, programs, err := book.Programs(id)
	return programs, err
}

// inClassOrder returns a row for each name on a class list, and then the other rows.
func inClassOrder[Row any](class []string, rows []Row, nameOf func(Row) string, missing func(string) Row) (ordered []Row) {
	for _, name := range class {
		if i := slices.IndexFunc(rows, func(r Row) bool { return nameOf(r) == name }); i >= 0 {
			ordered, rows = append(ordered, rows[i]), slices.Delete(rows, i, i+1)
		} else {
			ordered = append(ordered, missing(name))
		}
	}
	return append(ordered, rows...)
}

func skippedOf(skips []entry.Skip) (all []skipped) {
	for _, s := range skips {
		all = append(all, skipped{s.Path, skipReason(words.English, s)})
	}
	return all
}
