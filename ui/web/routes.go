package web

import (
	"fmt"
	"mime"
	"net/http"

	"rsc.io/qr"
)

// basePolicy lets an answer load and run nothing. A document adds what it needs.
const basePolicy = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

func (g *Gateway) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", serveDocument(playDocument))
	mux.Handle("GET /watch", serveDocument(watchDocument))
	mux.Handle("GET /edit", serveDocument(editDocument))
	mux.Handle("GET /replay", serveDocument(replayDocument))
	mux.HandleFunc("POST /replay/frames", g.servePlayback)
	mux.HandleFunc("GET /icon.svg", serveIcon)
	mux.HandleFunc("GET /ws", g.serveSocket)
	mux.HandleFunc("GET /poll", g.servePoll)
	mux.HandleFunc("POST /poll", g.servePoll)
	mux.HandleFunc("GET /qr.svg", g.serveCode)
	mux.HandleFunc("GET /maps", serveBuiltins)
	mux.HandleFunc("POST /maps/check", g.serveMazeCheck)
	for file := range downloads {
		mux.HandleFunc("GET /"+file, g.serveDownload(file))
	}
	mux.HandleFunc("GET /save", serveSaver)
	mux.HandleFunc("GET /get", g.serveBuildList)
	mux.HandleFunc("GET /get/{name}", serveBuild)
	g.codeRoutes(mux)
	return g.guard(mux)
}

// guard turns away requests from afar or under a strange name, and sets the
// headers that every answer has.
func (g *Gateway) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", basePolicy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Cross-Origin-Resource-Policy", "same-origin")
		h.Set("Referrer-Policy", "same-origin")
		h.Set("Cache-Control", "no-cache")
		r = g.visitors.throughProxy(r)
		switch c := connOf(r); {
		case c.visitor.outsider:
			g.obstacles.turnAway(addressOf(c.RemoteAddr()).Addr())
			refuse(w, r, http.StatusForbidden, "This game is only for its own network. Join the same Wi-Fi as the teacher's computer.")
		case !g.origins.isOwnHost(r):
			refuse(w, r, http.StatusForbidden, "Open this game by its address: %s", URL(addressOf(c.LocalAddr())))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func attach(w http.ResponseWriter, contentType, name string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

// quietZone is the margin that a QR code needs, in modules.
const quietZone = 4

// serveCode draws the page's address as a QR code. Anyone may ask for it, so it holds
// whatever passcode the request has, right or wrong, and never the game's own.
func (g *Gateway) serveCode(w http.ResponseWriter, r *http.Request) {
	address := Address(g.scenes.recent().View)
	svg, err := drawCode(WithPasscode(address, r.FormValue("passcode")))
	if address == "" || err != nil {
		http.Error(w, "The game has no address yet.", http.StatusServiceUnavailable)
		return
	}
	newAsset("image/svg+xml", svg).ServeHTTP(w, r)
}

func drawCode(content string) ([]byte, error) {
	code, err := qr.Encode(content, qr.M)
	if err != nil {
		return nil, err
	}
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<path fill="#fff" d="M0 0h%[1]dv%[1]dH0z"/><path d="`, code.Size+2*quietZone)
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				svg = fmt.Appendf(svg, "M%d %dh1v1h-1z", x+quietZone, y+quietZone)
			}
		}
	}
	return append(svg, `"/></svg>`...), nil
}
