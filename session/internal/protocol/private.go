package protocol

import (
	"maze/internal/packed"
	"maze/internal/text"
	"maze/session/internal/state"
	"maze/session/view"
)

// A Private is a message from the host to one seat.
type Private struct {
	Requests []view.Request `cbor:"1,keyasint,omitempty"` // for the keeper
	Typed    []state.Typed  `cbor:"2,keyasint,omitempty"` // likewise
	Reply    *view.Reply    `cbor:"3,keyasint,omitempty"`
}

// DecodePrivate reads a private message, and makes its text safe to print.
func DecodePrivate(data []byte) (*Private, error) {
	p, err := packed.FromCBOR[Private](data)
	if err != nil {
		return nil, err
	}
	for i := range p.Requests {
		p.Requests[i].Device = text.Clean(p.Requests[i].Device, view.MaxTitle)
	}
	for i := range p.Typed {
		p.Typed[i].Name = text.Clean(p.Typed[i].Name, view.MaxName)
	}
	if p.Reply != nil {
		p.Reply.Name = text.Clean(p.Reply.Name, view.MaxTitle)
		for i := range p.Reply.Class {
			p.Reply.Class[i].Name = text.Clean(p.Reply.Class[i].Name, view.MaxTitle)
		}
	}
	return p, nil
}
