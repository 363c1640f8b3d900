package web

import (
	"crypto/hmac"
	"net/http"
	"slices"

	"maze/internal/gradebook/results"
	"maze/session/view"
)

const (
	csvType  = "text/csv; charset=utf-8"
	xlsxType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

// A download is a file of marks, as --results or --totals would write it.
type download struct {
	contentType string
	write       func(*results.Recorder, view.View) ([]byte, error)
}

var downloads = map[string]download{
	"results.csv":  {csvType, func(r *results.Recorder, v view.View) ([]byte, error) { return r.CSV(v), nil }},
	"totals.csv":   {csvType, func(_ *results.Recorder, v view.View) ([]byte, error) { return results.TotalsCSV(v), nil }},
	"results.xlsx": {xlsxType, (*results.Recorder).XLSX},
}

// serveDownload answers only a page that has the referee's desk now: marks name
// pupils whom the game may show under made-up names.
func (g *Gateway) serveDownload(name string, d download) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !slices.ContainsFunc(g.audience.list(), func(p *page) bool { return p.holds(r.FormValue("ticket")) }) {
			refuse(w, r, http.StatusForbidden, "Results are for the referee. Open /watch with the controls, and download them there.")
			return
		}
		file, err := d.write(g.marks, g.scenes.recent().View)
		if err != nil {
			refuse(w, r, http.StatusInternalServerError, "The file could not be made: %v", err)
			return
		}
		attach(w, d.contentType, "maze-"+name)
		_, _ = w.Write(file) // the client has gone
	}
}

// holds reports that a ticket is the one in the page's newest frame.
func (p *page) holds(ticket string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return ticket != "" && hmac.Equal([]byte(ticket), []byte(p.shown.you.Ticket))
}
