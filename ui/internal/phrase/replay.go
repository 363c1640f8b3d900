package phrase

import (
	"errors"
	"time"

	"maze/internal/message"
	"maze/session/replay"
)

// RecordingElsewhere says that a recording has another name than the one asked for.
func RecordingElsewhere(wanted, used string) error {
	return message.Errorf("%s is there already, so this recording is %s", wanted, used)
}

// RecordingCutShort says that a recording was never finished.
func RecordingCutShort(path string, length time.Duration) error {
	return message.Errorf("%s is cut short, and plays for %v", path, length.Round(time.Second/10))
}

// WithReplayHint adds what to try when a recording cannot be played, if anything.
func WithReplayHint(err error) error {
	if _, newer := errors.AsType[*replay.VersionError](err); newer {
		return WithHint(err, "watch it with the maze that recorded it, or a later one")
	}
	if damage, ok := errors.AsType[*replay.DamageError](err); ok {
		return WithHint(err, "copy the file again from where it was made; or keep only its first %d bytes, to watch up to the damage", damage.Offset)
	}
	if errors.Is(err, replay.ErrNotRecording) {
		return WithHint(err, `make one with --record, as in "maze match easy hard --record game.mazerec"`)
	}
	return err
}
