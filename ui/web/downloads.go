package web

import (
	"crypto/hmac"
	"fmt"
	"net/http"
	"sync"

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

// saver is the script of /save, which js/referee/download.js explains.
var saver = sync.OnceValues(func() (Inline, error) { return Script("js/save.js") })

func serveSaver(w http.ResponseWriter, r *http.Request) {
	script, err := saver()
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	a := newAsset("text/html; charset=utf-8", fmt.Appendf(nil, `<!doctype html><script type="module">%s</script>`, script))
	a.policy = fmt.Sprintf("default-src 'none'; script-src '%s'; frame-ancestors 'self'; sandbox allow-scripts allow-downloads", script.Hash())
	a.ServeHTTP(w, r)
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
