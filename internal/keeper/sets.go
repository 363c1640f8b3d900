package keeper

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"maze/internal/gradebook"
	"maze/internal/message"
	"maze/internal/questions"
	"maze/internal/questions/builtin"
	"maze/internal/questions/setfile"
	"maze/internal/text"
	"maze/session/view"
)

// maxSkipsTold is how many skipped questions ChooseSet names one by one.
const maxSkipsTold = 5

// A ListedSet is a set of questions that can be chosen.
type ListedSet struct {
	gradebook.KeptSet                  // the ID of a built-in one is 0
	Title             *message.Message // to show for it
}

var builtinSets = sync.OnceValue(func() (all []ListedSet) {
	for _, entry := range builtin.All() {
		all = append(all, ListedSet{gradebook.KeptSet{Name: entry.Name, Size: len(entry.Set().Questions)}, entry.Title})
	}
	return all
})

// Sets returns the kept sets, and then the built-in ones whose names those have not taken.
// With an error it still returns the built-in ones, as it does for a nil book.
func Sets(book *gradebook.Book) (all []ListedSet, err error) {
	var kept []gradebook.KeptSet
	if book != nil {
		kept, err = book.Sets()
	}
	for _, set := range kept {
		all = append(all, ListedSet{set, message.Plain(set.Name)})
	}
	for _, set := range builtinSets() {
		if !slices.ContainsFunc(kept, func(own gradebook.KeptSet) bool { return strings.EqualFold(own.Name, set.Name) }) {
			all = append(all, set)
		}
	}
	return all, err
}

// SetNamed returns one of the Sets, or nil for "". It opens no file of that name, so the name
// may come from a page.
func SetNamed(book *gradebook.Book, name string) (*view.QuestionSet, error) {
	if name == "" {
		return nil, nil
	}
	set, err := questions.Set{}, gradebook.ErrNotFound
	if book != nil {
		set, err = book.SetNamed(name)
	}
	if err != nil {
		var isBuiltin bool
		set, isBuiltin = builtin.Named(name)
		if !isBuiltin && errors.Is(err, gradebook.ErrNotFound) {
			return nil, message.As(gradebook.ErrNotFound, "there is no set of questions %q", name)
		} else if !isBuiltin {
			return nil, err
		}
	}
	return view.NewQuestionSet(set)
}

// ChooseSet is SetNamed, but takes a file too, which it keeps under the file's stem.
func ChooseSet(book *gradebook.Book, fileOrName string) (set *view.QuestionSet, warnings []error, err error) {
	if info, err := os.Stat(fileOrName); err != nil || info.IsDir() {
		set, err := SetNamed(book, fileOrName)
		if !errors.Is(err, gradebook.ErrNotFound) {
			return set, nil, err
		} else if !strings.ContainsAny(fileOrName, `./\`) {
			return nil, nil, message.WithHint(err, "run %q", "maze questions list")
		}
	}
	reading, err := setfile.Load(fileOrName)
	if err != nil && len(reading.Skipped) > 0 {
		return nil, nil, message.WithHint(err, "run %q", "maze questions check "+fileOrName)
	} else if err != nil {
		return nil, nil, err
	}
	warnings = append(message.Errors(reading.Warnings), message.Errors(reading.Skipped[:min(len(reading.Skipped), maxSkipsTold)])...)
	if len(reading.Skipped) > maxSkipsTold {
		warnings = append(warnings, message.Errorf(`more questions were skipped, %d in all; "maze questions check" lists them`, len(reading.Skipped)))
	}
	reading.Set.Name = text.Clean(stemOf(fileOrName), questions.MaxName)
	if aside, err := book.ImportSet(reading.Set); err != nil {
		warnings = append(warnings, message.Errorf("the questions can be played, but are not kept: %w", err))
	} else if aside != "" {
		warnings = append(warnings, message.Errorf("the set that you had saved under this name is now called %q", aside))
	}
	set, err = view.NewQuestionSet(reading.Set)
	return set, warnings, err
}

func stemOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
