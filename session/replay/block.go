package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"

	"maze/internal/message"
)

// A file is the signature, a byte for the version, and then blocks.
const (
	signature = "\x89maze recording\r\n"
	version   = 1
)

// A blockKind says what a block's body is. A reader skips the kinds that it does not know.
type blockKind uint8

const (
	mapBlock    blockKind = 'M' // the map of the frames that follow, as Map.MarshalBinary writes it
	framesBlock blockKind = 'F' // a key frame and the changes after it, deflated
	endBlock    blockKind = 'E' // the writer was closed
)

// A blockHeader comes before each body, big-endian and followed by its own CRC-32.
// That tells a damaged Size from a file that is cut short.
type blockHeader struct {
	Kind   blockKind
	Frames uint8
	Start  uint32 // of the first frame, in milliseconds since the recording's first
	Size   uint32
	Sum    uint32 // the body's CRC-32
}

const (
	fieldsSize = 14
	headerSize = fieldsSize + crc32.Size
)

type block struct {
	blockHeader
	body []byte // shorter than Size where the file is cut short
}

var (
	errChecksum = message.Errorf("a checksum is wrong")
	errNoBlock  = errors.New("the file ends")
)

func appendBlock(to []byte, h blockHeader, body []byte) []byte {
	h.Size, h.Sum = uint32(len(body)), crc32.ChecksumIEEE(body)
	to, _ = binary.Append(to, binary.BigEndian, h) // its size is fixed
	to = binary.BigEndian.AppendUint32(to, crc32.ChecksumIEEE(to[len(to)-fieldsSize:]))
	return append(to, body...)
}

// readBlock returns the block at the start of data. A power cut can leave zeros
// where the last blocks were due, and those count as the file's end.
func readBlock(data []byte) (block, error) {
	var b block
	if len(data) < headerSize {
		return b, errNoBlock
	}
	if crc32.ChecksumIEEE(data[:fieldsSize]) != binary.BigEndian.Uint32(data[fieldsSize:]) {
		if len(withoutZeros(data)) < headerSize {
			return b, errNoBlock
		}
		return b, errChecksum
	}
	_, _ = binary.Decode(data, binary.BigEndian, &b.blockHeader) // there are bytes enough
	if b.body = data[headerSize:]; uint64(len(b.body)) >= uint64(b.Size) && crc32.ChecksumIEEE(b.body[:b.Size]) == b.Sum {
		b.body = b.body[:b.Size]
	} else if b.body = withoutZeros(b.body); b.whole() {
		return b, errChecksum
	}
	return b, nil
}

func (b block) whole() bool { return uint64(len(b.body)) >= uint64(b.Size) }

func withoutZeros(data []byte) []byte { return bytes.TrimRight(data, "\x00") }
