package playback

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"slices"

	"maze/maps"
	"maze/session/feed"
	"maze/session/match"
	"maze/session/replay"
	"maze/session/view"
)

// An answer is a program's reply to the line that it is in.
type answer struct {
	Name    string   `json:"name"`
	Answer  string   `json:"answer"`
	Printed string   `json:"printed,omitempty"`
	Marks   [][2]int `json:"marks,omitempty"`
	Colours []string `json:"colours,omitempty"`
}

// Print writes a line of the feed for each frame, as fast as w takes them. Where programs
// answered, the line has "answers" too.
func Print(ctx context.Context, r *replay.Recording, w io.Writer) error {
	var line bytes.Buffer
	out, views, answers := bufio.NewWriter(w), feed.NewEncoder(&line), json.NewEncoder(&line)
	answers.SetEscapeHTML(false)
	for frame, err := range r.All() {
		if err = cmp.Or(err, ctx.Err()); err == nil {
			err = views.Encode(frame.View)
		}
		if err == nil && len(frame.Answers) > 0 {
			line.Truncate(line.Len() - len("}\n"))
			line.WriteString(`,"answers":`)
			err = answers.Encode(answersOf(frame))
			line.Truncate(line.Len() - len("\n"))
			line.WriteString("}\n")
		}
		if err == nil {
			_, err = line.WriteTo(out)
		}
		if err != nil {
			return cmp.Or(out.Flush(), err)
		}
	}
	return out.Flush()
}

func answersOf(f replay.Frame) []answer {
	answers := make([]answer, len(f.Answers))
	for i, a := range f.Answers {
		answers[i] = answer{nameOf(a, f.View.Players), a.Word, a.Printed, pairsOf(a.Marks), nil}
		for _, colour := range a.Colours {
			answers[i].Colours = append(answers[i].Colours, match.ColourNames[colour])
		}
	}
	return answers
}

func nameOf(a match.Answer, players []view.Player) string {
	if i := slices.IndexFunc(players, func(p view.Player) bool { return p.Seat == a.Seat }); i >= 0 {
		return players[i].Name
	}
	return ""
}

func pairsOf(cells []maps.Point) (pairs [][2]int) {
	for _, at := range cells {
		pairs = append(pairs, [2]int{at.X, at.Y})
	}
	return pairs
}
