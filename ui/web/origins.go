package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// maxOrigins bounds the past gateways that are remembered.
const maxOrigins = 256

// isOwnHost reports that a request's Host is an address, or a name of this
// machine. Any other name could be a web site's, pointed here by its DNS.
func (o *origins) isOwnHost(r *http.Request) bool {
	name := (&url.URL{Host: r.Host}).Hostname()
	_, err := netip.ParseAddr(name)
	return err == nil || o.names.isOwn(name, addressOf(connOf(r).LocalAddr()).Addr())
}

// isSameOrigin reports that a request comes from this gateway's own page, or from
// a program that is no browser.
func isSameOrigin(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return origin == "" || strings.EqualFold(origin, "http://"+r.Host)
}

// origins remembers the game's gateways, whose pages may fail over to this one.
type origins struct {
	names dnsNames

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

// allow reports whether a page from an origin may connect here.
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
	known := slices.Clone(o.known)
	o.mu.Unlock()
	return slices.ContainsFunc(known, func(gateway netip.AddrPort) bool {
		return gateway.Port() == uint16(port) && (gateway.Addr() == ip || !ip.IsValid() && o.names.isAt(u.Hostname(), gateway.Addr()))
	})
}
