package results

import (
	"maze/session/view"
)

// Record does nothing, since a seat's services now feed its Recorder.
func (r *Recorder) Record(view.View) {}
