package words

import (
	"errors"
	"fmt"
	"time"

	"maze/session/replay"
)

// RecordingElsewhere says that a recording has another name than the one asked for.
func RecordingElsewhere(wanted, used string) string {
	return fmt.Sprintf("%s is there already, so this recording is %s", wanted, used)
}

// RecordingCutShort says that a recording was never finished.
func RecordingCutShort(path string, length time.Duration) string {
	return fmt.Sprintf("%s is cut short, and plays for %v", path, length.Round(time.Second/10))
}

// ReplayHint says what to try when a recording cannot be played, or "".
func ReplayHint(err error) string {
	if _, newer := errors.AsType[*replay.VersionError](err); newer {
		return "watch it with the maze that recorded it, or a later one"
	}
	if damage, ok := errors.AsType[*replay.DamageError](err); ok {
		return fmt.Sprintf("copy the file again from where it was made; or keep only its first %d bytes, to watch up to the damage", damage.Offset)
	}
	if errors.Is(err, replay.ErrNotRecording) {
		return `make one with --record, as in "maze match easy hard --record game.mazerec"`
	}
	return ""
}
