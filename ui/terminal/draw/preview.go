package draw

import (
	"fmt"

	"maze/session/view"
	"maze/ui/terminal/canvas"
)

// Preview draws the whole of a maze that a pupil offers, over the whole of a.
func Preview(a canvas.Area, offer view.Offer, keys ...Hint) {
	inside := fullCard(a, a.T("%s offers a maze", canvas.Cut(offer.Name, 24)))
	end := inside.Right(inside.Height-1, faint.Text(fmt.Sprintf(" %dx%d", offer.Map.Width(), offer.Map.Height())))
	inside.Write(0, inside.Height-1, hints(a, end, keys...)...)
	a.Right(0, strong.Text(" "+canvas.Cut(offer.Title, a.Width/2-12)+" "), border.Text("─╮"))
	stage := inside.Part(0, 0, inside.Width, inside.Height-1)
	newBoard(stage, &view.View{Map: offer.Map}, nil, projectorScale(offer.Map, stage.Width, stage.Height), nil).walls()
}
