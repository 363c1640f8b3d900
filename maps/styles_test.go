package maps_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// A style draws a plan, whose cells are # for wall, a dot for floor and S for
// a mark. A plan has odd sides, with rooms at odd coordinates.
type style func(plan []string) []string

var styles = map[string]style{
	"hashes":            cells("#", " ", "S", ""),
	"hashes and dots":   cells("#", ".", "G", ""),
	"pac-man":           cells("%", ".", "o", ""),
	"stars":             cells("*", " ", "E", ""),
	"crosses":           cells("X", " ", "*", ""),
	"crosses, dashes":   cells("X", "-", "S", ""),
	"crosses, noughts":  cells("X", "O", "S", ""),
	"letters":           cells("W", ".", "P", ""),
	"at signs":          cells("@", ".", "S", ""),
	"plus signs":        cells("+", " ", "S", ""),
	"blocks":            cells("█", " ", "·", ""),
	"blocks, shade":     cells("█", "░", "S", ""),
	"shade":             cells("▓", " ", "@", ""),
	"black squares":     cells("⬛\ufe0f", "⬜\ufe0f", "🟩", ""),
	"white squares":     cells("⬜", "⬛", "🐭", ""),
	"blue squares":      cells("🟦", "⬛", "🟡", ""),
	"ones":              cells("1", "0", "2", ""),
	"zeros":             cells("0", "1", "S", ""),
	"ones, blanks":      cells("1", " ", "S", ""),
	"spaced ones":       cells("1", "0", "9", " "),
	"spaced zeros":      cells("0", "1", "2", " "),
	"spaced hashes":     cells("#", " ", "S", " "),
	"spaced letters":    cells("W", "0", "T", " "),
	"commas":            cells("1", "0", "S", ","),
	"commas, zeros":     cells("0", "1", "2", ", "),
	"commas, marks":     cells("x", "", "S", ","),
	"commas, ones":      cells("1", "", "S", ","),
	"commas, quotes":    cells(`"#"`, `""`, `"S"`, ","),
	"commas, words":     cells("wall", "", "s", ","),
	"semicolons":        cells("X", "", "E", ";"),
	"decimal commas":    cells("1,0", "0,0", "2,0", ";"),
	"tabs":              cells("#", "", "S", "\t"),
	"tabs, truth":       cells("TRUE", "FALSE", "S", "\t"),
	"exponents":         cells("1.000e+00", "0.000e+00", "2.000e+00", " "),
	"posts, pitch 2":    posts("+", "-", " ", "S", 1),
	"posts, pitch 3":    posts("+", "--", "  ", "()", 1),
	"posts, spaced":     posts("+", " - ", "   ", " S ", 1),
	"posts, tall":       posts("+", "-----", "     ", " 12  ", 2),
	"micromouse":        posts("o", "---", "   ", " G ", 1),
	"micromouse, dots":  posts(".", "---", "   ", " S ", 1),
	"box lines":         boxLines(" ╵╶└╷│┌├╴┘─┴┐┤┬┼"),
	"double box lines":  boxLines("╬║═╚║║╔╠═╝═╩╗╣╦╬"),
	"moving ai, header": movingAI,
}

func cells(wall, floor, mark, separator string) style {
	return func(plan []string) (rows []string) {
		symbols := strings.NewReplacer("#", wall, ".", floor, "S", mark)
		for _, row := range plan {
			rows = append(rows, symbols.Replace(strings.Join(strings.Split(row, ""), separator)))
		}
		return rows
	}
}

func posts(post, wall, floor, mark string, tall int) style {
	return func(plan []string) (rows []string) {
		for y, row := range plan {
			var line strings.Builder
			for x, c := range row {
				switch {
				case x%2 == 1:
					line.WriteString(map[rune]string{'#': wall, '.': floor, 'S': mark}[c])
				case y%2 == 0:
					line.WriteString(post)
				case c == '#':
					line.WriteString("|")
				default:
					line.WriteString(" ")
				}
			}
			for range 1 + y%2*(tall-1) {
				rows = append(rows, line.String())
			}
		}
		return rows
	}
}

// boxLines picks each piece by the walls above (1), right (2), below (4) and left (8).
func boxLines(set string) style {
	pieces := []rune(set)
	pieces[0] = pieces[15]
	return func(plan []string) (rows []string) {
		wall := func(x, y int) int {
			if y >= 0 && y < len(plan) && x >= 0 && x < len(plan[y]) && plan[y][x] == '#' {
				return 1
			}
			return 0
		}
		for y, row := range plan {
			line := []rune(strings.ReplaceAll(row, ".", " "))
			for x := range line {
				if wall(x, y) == 1 {
					line[x] = pieces[wall(x, y-1)+2*wall(x+1, y)+4*wall(x, y+1)+8*wall(x-1, y)]
				}
			}
			rows = append(rows, string(line))
		}
		return rows
	}
}

func movingAI(plan []string) []string {
	header := []string{"type octile", fmt.Sprint("height ", len(plan)), fmt.Sprint("width ", len(plan[0])), "map"}
	return append(header, cells("@", ".", "G", "")(plan)...)
}

// A change is something that happens to a drawing on its way into a file.
type change func(rows []string) []string

var changes = map[string]change{
	"clean":           around("", ""),
	"title":           around("Maze no. 3 (hard), by Zoë\n", ""),
	"short title":     around("A1\n", ""),
	"heading":         around("## The #1 maze\n\n", ""),
	"underlined":      around("My maze\n=======\n", ""),
	"ruled":           around("Level 2\n-------\n\n", "\n\n-------"),
	"starred":         around("*** MAZE ***\n", ""),
	"dimensions":      around("21 11\n", ""),
	"dimensions by x": around("10x10\n", ""),
	"dimension lines": around("11\n11\n", ""),
	"dimension comma": around("15,9\n", ""),
	"fence":           around("Here it is:\n\n```text\n", "\n```\n\nS is the start, and # a wall."),
	"tilde fence":     around("~~~\n", "\n~~~"),
	"blank lines":     around("\n  \n", "\n\n \n"),
	"double spacing":  each(func(row string) string { return row + "\n" }),
	"indent":          each(func(row string) string { return "    " + row }),
	"tab indent":      each(func(row string) string { return "\t" + row }),
	"trailing blanks": each(func(row string) string { return row + "  " }),
	"trimmed":         each(func(row string) string { return strings.TrimRight(row, " \t") }),
	"no-break spaces": each(func(row string) string { return strings.ReplaceAll(row, " ", "\u00a0") }),
	"lower case":      each(strings.ToLower),
	"upper case":      each(strings.ToUpper),
	"colours":         each(func(row string) string { return "\x1b[1;32m" + row + "\x1b[0m" }),
	"frame":           frame("┌─┐│└┘", " "),
	"double frame":    frame("╔═╗║╚╝", "  "),
	"typed frame":     frame("+-+|++", " "),
}

func around(above, below string) change {
	return func(rows []string) []string { return []string{above + strings.Join(rows, "\n") + below} }
}

func each(edit func(string) string) change {
	return func(rows []string) (edited []string) {
		for _, row := range rows {
			edited = append(edited, edit(row))
		}
		return edited
	}
}

func frame(set, padding string) change {
	piece := strings.Split(set, "")
	return func(rows []string) []string {
		rows = append([]string{"Our maze", ""}, rows...)
		width := 0
		for _, row := range rows {
			width = max(width, utf8.RuneCountInString(row))
		}
		bar := strings.Repeat(piece[1], width+2*len(padding))
		framed := []string{piece[0] + bar + piece[2]}
		for _, row := range rows {
			framed = append(framed, fmt.Sprintf("%s%s%-*s%[2]s%[1]s", piece[3], padding, width, row))
		}
		return append(framed, piece[4]+bar+piece[5])
	}
}

// save writes rows with any line end, in any of Notepad's encodings that can hold them.
func save(rows []string, random *rand.Rand) string {
	text := strings.Join(rows, "\n") + pick(random, "", "\n")
	text = strings.ReplaceAll(text, "\n", pick(random, "\n", "\r\n", "\r", "\r\r\n"))
	encoded, err := pick(random, encoding.Nop, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		encoding.Encoding(charmap.Windows1252)).NewEncoder().String(text)
	if err != nil {
		return text
	}
	return encoded
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }
