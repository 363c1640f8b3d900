package terminal

import "fmt"

// keyRecord is the kind of a record that tells of a key.
const keyRecord = 1

// A record is an INPUT_RECORD of the Windows console, laid out as one for a key.
// It is built on every system, so that it is tested on any.
type record struct {
	kind, _                  uint16
	down                     int32
	repeats, key, scan, char uint16
	modifiers                uint32
}

// sequence returns a key press in the notation of Microsoft's win32-input-mode,
// which tcell reads. For any other record it returns "".
func (r record) sequence() string {
	if r.kind != keyRecord || r.down == 0 {
		return ""
	}
	return fmt.Sprintf("\x1b[%d;%d;%d;1;%d;%d_", r.key, r.scan, r.char, r.modifiers, r.repeats)
}
