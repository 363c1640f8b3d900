package feed

import (
	"encoding/json"
	"io"

	"maze/maps"
	"maze/session/view"
)

// An Encoder writes views as lines, each in one Write, and keeps no time.
type Encoder struct {
	json    *json.Encoder
	sentMap *maps.Map // what the reader has once it has read the last line
}

// NewEncoder returns an encoder for a reader that has yet to get a map.
func NewEncoder(w io.Writer) *Encoder {
	e := &Encoder{json: json.NewEncoder(w)}
	e.json.SetEscapeHTML(false)
	return e
}

// Encode writes one line, with the map if that is not the last line's.
func (e *Encoder) Encode(v view.View) error {
	next := line{Time: v.Time.Milliseconds(), state: stateOf(v)}
	if v.Map != e.sentMap {
		next.Map, e.sentMap = rowsOf(v.Map), v.Map
	}
	return e.json.Encode(&next)
}
