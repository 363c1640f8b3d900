package maps_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"maze/maps"
)

func read(t testing.TB, drawing string, opts maps.Options) (*maps.Map, maps.Report) {
	t.Helper()
	m, report, err := maps.Read(strings.NewReader(drawing), opts)
	if err != nil {
		t.Fatalf("refused: %v\n%s", err, drawing)
	}
	return m, report
}

func wantMap(t testing.TB, got *maps.Map, want string) {
	t.Helper()
	if got.String() != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

// A sample is a drawing in testdata, with what it must give.
type sample struct {
	name, drawing, want, format string
	warnings                    []string
}

func samples(t testing.TB) (list []sample) {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/drawings.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for pair := range slices.Chunk(archive.Files, 2) {
		heading := strings.Split(pair[1].Name, ": ")
		list = append(list, sample{pair[0].Name, string(pair[0].Data), string(pair[1].Data), heading[0], heading[1:]})
	}
	return list
}

func TestDrawingsGiveTheirMaps(t *testing.T) {
	for _, s := range samples(t) {
		t.Run(s.name, func(t *testing.T) {
			m, report := read(t, s.drawing, maps.Options{})

			wantMap(t, m, s.want)
			if report.Format != s.format || !slices.EqualFunc(report.Warnings, s.warnings, strings.Contains) {
				t.Errorf("got %s with warnings %q, want %s with %q", report.Format, report.Warnings, s.format, s.warnings)
			}
		})
	}
}

func TestInvertSwapsWallAndFloorButNotMarks(t *testing.T) {
	m, report := read(t, "1S110\n10010\n1111E\n", maps.Options{Invert: true})

	wantMap(t, m, "....#\n.##.#\n.....\n")
	if len(report.Warnings) > 0 {
		t.Errorf("warned after the choice was made: %q", report.Warnings)
	}
}

func TestWhatIsNotAMapIsRefusedWithItsCause(t *testing.T) {
	wide := strings.Repeat(".", maps.MaxSide+1) + "\n"
	for name, c := range map[string]struct{ data, cause string }{
		"nothing":       {"", "empty"},
		"blank lines":   {"\ufeff \r\n\t\n", "empty"},
		"prose":         {"\nDear all,\n\nThe maze is attached.\nHave fun, and see you on Monday.\n...\n", "line 2: this is text"},
		"a long text":   {strings.Repeat("Some more words.\n", 20) + "#\n#  x\n# ..\n", "line 1: this is text"},
		"one word":      {"hello\n", "line 1: this is text"},
		"a list":        {"- eggs\n- milk\n- tea\n- jam\n", "this is text"},
		"a program":     {"def f(x):\n    if x:\n        return 1\n####\n", "this is text"},
		"braces":        {"{\n {\n  {\n  }\n }\n}\n", "this is text"},
		"marks":         {"name,mark\nann,12\nbob,15\ncy,9\ndi,20\n", "this is text"},
		"numbers":       {"3,14,15,92\n65,35,89,79\n32,38,46,26\n43,38,32,79\n", "this is text"},
		"digits":        {"31415926\n53589793\n23846264\n33832795\n02884197\n", "this is text"},
		"a table":       {"+------+------+\n| name | mark |\n+------+------+\n| anne | 12   |\n+------+------+\n", "this is text"},
		"Markdown":      {"| x | x | x | x |\n|---|:-:|---|---|\n| x |   |   | x |\n| x | x | x | x |\n", "line 1: this is a Markdown table"},
		"diagonals":     {strings.Repeat(`\/\\//\`+"\n"+`\\//\/\`+"\n", 3), "its walls are slanted"},
		"hexagons":      {" __    __\n" + strings.Repeat(`/  \__/  \`+"\n"+`\__   \__/`+"\n", 3), "its walls are slanted"},
		"a PNG":         {"\x89PNG\r\n\x1a\n\x00\x00", "a picture"},
		"a bitmap":      {"BM\x36\x00\x00\x00\x00\x00", "binary"},
		"a workbook":    {"PK\x03\x04\x14\x00", "save the maze as CSV"},
		"rich text":     {`{\rtf1 ###}`, "plain text"},
		"zeros":         {strings.Repeat("\x00", 100), "binary"},
		"solid wall":    {"###\n###\n###\n", "no floor"},
		"one cell":      {"###\n# #\n###\n", "no two floor cells touch"},
		"too wide":      {wide + wide, "line 1: 1025x2 cells is over the limit of 1024x1024"},
		"too tall":      {strings.Repeat("#..#\n", maps.MaxSide+1), "line 1025: 4x1025 cells is over the limit"},
		"far too tall":  {strings.Repeat("#.\n", 100_000), "the limit is 1024x1024"},
		"many rooms":    {strings.Repeat("+-", 512) + "+\n|\n" + strings.Repeat("+-", 512) + "+\n", "1025x3 cells is over"},
		"a huge header": {"type octile\nheight 99999\nwidth 99999\nmap\n..\n", "over the limit"},
		"a lost row":    {"type octile\nheight 3\nwidth 2\nmap\n..\n..\n", "declares 3 rows, but only 2"},
		"an extra row":  {"type octile\nheight 1\nwidth 2\nmap\n..\n..\n", "line 6: the header declares 1 rows"},
		"a short row":   {"type octile\nheight 2\nwidth 3\nmap\n...\n..\n", "line 6: the header declares 3 columns"},
	} {
		t.Run(name, func(t *testing.T) {
			m, _, err := maps.Read(strings.NewReader(c.data), maps.Options{})

			if err == nil || !strings.Contains(err.Error(), c.cause) {
				t.Errorf("got error %v, want %q; map:\n%v", err, c.cause, m)
			}
		})
	}
}

// endless is a stream of zeros that counts what is taken from it.
type endless struct{ taken int }

func (e *endless) Read(p []byte) (int, error) {
	clear(p)
	e.taken += len(p)
	return len(p), nil
}

func TestEndlessInputIsRefusedAtTheLimit(t *testing.T) {
	var zeros endless

	_, _, err := maps.Read(&zeros, maps.Options{})

	if err == nil || !strings.Contains(err.Error(), "8 MB") || zeros.taken > 8<<20+1 {
		t.Errorf("took %d bytes and said %v", zeros.taken, err)
	}
}

func TestLargestMapLoads(t *testing.T) {
	want := generate(t, maps.MaxSide, maps.MaxSide, 1).String()

	if m, _ := read(t, want, maps.Options{}); m.String() != want {
		t.Error("it loads as another map")
	}
}

func TestLoadNamesAMissingFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "lost.txt")

	_, _, err := maps.Load(path, maps.Options{})

	if !errors.Is(err, fs.ErrNotExist) || strings.Count(err.Error(), path) != 1 {
		t.Errorf("got %v", err)
	}
}

func TestLoadRefusesAFolder(t *testing.T) {
	dir := t.TempDir()

	_, _, err := maps.Load(dir, maps.Options{})

	if err == nil || !strings.HasPrefix(err.Error(), dir+": it is a folder") {
		t.Errorf("got %v", err)
	}
}

// TestPublicMazes reads other people's files from the folder in MAZE_SAMPLES.
// Its EXPECTED.tsv has a heading, then file, kind, width, height and floor,
// with no numbers for a file that must be refused.
func TestPublicMazes(t *testing.T) {
	dir := os.Getenv("MAZE_SAMPLES")
	if dir == "" {
		t.Skip("MAZE_SAMPLES names no folder of public mazes")
	}
	table, err := os.ReadFile(filepath.Join(dir, "EXPECTED.tsv"))
	rows := slices.Collect(strings.Lines(string(table)))
	if err != nil || len(rows) < 2 {
		t.Fatalf("no rows in EXPECTED.tsv: %v", err)
	}
	for _, row := range rows[1:] {
		fields := strings.Split(row, "\t")
		t.Run(fields[0], func(t *testing.T) {
			path, want := filepath.Join(dir, fields[0]), fields[2:5]

			got, report, err := measure(path, maps.Options{})
			if strings.HasPrefix(fields[5], "INVERTED") && strings.Contains(strings.Join(report.Warnings, ""), "--invert") {
				got, _, err = measure(path, maps.Options{Invert: true})
			}

			if !slices.Equal(got, want) || errors.Is(err, fs.ErrNotExist) {
				t.Errorf("got %q (error %v), want %q", got, err, want)
			}
		})
	}
}

func measure(path string, opts maps.Options) ([]string, maps.Report, error) {
	m, report, err := maps.Load(path, opts)
	if err != nil {
		return []string{"", "", ""}, report, err
	}
	return []string{strconv.Itoa(m.Width()), strconv.Itoa(m.Height()), strconv.Itoa(m.Floor())}, report, nil
}
