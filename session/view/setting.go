package view

import (
	"cmp"
	"slices"

	"maze/internal/message"
)

// A Value is what a Setting is set to: a count, nanoseconds, a word's number, or 1 for yes.
type Value int64

// A Setting describes one field of Settings.
type Setting struct {
	Name  string       // of its flag, and in saved games, so it never changes
	Usage message.Text // of its flag; "" if it has none

	Menu         Menu
	Label, About message.Text

	field field
	kind  kind
}

// A Menu is the part of the referee's menu that offers a Setting.
type Menu string

// The menus. A setting that has only a flag is in none.
const (
	PlayMenu  Menu = "play"  // how the game is played
	EntryMenu Menu = "entry" // who may play, and under what name
)

// SettingNamed returns the row of AllSettings with a name, or nil.
func SettingNamed(name string) *Setting {
	if i := slices.IndexFunc(AllSettings, func(s *Setting) bool { return s.Name == name }); i >= 0 {
		return AllSettings[i]
	}
	return nil
}

// Of returns the setting's value in s.
func (d *Setting) Of(s *Settings) Value { return d.field.get(s) }

// Set changes the setting in s, or returns a *SettingError and changes nothing.
func (d *Setting) Set(s *Settings, v Value) error {
	if err := d.kind.check(v); err != nil {
		return &SettingError{d.Name, err}
	}
	d.field.set(s, v)
	return nil
}

// Parse is Set for a value as it is typed after the flag.
func (d *Setting) Parse(s *Settings, typed string) error {
	v, err := d.kind.parse(typed)
	if err != nil {
		return &SettingError{d.Name, err}
	}
	return d.Set(s, v)
}

// Choice returns the words for a value that is in range.
func (d *Setting) Choice(v Value) Choice {
	c := d.kind.choice(v)
	c.Value, c.About = v, cmp.Or(c.About, d.About)
	return c
}

// Choices returns what a menu offers: the usual values, and the one in s if a flag has set another.
func (d *Setting) Choices(s *Settings) (choices []Choice) {
	values := d.kind.usual()
	if !slices.Contains(values, d.Of(s)) {
		values = slices.Sorted(slices.Values(append(slices.Clip(values), d.Of(s))))
	}
	for _, v := range values {
		choices = append(choices, d.Choice(v))
	}
	return choices
}

// Words returns all that may be typed for a setting that is one of some words, and otherwise nil.
func (d *Setting) Words() []string {
	if words, ok := d.kind.(oneOf); ok {
		return words.names()
	}
	return nil
}

// IsSwitch reports that the setting is yes or no.
func (d *Setting) IsSwitch() bool { return d.kind == yesOrNo{} }

// A Choice is one value of a Setting.
type Choice struct {
	Value Value
	Typed string // as Parse reads it
	Text  *message.Message
	About message.Text
}

// Values returns every setting as it is typed, by its name.
func (s Settings) Values() map[string]string {
	values := make(map[string]string, len(AllSettings))
	for _, d := range AllSettings {
		values[d.Name] = d.Choice(d.Of(&s)).Typed
	}
	return values
}

// SetValues changes the settings that values names, in the form of Values. It stops at the
// first *SettingError.
func (s *Settings) SetValues(values map[string]string) error {
	for _, d := range AllSettings {
		if typed, given := values[d.Name]; given {
			if err := d.Parse(s, typed); err != nil {
				return err
			}
		}
	}
	return nil
}

// A field reads and writes one field of Settings.
type field struct {
	get func(*Settings) Value
	set func(*Settings, Value)
}

func number[T ~int | ~int64 | ~uint8](in func(*Settings) *T) field {
	return field{
		get: func(s *Settings) Value { return Value(*in(s)) },
		set: func(s *Settings, v Value) { *in(s) = T(v) },
	}
}

func boolean(in func(*Settings) *bool) field {
	return field{
		get: func(s *Settings) Value { return valueOf(*in(s)) },
		set: func(s *Settings, v Value) { *in(s) = v != 0 },
	}
}
