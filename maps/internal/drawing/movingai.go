package drawing

import (
	"strconv"
	"strings"

	"maze/maps/diagnostic"
)

// A header is the size that a Moving AI benchmark map declares.
type header struct{ line, width, height int }

// movingAIHeader looks for "type", "height" and "width" lines above "map".
func movingAIHeader(rows []row) (h header, body []row, ok bool) {
	const longest = 80
	typed := false
	for y, r := range rows {
		if len(r.cells) > longest {
			continue
		}
		switch words := strings.Fields(r.text()); {
		case len(words) == 2 && words[0] == "TYPE":
			typed = true
		case len(words) == 2 && words[0] == "WIDTH":
			h.width, _ = strconv.Atoi(words[1]) // 0 is no header
		case len(words) == 2 && words[0] == "HEIGHT":
			h.height, _ = strconv.Atoi(words[1])
		case len(words) == 1 && words[0] == "MAP" && typed && h.width > 0 && h.height > 0:
			h.line = r.line
			return h, rows[y+1:], true
		}
	}
	return header{}, nil, false
}

// read takes the format's word for its symbols: ground (. and G) and swamp (S)
// are floor; out of bounds (@ and O), trees (T) and water (W) are wall.
func (h header) read(rows []row, invert bool) (Result, error) {
	g, err := newGrid(h.line, h.width, h.height)
	if err != nil {
		return Result{}, err
	}
	if len(rows) < h.height {
		return Result{}, &diagnostic.Message{Kind: diagnostic.MissingRows, Line: h.line, Declared: h.height, Count: len(rows)}
	}
	if len(rows) > h.height && len(rows[h.height].text()) == h.width && strings.Trim(rows[h.height].text(), ".GS@OTW") == "" {
		return Result{}, &diagnostic.Message{Kind: diagnostic.ExtraRows, Line: rows[h.height].line, Declared: h.height}
	}
	for y, r := range rows[:h.height] {
		cells := unwrap(r.cells)
		if len(cells) != h.width {
			return Result{}, &diagnostic.Message{Kind: diagnostic.WrongRowLength, Line: r.line, Declared: h.width, Count: len(cells)}
		}
		for x, c := range cells {
			g.Set(x, y, (c == '.' || c == 'G' || c == 'S') != invert)
		}
	}
	return Result{Grid: g, Format: formatMovingAI}, nil
}
