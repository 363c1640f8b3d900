package packed

import (
	"fmt"

	"github.com/fxamacker/cbor/v2"
)

// maxItems bounds a list in a CBOR message. An item of one byte can decode to a
// struct of a hundred, so a bound on bytes alone would not bound memory.
const maxItems = 2048

var decoding = must(cbor.DecOptions{MaxArrayElements: maxItems, MaxMapPairs: 64, MaxNestedLevels: 8}.DecMode())

// CBOR encodes a message. It panics on a type that CBOR cannot hold, which no
// input can cause.
func CBOR[M any](message *M) []byte { return must(cbor.Marshal(message)) }

// FromCBOR decodes a message, skipping the fields of later versions.
func FromCBOR[M any](data []byte) (*M, error) {
	message := new(M)
	if err := decoding.Unmarshal(data, message); err != nil {
		return nil, fmt.Errorf("%w, as CBOR: %w", ErrMalformed, err)
	}
	return message, nil
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
