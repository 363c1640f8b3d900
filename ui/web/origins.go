package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// maxOrigins bounds the past gateways that are remembered.
const maxOrigins = 256

// isOwnHost reports that a request's Host is an address, or a name of this
// machine. Any other name could be a web site's, pointed here by its DNS.
func isOwnHost(host string) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	if _, err := netip.ParseAddr(name); err == nil || name == "localhost" {
		return true
	}
	own, err := os.Hostname()
	return err == nil && strings.TrimSuffix(name, ".local") == strings.TrimSuffix(strings.ToLower(own), ".local")
}

// isSameOrigin reports that a request comes from this gateway's own page, or from
// a program that is no browser.
func isSameOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return origin == "" || strings.EqualFold(origin, "http://"+r.Host)
}

// origins remembers the game's gateways, whose pages may fail over to this one.
type origins struct {
	mu    sync.Mutex
	known []netip.AddrPort
}

func (o *origins) learn(gateways []netip.AddrPort) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, gateway := range gateways {
		if !slices.Contains(o.known, gateway) {
			o.known = append(o.known[max(len(o.known)+1-maxOrigins, 0):], gateway)
		}
	}
}

// allow reports whether a page from an origin may open a WebSocket here.
func (o *origins) allow(origin string, from netip.Addr) bool {
	u, err := url.Parse(origin)
	if err != nil || u.Scheme != "http" {
		return false
	}
	ip, _ := netip.ParseAddr(u.Hostname())
	port, _ := strconv.ParseUint(u.Port(), 10, 16)
	if ip.IsLoopback() || u.Hostname() == "localhost" {
		ip = from // the page's own machine served it
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Contains(o.known, netip.AddrPortFrom(ip, uint16(port)))
}
