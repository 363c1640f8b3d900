package packed

import (
	"errors"
	"testing"
)

func TestValuesComeBackAheadOfALaterVersionsFields(t *testing.T) {
	message := AppendBytes(AppendFixed(AppendUints(nil, 300), 1<<63), []byte("coo"))
	r := NewReader(append(message, 7))

	number, id, text := r.Uint(300), r.Fixed(), r.Bytes()

	if number != 300 || id != 1<<63 || string(text) != "coo" || r.Err() != nil {
		t.Errorf("read %d, %#x and %q, with error %v", number, id, text, r.Err())
	}
}

func TestEveryReadAfterAFailureIsZero(t *testing.T) {
	for name, fail := range map[string]func(*Reader){
		"over the limit":     func(r *Reader) { r.Uint(8) },
		"a long list":        func(r *Reader) { r.Count() },
		"a string cut short": func(r *Reader) { r.Bytes() },
		"an id cut short":    func(r *Reader) { r.Fixed() },
	} {
		r := NewReader([]byte{9, 1, 1})

		fail(&r)

		if next := r.Uint(9); next != 0 || !errors.Is(r.Err(), ErrMalformed) {
			t.Errorf("%s: then read %d, with error %v", name, next, r.Err())
		}
	}
}

func TestCBORListIsBounded(t *testing.T) {
	for items, want := range map[int]error{maxItems: nil, maxItems + 1: ErrMalformed} {
		list := make([]int, items)
		if _, err := FromCBOR[[]int](CBOR(&list)); !errors.Is(err, want) {
			t.Errorf("%d items gave %v, want %v", items, err, want)
		}
	}
}
