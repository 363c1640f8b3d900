package web

import (
	"context"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	lookupWithin = time.Second
	namesFor     = time.Minute
)

// dnsNames knows what the network's DNS calls this machine and the game's gateways. It never
// looks up a name that a request gives, since a web site can point its own name anywhere.
type dnsNames struct {
	mu     sync.Mutex
	byKey  map[string]func() []string
	listed time.Time
}

// isOwn reports that a name is this machine's, which was reached at an address.
func (d *dnsNames) isOwn(name string, at netip.Addr) bool {
	own, _ := os.Hostname() // without one, only its address has names
	short, _, _ := strings.Cut(own, ".")
	return hasName([]string{"localhost", own, short, short + ".local"}, name) || d.isAt(name, at) ||
		hasName(d.lookUp(own, func(ctx context.Context, own string) ([]string, error) {
			full, err := net.DefaultResolver.LookupCNAME(ctx, own)
			return []string{full}, err
		}), name)
}

// isAt reports that an address has a name.
func (d *dnsNames) isAt(name string, at netip.Addr) bool {
	return hasName(d.lookUp(at.String(), net.DefaultResolver.LookupAddr), name)
}

func (d *dnsNames) lookUp(key string, ask func(context.Context, string) ([]string, error)) []string {
	d.mu.Lock()
	if time.Since(d.listed) >= namesFor {
		d.byKey, d.listed = map[string]func() []string{}, time.Now()
	}
	if d.byKey[key] == nil {
		d.byKey[key] = sync.OnceValue(func() []string {
			ctx, cancel := context.WithTimeout(context.Background(), lookupWithin)
			defer cancel()
			names, _ := ask(ctx, key) // many a machine has none
			return names
		})
	}
	names := d.byKey[key]
	d.mu.Unlock()
	return names()
}

func hasName(names []string, name string) bool {
	name = strings.TrimSuffix(name, ".")
	return name != "" && slices.ContainsFunc(names, func(n string) bool { return strings.EqualFold(strings.TrimSuffix(n, "."), name) })
}
