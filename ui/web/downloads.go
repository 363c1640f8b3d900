package web

import (
	"crypto/hmac"
	"net/http"

	"maze/ui/web/pagewire"
)

// downloads are the files of marks, with their types.
var downloads = map[string]string{
	"results.csv":  "text/csv; charset=utf-8",
	"totals.csv":   "text/csv; charset=utf-8",
	"results.xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

// serveDownload answers only a page that has the referee's desk now. Real names stay on the
// owner's machine, even if its ticket is taken elsewhere.
func (g *Gateway) serveDownload(file string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		you, known := g.audience.holderOf(r.FormValue("ticket"))
		if !known || g.options.Keeper == nil {
			refuse(w, r, http.StatusForbidden, "Results are for the referee. Open /watch with the controls, and download them there.")
			return
		}
		name, content, err := g.options.Keeper.Export(file, you.Owner && connOf(r).isLocal())
		if err != nil {
			refuse(w, r, http.StatusInternalServerError, "The file could not be made: %v", err)
			return
		}
		attach(w, downloads[file], name)
		_, _ = w.Write(content) // the client has gone
	}
}

// holderOf finds the page that has a ticket in its newest frame.
func (a *audience) holderOf(ticket string) (you pagewire.You, found bool) {
	for _, p := range a.list() {
		p.mu.Lock()
		you = p.shown.you
		p.mu.Unlock()
		if ticket != "" && hmac.Equal([]byte(ticket), []byte(you.Ticket)) {
			return you, true
		}
	}
	return pagewire.You{}, false
}
