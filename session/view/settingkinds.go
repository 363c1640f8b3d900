package view

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"maze/internal/message"
)

// A kind is the values that a Setting can have, and how they are typed and shown.
type kind interface {
	parse(typed string) (Value, error)
	check(Value) error
	choice(Value) Choice
	usual() []Value
}

// A count is a number from least to most, or 0 if there is a word for that.
type count struct {
	least, most Value
	zero        message.Text
	offered     []Value
	refusal     message.Text // takes most, and what was typed
}

func (c count) usual() []Value { return c.offered }

func (c count) parse(typed string) (Value, error) {
	n, err := strconv.ParseInt(typed, 10, 64)
	if err != nil {
		return 0, message.Errorf(c.refusal, c.most, typed)
	}
	return Value(n), nil
}

func (c count) check(v Value) error {
	if v >= c.least && v <= c.most || v == 0 && c.zero != "" {
		return nil
	}
	return message.Errorf(c.refusal, c.most, c.choice(v).Typed)
}

func (c count) choice(v Value) Choice {
	if v == 0 {
		return Choice{Typed: "0", Text: message.New(c.zero)}
	}
	typed := strconv.FormatInt(int64(v), 10)
	return Choice{Typed: typed, Text: message.Plain(typed)}
}

// A length is a time from least to most, or 0 for no limit.
type length struct {
	least, most time.Duration
	offered     []Value
	refusal     message.Text // takes what was typed
}

// ParseLength reads a length of time as people type one.
func ParseLength(typed string) (time.Duration, error) {
	d, err := time.ParseDuration(typed)
	if err != nil {
		return 0, message.Errorf("a length has a unit, as in 90s, 3m or 1m30s")
	}
	return d, nil
}

// FormatLength is the inverse of ParseLength.
func FormatLength(d time.Duration) string { return strings.Replace(d.String(), "m0s", "m", 1) }

func (l length) usual() []Value { return l.offered }

func (length) parse(typed string) (Value, error) {
	d, err := ParseLength(typed)
	return Value(d), err
}

func (l length) check(v Value) error {
	if d := time.Duration(v); d != 0 && (d < l.least || d > l.most) {
		return message.Errorf(l.refusal, d.String())
	}
	return nil
}

func (length) choice(v Value) Choice {
	d := time.Duration(v)
	switch typed := FormatLength(d); {
	case d == 0:
		return Choice{Typed: typed, Text: message.New("no limit")}
	case d%time.Minute == 0:
		return Choice{Typed: typed, Text: message.New("%d min", int(d/time.Minute))}
	default:
		return Choice{Typed: typed, Text: message.New("%g s", d.Seconds())}
	}
}

// A Word is one value of a setting, under its Name in flags and JSON, and its Text for people.
type Word struct {
	Name             string
	Text, About, Tip message.Text
}

// A oneOf is the number of a word that has a name.
type oneOf struct {
	words   []Word
	offered []Value // nil for their own order
}

func (o oneOf) usual() (values []Value) {
	if o.offered != nil {
		return o.offered
	}
	for i, word := range o.words {
		if word.Name != "" {
			values = append(values, Value(i))
		}
	}
	return values
}

func (o oneOf) names() (names []string) {
	for _, v := range o.usual() {
		names = append(names, o.words[v].Name)
	}
	return names
}

func (o oneOf) parse(typed string) (Value, error) {
	v := Value(slices.IndexFunc(o.words, func(w Word) bool { return strings.EqualFold(w.Name, typed) }))
	return v, o.check(v)
}

func (o oneOf) check(v Value) error {
	if v < 0 || v >= Value(len(o.words)) || o.words[v].Name == "" {
		return message.Errorf("choose one of %s", strings.Join(o.names(), ", "))
	}
	return nil
}

func (o oneOf) choice(v Value) Choice {
	word := o.words[v]
	return Choice{Typed: word.Name, Text: message.New(word.Text), About: word.About}
}

type yesOrNo struct{}

var errNotYesOrNo = message.Errorf("choose one of %s", "true, false")

func valueOf(yes bool) Value {
	if yes {
		return 1
	}
	return 0
}

func (yesOrNo) usual() []Value { return []Value{0, 1} }

func (yesOrNo) parse(typed string) (Value, error) {
	yes, err := strconv.ParseBool(typed)
	if err != nil {
		return 0, errNotYesOrNo
	}
	return valueOf(yes), nil
}

func (yesOrNo) check(v Value) error {
	if v != 0 && v != 1 {
		return errNotYesOrNo
	}
	return nil
}

func (yesOrNo) choice(v Value) Choice {
	if v == 0 {
		return Choice{Typed: "false", Text: message.New("no")}
	}
	return Choice{Typed: "true", Text: message.New("yes")}
}
