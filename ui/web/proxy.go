package web

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// proxyHeaders are those by which a proxy owns up to having passed a request on.
var proxyHeaders = []string{"Via", "Forwarded", "X-Forwarded-For"}

// throughProxy gives a request that a proxy has passed on a conn of its own, which
// is the browser's that the proxy names. Anyone can forge that name.
func (vs *visitors) throughProxy(r *http.Request) *http.Request {
	if !slices.ContainsFunc(proxyHeaders, func(name string) bool { return r.Header[name] != nil }) {
		return r
	}
	c := *connOf(r)
	c.proxied = true
	chain := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
	if browser, err := netip.ParseAddr(strings.TrimSpace(chain[strings.LastIndex(chain, ",")+1:])); err == nil && !c.visitor.outsider {
		c.visitor = vs.behind(c.visitor, browser.WithZone(""))
	}
	return r.WithContext(context.WithValue(r.Context(), connKey{}, &c))
}

// behind returns a browser's visitor, or its proxy's if that has named too many.
func (vs *visitors) behind(proxy *visitor, browser netip.Addr) *visitor {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	if v := proxy.browsers[browser]; v != nil {
		return v
	}
	if len(proxy.browsers) >= maxBehindProxy {
		return proxy
	}
	v := newVisitor(browser)
	v.proxy, v.guesses, v.codes = proxy, guessAllowance.share().limiter(), codeAllowance.share().limiter()
	v.uploads, v.steps = proxy.uploads, proxy.steps // which guard this machine's memory and processor
	proxy.browsers[browser] = v
	return v
}

// Guesses count against the proxy too, so a forged name gains none. A browser has
// only a share of them, so that one pupil cannot use up those of the class.

func (v *visitor) mayGuess() bool { return v == nil || v.guesses.Tokens() >= 1 && v.proxy.mayGuess() }

func (v *visitor) guessedWrong() {
	for ; v != nil; v = v.proxy {
		v.guesses.Reserve() // into debt, if many guesses were made at once
	}
}

func (v *visitor) spendCode() bool { return v == nil || v.codes.Allow() && v.proxy.spendCode() }
