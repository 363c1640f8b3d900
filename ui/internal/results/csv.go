package results

import "maze/session"

// CSV returns the file that would hold view's finished rounds.
func CSV(view session.View) []byte {
	var r Recorder
	r.note(view)
	data, _ := merge(nil, rowsOf(r.rounds)) // only what is in a file already can make it fail
	return data
}
