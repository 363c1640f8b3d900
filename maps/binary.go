package maps

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"maze/maps/diagnostic"
	"maze/maps/internal/grid"
)

// The binary form is a version byte, the width and the height as big-endian
// 16-bit numbers, then a DEFLATE stream of one bit a cell: row by row, lowest
// bit first, 1 for floor.
const (
	binaryVersion = 1
	headerSize    = 5
)

// MarshalBinary returns the compact form that [Decode] reads. Within one build
// of a program, equal maps give equal bytes.
func (m *Map) MarshalBinary() ([]byte, error) {
	bits := make([]byte, (len(m.open)+7)/8)
	for _, i := range m.floor {
		bits[i/8] |= 1 << (i % 8)
	}
	header := binary.BigEndian.AppendUint16([]byte{binaryVersion}, uint16(m.width))
	out := bytes.NewBuffer(binary.BigEndian.AppendUint16(header, uint16(m.height)))
	w, err := flate.NewWriter(out, flate.DefaultCompression)
	if err != nil {
		return nil, err
	}
	if _, err := w.Write(bits); err != nil {
		return nil, err
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// Decode reads what [Map.MarshalBinary] wrote. The data need not be trusted: it
// passes the checks and limits of [Read], and is inflated no further than its
// stated size.
func Decode(data []byte) (*Map, error) {
	g, err := unpack(data)
	if err != nil {
		return nil, fmt.Errorf("bad map data: %w", err)
	}
	m, _, err := newMap(g)
	if err != nil {
		return nil, fmt.Errorf("bad map data: %w", err)
	}
	return m, nil
}

func unpack(data []byte) (grid.Grid, error) {
	switch {
	case len(data) < headerSize:
		return grid.Grid{}, errors.New("it is cut short")
	case len(data) > maxBytes:
		return grid.Grid{}, &diagnostic.Message{Kind: diagnostic.FileTooLong}
	case data[0] != binaryVersion:
		return grid.Grid{}, fmt.Errorf("it has version %d, and this program reads version %d", data[0], binaryVersion)
	}
	width, height := int(binary.BigEndian.Uint16(data[1:])), int(binary.BigEndian.Uint16(data[3:]))
	if err := grid.CheckSize(0, width, height); err != nil {
		return grid.Grid{}, err
	}
	size := (width*height + 7) / 8
	packed := bytes.NewReader(data[headerSize:])
	bits, err := io.ReadAll(io.LimitReader(flate.NewReader(packed), int64(size)+1))
	if err != nil {
		return grid.Grid{}, err
	}
	if len(bits) != size || packed.Len() > 0 {
		return grid.Grid{}, fmt.Errorf("it does not hold the %dx%d cells that it declares", width, height)
	}
	g := grid.New(width, height)
	for i := range g.Open {
		g.Open[i] = bits[i/8]>>(i%8)&1 == 1
	}
	return g, nil
}
