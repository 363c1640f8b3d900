package maps_test

import (
	"bytes"
	"strconv"
	"strings"
	"testing"

	"maze/maps"
)

// checkSound checks what every map promises, wherever it came from.
func checkSound(t *testing.T, m *maps.Map) {
	t.Helper()
	if m.Width() > maps.MaxSide || m.Height() > maps.MaxSide || m.Floor() < 2 {
		t.Fatalf("%dx%d with %d floor cells", m.Width(), m.Height(), m.Floor())
	}
	reached := map[maps.Point]bool{m.Cell(0): true}
	for queue := []maps.Point{m.Cell(0)}; len(queue) > 0; queue = queue[1:] {
		for _, way := range maps.Directions() {
			if next := queue[0].Next(way); m.Open(next) && !reached[next] {
				reached[next] = true
				queue = append(queue, next)
			}
		}
	}
	if len(reached) != m.Floor() || !reached[m.Cell(m.Floor()-1)] {
		t.Fatalf("reached %d of %d floor cells:\n%s", len(reached), m.Floor(), m)
	}
	again, _ := read(t, m.String(), maps.Options{})
	wantMap(t, again, m.String())
}

func checkPrintable(t *testing.T, message string) {
	t.Helper()
	if strings.ContainsFunc(message, func(r rune) bool { return !strconv.IsPrint(r) }) {
		t.Errorf("not safe to print: %q", message)
	}
}

func FuzzRead(f *testing.F) {
	for i, s := range samples(f) {
		f.Add([]byte(s.drawing), i%8 == 0)
	}
	plan := strings.Fields("####### #S..#.# #.#.#.# #.#.... #######")
	for _, draw := range styles {
		f.Add([]byte(strings.Join(changes["frame"](draw(plan)), "\r\n")), false)
	}
	f.Add([]byte("\xff\xfe#\x00.\x00.\x00"), false)
	f.Fuzz(func(t *testing.T, data []byte, invert bool) {
		m, report, err := maps.Read(bytes.NewReader(data), maps.Options{Invert: invert})
		if err != nil {
			checkPrintable(t, err.Error())
			return
		}
		checkPrintable(t, strings.Join(report.Warnings, ""))
		checkSound(t, m)
	})
}

func FuzzDecode(f *testing.F) {
	f.Add(marshal(f, generate(f, 29, 21, 1)))
	f.Add(packed(f, 6, 4, []byte{0xfb, 0x1f, 0x77}))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := maps.Decode(data)
		if err != nil {
			checkPrintable(t, err.Error())
			return
		}
		checkSound(t, m)
	})
}
