package screen

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"maze/session/view"
	"maze/ui/terminal/draw"
	"maze/ui/terminal/keys"
)

// A finder is a list that typing narrows. The chosen entry stays so while others come and go.
type finder[ID comparable] struct {
	search draw.Field
	chosen ID
}

// An entry is a row of a finder.
type entry[ID comparable] struct {
	id ID
	draw.Row
	alias string // another name that finds it, which is not shown
}

// narrow returns the entries that match the search, those that begin with it
// first, and the index of the chosen one.
func (f *finder[ID]) narrow(all []entry[ID]) (found []entry[ID], chosen int) {
	var within []entry[ID]
	search := fold(f.search.Text)
	for _, e := range all {
		switch name, alias := fold(e.Label), fold(e.alias); {
		case strings.HasPrefix(name, search), strings.HasPrefix(alias, search):
			found = append(found, e)
		case strings.Contains(name, search), strings.Contains(alias, search):
			within = append(within, e)
		}
	}
	found = append(found, within...)
	return found, max(0, slices.IndexFunc(found, func(e entry[ID]) bool { return e.id == f.chosen }))
}

// page returns the menu that shows what is found among all.
func (f *finder[ID]) page(title string, all []entry[ID]) draw.Menu {
	found, chosen := f.narrow(all)
	page := draw.Menu{Title: title, Chosen: chosen, Search: &f.search}
	for _, e := range found {
		page.Rows = append(page.Rows, e.Row)
	}
	return page
}

// press takes a key that moves or types, and returns the chosen entry, if there is one.
func (f *finder[ID]) press(key keys.Key, all []entry[ID]) (id ID, ok bool) {
	if search := key.Edit(f.search.Text, view.MaxName); search != f.search.Text {
		f.search.Text, f.chosen = search, id
	}
	found, chosen := f.narrow(all)
	if len(found) == 0 {
		return id, false
	}
	by := map[keys.Key]int{keys.Up: len(found) - 1, keys.Down: 1}[key]
	f.chosen = found[(chosen+by)%len(found)].id
	return f.chosen, true
}

// fold drops letter case and accents, so that "zoe" finds Zoë.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(strings.TrimSpace(name)))
}

func byName(a, b string) int { return strings.Compare(fold(a), fold(b)) }
