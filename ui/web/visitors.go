package web

import (
	"maps"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// subnetsFor is how long the list of this machine's subnets is kept. Making it is slow on Windows.
const subnetsFor = time.Second

var (
	localhost = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	// sharedSpace is not routed on the internet (RFC 6598), and large campuses use it as private.
	sharedSpace = netip.MustParsePrefix("100.64.0.0/10")
)

// A visitor is one address, and what is left of its allowances.
type visitor struct {
	outsider bool // on neither a private network nor one of this machine's
	address  netip.Addr
	proxy    *visitor                // that named it, or nil
	conns    int                     // guarded by visitors.mu
	browsers map[netip.Addr]*visitor // that it has named as a proxy; guarded likewise

	sockets, hellos, seats, guesses, codes, uploads, steps *rate.Limiter
}

func newVisitor(address netip.Addr) *visitor {
	return &visitor{
		address: address, browsers: map[netip.Addr]*visitor{},
		outsider: !address.IsValid(), sockets: socketAllowance.limiter(), hellos: helloAllowance.limiter(),
		seats: seatAllowance.limiter(), guesses: guessAllowance.limiter(), codes: codeAllowance.limiter(),
		uploads: uploadAllowance.limiter(), steps: stepAllowance.limiter(),
	}
}

// visitors counts connections, by address.
type visitors struct {
	allowed []netip.Prefix // served, though they are not near

	mu        sync.Mutex
	conns     int
	byAddress map[netip.Addr]*visitor

	listing  sync.Mutex
	subnets  []netip.Prefix
	listedAt time.Time
}

// enter counts a new connection, or returns nil if there is no room for it.
func (vs *visitors) enter(address netip.Addr) *visitor {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	limit := maxConnsPerAddress
	if !vs.isNear(address) {
		address, limit = netip.Addr{}, maxOutsiderConns
	}
	v := vs.find(address)
	if vs.conns >= maxConns || v.conns >= limit {
		return nil
	}
	vs.conns++
	v.conns++
	return v
}

func (vs *visitors) find(address netip.Addr) *visitor {
	if v := vs.byAddress[address]; v != nil {
		return v
	}
	if vs.byAddress == nil {
		vs.byAddress = map[netip.Addr]*visitor{}
	}
	if len(vs.byAddress) >= maxVisitors {
		maps.DeleteFunc(vs.byAddress, func(_ netip.Addr, v *visitor) bool { return v.conns == 0 })
	}
	v := newVisitor(address)
	vs.byAddress[address] = v
	return v
}

func (vs *visitors) leave(v *visitor) {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	vs.conns--
	v.conns--
}

func (vs *visitors) connected() bool {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	return vs.conns > 0
}

// isNear reports that an address is private, which takes in a pupils' network
// behind a router, or is allowed, or is on one of this machine's subnets.
func (vs *visitors) isNear(address netip.Addr) bool {
	has := func(network netip.Prefix) bool { return network.Contains(address) }
	return address.IsPrivate() || address.IsLoopback() || address.IsLinkLocalUnicast() || has(sharedSpace) ||
		slices.ContainsFunc(vs.allowed, has) || slices.ContainsFunc(vs.ownSubnets(), has)
}

// ownSubnets returns this machine's addresses, each with the length of its subnet.
func (vs *visitors) ownSubnets() []netip.Prefix {
	vs.listing.Lock()
	defer vs.listing.Unlock()
	if time.Since(vs.listedAt) >= subnetsFor {
		vs.subnets, vs.listedAt = listSubnets(), time.Now()
	}
	return vs.subnets
}

func listSubnets() (subnets []netip.Prefix) {
	addresses, _ := net.InterfaceAddrs() // with none, only private addresses are served
	for _, a := range addresses {
		if subnet, err := netip.ParsePrefix(a.String()); err == nil {
			subnets = append(subnets, subnet)
		}
	}
	return subnets
}

// A guardedListener closes at once the connections that there is no room for.
type guardedListener struct {
	net.Listener
	gateway *Gateway
}

// Accept implements net.Listener.
func (l *guardedListener) Accept() (net.Conn, error) {
	g := l.gateway
	for {
		c, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if v := g.visitors.enter(addressOf(c.RemoteAddr()).Addr()); v != nil {
			return &conn{Conn: c, visitor: v, release: sync.OnceFunc(func() { g.visitors.leave(v) })}, nil
		}
		_ = c.Close() // it has carried nothing
	}
}

// A conn is a connection that counts against its visitor until it is closed.
type conn struct {
	net.Conn
	visitor *visitor
	release func()
	proxied bool
}

type connKey struct{}

func connOf(r *http.Request) *conn { return r.Context().Value(connKey{}).(*conn) }

// Close implements net.Conn.
func (c *conn) Close() error {
	c.release()
	return c.Conn.Close()
}

// isLocal reports that the other end is on this machine, and is no proxy.
func (c *conn) isLocal() bool {
	from := addressOf(c.RemoteAddr()).Addr()
	return !c.proxied && (from == addressOf(c.LocalAddr()).Addr() || from == localhost)
}

func addressOf(a net.Addr) netip.AddrPort {
	address := a.(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
}
