package words

import "fmt"

// RecordingElsewhere says that a recording has another name than the one asked for.
func RecordingElsewhere(wanted, used string) string {
	return fmt.Sprintf("%s is there already, so this recording is %s", wanted, used)
}
