package canvas

// A Hue is a colour by its purpose. The terminal picks a shade that it can show
// and that reads on a dark and on a light background.
type Hue uint8

// The hues.
const (
	Ink    Hue = iota // the terminal's own text colour
	Faint             // what matters less
	Wall              // walls and frames
	Accent            // keys, and the chosen row
	Self              // the player's own runner
	Pigeon
	Gold  // catches, winners and warnings
	Stale // ANSI red, which nothing else may use
	Paper // filled, it is black on white whatever the theme, as a QR code needs
	firstRunner
)

// runnerHues is how many hues tell runners or teams apart.
const runnerHues = 8

// Hues is how many hues there are.
const Hues = int(firstRunner) + runnerHues

// Runner returns the nth hue for runners, starting over after eight.
func Runner(n uint64) Hue { return firstRunner + Hue(n%runnerHues) }

// A Style is how a cell looks. The zero value is ordinary text.
type Style struct {
	Hue       Hue
	Bold      bool
	Underline bool
	Filled    bool // the hue is the background
}

// Plain returns the style of ordinary text in hue h.
func (h Hue) Plain() Style { return Style{Hue: h} }

// Bold returns the style of bold text in hue h.
func (h Hue) Bold() Style { return Style{Hue: h, Bold: true} }

// Filled returns the style of dark text on a background of hue h.
func (h Hue) Filled() Style { return Style{Hue: h, Filled: true} }

// Text returns s in this style.
func (st Style) Text(s string) Span { return Span{s, st} }
