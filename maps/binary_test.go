package maps_test

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"strings"
	"testing"

	"maze/maps"
)

// packed writes the binary form by hand, so that it can lie.
func packed(t testing.TB, width, height int, bits []byte) []byte {
	t.Helper()
	header := binary.BigEndian.AppendUint16([]byte{1}, uint16(width))
	header = binary.BigEndian.AppendUint16(header, uint16(height))
	// One stored block, which is the last.
	header = binary.LittleEndian.AppendUint16(append(header, 1), uint16(len(bits)))
	return append(binary.LittleEndian.AppendUint16(header, ^uint16(len(bits))), bits...)
}

func marshal(t testing.TB, m *maps.Map) []byte {
	t.Helper()
	data, err := m.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestDecodeUndoesMarshal(t *testing.T) {
	for seed := range uint64(20) {
		m := generate(t, 5+int(seed), 30-int(seed), seed)

		decoded, err := maps.Decode(marshal(t, m))
		if err != nil {
			t.Fatal(err)
		}

		wantMap(t, decoded, m.String())
	}
}

func TestBinaryFormTakesUnderABitACell(t *testing.T) {
	if size := len(marshal(t, generate(t, 512, 512, 1))); size >= 512*512/8 {
		t.Errorf("took %d bytes", size)
	}
}

func TestDecodeKeepsOnlyTheLargestRegion(t *testing.T) {
	m, err := maps.Decode(packed(t, 6, 1, []byte{0b111011}))
	if err != nil {
		t.Fatal(err)
	}

	wantMap(t, m, "###...\n")
}

func TestDecodeRefusesBadData(t *testing.T) {
	good := packed(t, 4, 2, []byte{0xff})
	bomb := bytes.NewBuffer(bytes.Clone(good[:5]))
	w, err := flate.NewWriter(bomb, flate.BestSpeed)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := w.Write(make([]byte, 1<<20)); errors.Join(err, w.Close()) != nil {
		t.Fatal("cannot compress")
	}
	for name, c := range map[string]struct {
		data  []byte
		cause string
	}{
		"nothing":         {nil, "cut short"},
		"a later version": {append([]byte{2}, good[1:]...), "version 2"},
		"cut off":         {good[:len(good)-1], "unexpected EOF"},
		"bytes after":     {append(bytes.Clone(good), 0), "4x2 cells that it declares"},
		"too few cells":   {packed(t, 4, 4, []byte{0xff}), "4x4 cells that it declares"},
		"a bomb":          {bomb.Bytes(), "4x2 cells that it declares"},
		"too wide":        {packed(t, 1025, 1, nil), "over the limit of 1024x1024"},
		"too long":        {make([]byte, 8<<20+1), "8 MB"},
		"no cells":        {packed(t, 0, 9, nil), "no floor"},
		"no floor":        {packed(t, 4, 2, []byte{0}), "no floor"},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := maps.Decode(c.data); err == nil || !strings.Contains(err.Error(), c.cause) {
				t.Errorf("got %v, want %q", err, c.cause)
			}
		})
	}
}
