package draw

import (
	"slices"
	"strings"

	"maze/maps"
	"maze/session/view"
	"maze/ui/terminal/canvas"
)

// A board is the part of the screen that shows the maze.
type board struct {
	canvas.Area
	view   *view.View
	self   *view.Player // nil on the projector
	marks  marks
	scale  scale
	corner maps.Point // the map's cell at the top left
}

func newBoard(stage canvas.Area, v *view.View, self *view.Player, s scale, camera *Camera) board {
	b := board{view: v, self: self, scale: s}
	b.Area = stage.Middle(s.x.span(v.Map.Width()), s.y.span(v.Map.Height()))
	if self != nil {
		b.corner = camera.follow(self.At, v.Map, b.Width/s.x.chars, b.Height/s.y.chars)
	}
	return b
}

// place returns the top left character of a cell.
func (b board) place(p maps.Point) (x, y int) {
	return b.scale.x.at(p.X - b.corner.X), b.scale.y.at(p.Y - b.corner.Y)
}

// cell returns the characters that show p: none where it is out of sight.
func (b board) cell(p maps.Point) canvas.Area {
	x, y := b.place(p)
	return b.Part(x, y, b.scale.x.chars, b.scale.y.chars)
}

func (b board) draw() {
	b.walls()
	for _, flash := range b.view.Flashes {
		b.flash(flash)
	}
	pieces := b.pieces()
	b.tags(pieces)
	b.drawPieces(pieces)
	if b.self != nil {
		b.pointer()
	}
}

func (b board) walls() {
	for y := range b.Height {
		for x := range b.Width {
			first := maps.Point{
				X: b.corner.X + x*b.scale.x.cells/b.scale.x.chars,
				Y: b.corner.Y + y*b.scale.y.cells/b.scale.y.chars,
			}
			if block := b.block(first); block != " " {
				b.Put(x, y, block, border)
			}
		}
	}
}

// block returns the character for the cells from first on: exact for up to two
// by two, and for more a shade, from a sample of bounded size.
func (b board) block(first maps.Point) string {
	m, across, down := b.view.Map, b.scale.x.cells, b.scale.y.cells
	if across == 1 && down == 1 {
		wall := !m.Open(first)
		return halves(wall, wall)
	}
	wall := func(dx, dy int) int {
		if p := (maps.Point{X: first.X + dx, Y: first.Y + dy}); p.X < m.Width() && p.Y < m.Height() && !m.Open(p) {
			return 1
		}
		return 0
	}
	if down == 2 && across <= 2 && !b.ASCII() {
		return quadrants[wall(0, 0)|wall(across-1, 0)<<1|wall(0, 1)<<2|wall(across-1, 1)<<3]
	}
	across, down = min(across, 4), min(down, 4)
	walls := 0
	for i := range across * down {
		walls += wall(i%across, i/across)
	}
	return [...]string{" ", " ", "░", "▒", "█"}[4*walls/(across*down)]
}

// quadrants has a bit for each quarter of a character, in reading order.
var quadrants = strings.Split(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", "")

// flash lights up the walls around a catch, and then leaves a spark.
func (b board) flash(f view.Flash) {
	glow := canvas.Gold.Plain()
	if b.self != nil && f.By == b.view.Self {
		glow = canvas.Self.Plain()
	}
	if f.Age < view.FlashTime/2 {
		x, y := b.place(f.At)
		columns, rows := b.scale.x.chars, b.scale.y.chars
		around := b.Part(x-columns, y-rows, 3*columns, 3*rows)
		for i := range around.Width * around.Height {
			x, y := i%around.Width, i/around.Width
			char := around.At(x, y).Text
			if char == " " {
				char = "░"
			}
			around.Put(x, y, char, glow)
		}
	}
	cell := b.cell(f.At)
	cell.Put((cell.Width-1)/2, (cell.Height-1)/2, "+", warning)
}

// pointer shows the way to the nearest target, while that is out of sight.
func (b board) pointer() {
	targets := b.targets()
	if len(targets) == 0 {
		return
	}
	nearest := slices.MinFunc(targets, func(p, q maps.Point) int {
		return p.Distance(b.self.At) - q.Distance(b.self.At)
	})
	x, y := b.place(nearest)
	edgeX, edgeY := max(0, min(x, b.Width-1)), max(0, min(y, b.Height-1))
	farthest, arrow := 0, ""
	for i, beyond := range [...]int{edgeX - x, x - edgeX, edgeY - y, y - edgeY} {
		if beyond > farthest {
			farthest, arrow = beyond, [...]string{"←", "→", "↑", "↓"}[i]
		}
	}
	if arrow != "" {
		b.Put(edgeX, edgeY, arrow, b.pigeonStyle())
	}
}
