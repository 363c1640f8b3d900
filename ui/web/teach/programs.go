package teach

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"maze/internal/contest/level"
	"maze/internal/gradebook"
	"maze/internal/gradebook/spreadsheet"
	"maze/ui/web"
	"maze/ui/web/code"
	"maze/ui/web/code/libraries"
)

// markingSeeds keeps a seed short enough to type.
const markingSeeds = 1_000_000

var markingScript = sync.OnceValues(func() (web.Inline, error) { return web.CodeScript("marking.js") })

func (p *Page) programRoutes() {
	p.routes.HandleFunc("GET /teach/code/frame", code.ServeFrame)
	p.routes.HandleFunc("GET /teach/code/libraries/{version}/{file}", libraries.Serve)
	for route, get := range map[string]func(*visit) error{
		"/code/marking.js":                 sendMarkingScript,
		"/programs/{class}":                p.showPrograms,
		"/programs/{class}/levels.csv":     p.sendLevelSheet,
		"/programs/{class}/levels.xlsx":    p.sendLevelSheet,
		"/programs/{class}/{pupil}":        p.showPupilsPrograms,
		"/programs/{class}/{pupil}/{task}": p.markHandIn,
	} {
		p.routes.HandleFunc("GET "+home+route, p.handler(get))
	}
	p.routes.HandleFunc("POST /teach/programs/{class}/{pupil}", p.handler(p.change(func(v *visit) (string, error) {
		return programsPath(v.classID()), p.book.UnmarkHandIns(v.pupilID())
	})))
}

func programsPath(id gradebook.ClassID) string { return fmt.Sprintf("%s/programs/%d", home, id) }

func sendMarkingScript(v *visit) error {
	script, err := markingScript()
	v.w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	_, _ = io.WriteString(v.w, string(script)) // the browser has gone
	return err
}

// A programRow is one pupil's line of the grid.
type programRow struct {
	gradebook.Programs
	Cells    []programCell // by task
	Solved   int           // levels, by their marks
	Unmarked int           // hand-ins, without which Solved is no total
	Twins    string
}

type programCell struct {
	Task   string
	HandIn *gradebook.HandIn
	Drafts []gradebook.Draft // that differ from the hand-in
}

func (c programCell) Solved() bool     { return c.HandIn != nil && code.Solves(*c.HandIn) }
func (c programCell) AwaitsMark() bool { return c.HandIn != nil && code.AwaitsMark(*c.HandIn) }

// Runnable reports that this build has the hand-in's language.
func (c programCell) Runnable() bool {
	return c.HandIn.Language != "python" || libraries.Version() != ""
}

func (c programCell) DraftSolves() bool {
	return slices.ContainsFunc(c.Drafts, func(d gradebook.Draft) bool { return d.Solved })
}

func tasks() (names []string) {
	for _, l := range level.All {
		names = append(names, l.Name)
	}
	return append(names, code.Match)
}

func programRowOf(p gradebook.Programs, twins []string) programRow {
	row := programRow{Programs: p, Twins: strings.Join(twins, ", ")}
	for _, task := range tasks() {
		cell := programCell{Task: task, HandIn: p.HandIn(task)}
		cell.Drafts = slices.DeleteFunc(slices.Clone(p.Drafts), func(d gradebook.Draft) bool {
			return d.Task != task || cell.HandIn != nil && d.Source == cell.HandIn.Source
		})
		if cell.Solved() {
			row.Solved++
		}
		if cell.AwaitsMark() {
			row.Unmarked++
		}
		row.Cells = append(row.Cells, cell)
	}
	return row
}

type programsScreen struct {
	frame
	Path string
	Rows []programRow
}

func (programsScreen) Tasks() []string   { return tasks() }
func (programsScreen) Libraries() string { return libraries.Version() }
func (programsScreen) Command() string   { return libraries.Command }

func (s programsScreen) Unmarked() (count int) {
	for _, row := range s.Rows {
		count += row.Unmarked
	}
	return count
}

func (s programsScreen) Feedback(h *gradebook.HandIn) string {
	if code.AwaitsMark(*h) {
		return s.T("not marked yet")
	}
	return code.Feedback(s.Language, h.Mark)
}

func (p *Page) programRows(v *visit) (class gradebook.Class, rows []programRow, err error) {
	class, all, err := p.book.Programs(v.classID())
	for i, twins := range gradebook.Twins(all) {
		rows = append(rows, programRowOf(all[i], twins))
	}
	return class, rows, err
}

func (p *Page) showPrograms(v *visit) error {
	class, rows, err := p.programRows(v)
	if err != nil {
		return err
	}
	v.Title, v.Up = v.T("Programs"), v.upTo(class)
	v.w.Header().Set("Content-Security-Policy", policy+"; frame-src 'self'")
	return v.render(http.StatusOK, "programs", programsScreen{v.frame, programsPath(class.ID), rows})
}

// showPupilsPrograms is also their feedback, so it names nobody else.
func (p *Page) showPupilsPrograms(v *visit) error {
	programs, err := p.book.ProgramsOf(v.pupilID())
	if err != nil {
		return err
	}
	v.Title, v.Up = programs.Pupil.Name, link{programsPath(programs.Pupil.Class), v.T("Programs")}
	return v.render(http.StatusOK, "feedback", programsScreen{v.frame, v.Up.Path, []programRow{programRowOf(programs, nil)}})
}

// markHandIn has the teacher's browser run a hand-in, on mazes that nobody has seen.
func (p *Page) markHandIn(v *visit) error {
	programs, err := p.book.ProgramsOf(v.pupilID())
	if err != nil {
		return err
	}
	h := programs.HandIn(v.PathValue("task"))
	if h == nil {
		return gradebook.ErrNotFound
	}
	socket, err := websocket.Accept(v.w, v.Request, nil) // which refuses any other origin
	if err != nil {
		return nil //nolint:nilerr // Accept has answered
	}
	if code.AwaitsMark(*h) {
		// If this fails, the grid shows that the hand-in has no mark.
		_ = code.NewBrowser(code.OverSocket(socket), rate.NewLimiter(rate.Inf, 0)).Mark(v.Context(), *h, rand.Uint64N(markingSeeds), func(m gradebook.LevelMark) error {
			h.Mark = m
			return p.book.MarkHandIn(v.pupilID(), *h)
		})
	}
	_ = socket.Close(websocket.StatusNormalClosure, "")
	return nil
}

// sendLevelSheet has a 1 or a 0 for each level that is marked, and nothing for one that was not handed in.
func (p *Page) sendLevelSheet(v *visit) error {
	class, rows, err := p.programRows(v)
	if err != nil {
		return err
	}
	unmarked := spreadsheet.Text("not marked yet")
	sheet := spreadsheet.Table{spreadsheet.Texts(slices.Concat([]string{"name", "solved"}, tasks()[:len(level.All)], []string{"identical to"})...)}
	for _, row := range rows {
		line := make([]spreadsheet.Cell, 2+len(level.All))
		line[0] = spreadsheet.Text(row.Pupil.Name)
		if row.Unmarked > 0 {
			line[1] = unmarked
		} else if len(row.HandIns) > 0 {
			line[1] = spreadsheet.Int(row.Solved)
		}
		for i, cell := range row.Cells[:len(level.All)] {
			switch {
			case cell.AwaitsMark():
				line[2+i] = unmarked
			case cell.Solved():
				line[2+i] = spreadsheet.Int(1)
			case cell.HandIn != nil:
				line[2+i] = spreadsheet.Int(0)
			}
		}
		sheet = append(sheet, append(line, spreadsheet.Text(row.Twins)))
	}
	name := gradebook.SheetName(class.Name, time.Now()) + " " + path.Base(v.URL.Path)
	file, err := sheet.For(name)
	if err == nil {
		v.download(name, "application/octet-stream", file)
	}
	return err
}
