package checkpoint

import (
	"errors"
	"testing"

	"maze/internal/packed"
)

func TestALaterFormatIsToldFromDamage(t *testing.T) {
	later := envelope{Format: format + 1, Body: []byte("anything")}
	later.Digest = later.digest()

	if _, err := Decode(packed.CBOR(&later)); !errors.Is(err, ErrLaterFormat) {
		t.Errorf("got %v", err)
	}
}
