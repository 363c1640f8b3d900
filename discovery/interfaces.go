package discovery

import (
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"maze/internal/machine"
	"maze/internal/message"
)

// rescanAfter is how long a listing of the interfaces is used again. On Windows,
// making one takes a slow system call for every interface.
const rescanAfter = time.Second

// interfaces is shared by every advertiser and browser in the program.
var interfaces = interfaceCache{list: listInterfaces}

// An interfaceCache remembers the last listing.
type interfaceCache struct {
	list func() listing

	mu     sync.Mutex
	latest listing
	taken  time.Time
}

// get returns a listing that is younger than maxAge.
func (c *interfaceCache) get(maxAge time.Duration) listing {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.taken) >= maxAge {
		c.latest = c.list()
		c.taken = time.Now()
	}
	return c.latest
}

// scanLinks looks at the interfaces now, as is done once at the start of a call.
func scanLinks(name string) (links, error) { return interfaces.get(0).linksNamed(name) }

// recentLinks is for loops. An interface that is gone may come back, so it has
// no links, which is no error.
func recentLinks(name string) links {
	ls, _ := interfaces.get(rescanAfter).linksNamed(name)
	return ls
}

// A listing is this machine's interfaces at one moment. It never changes.
type listing struct {
	interfaces []net.Interface
	links      links
	err        error
}

func listInterfaces() (l listing) {
	l.interfaces, l.err = net.Interfaces()
	for _, ifi := range l.interfaces {
		l.links = append(l.links, linksOf(ifi)...)
	}
	slices.SortStableFunc(l.links, link.compare)
	return l
}

// linksNamed returns the links of the named interface, or of all for "". An
// interface that exists but is down has none, which is no error.
func (l listing) linksNamed(name string) (links, error) {
	if l.err != nil {
		return nil, message.Errorf("list the network interfaces: %w", l.err)
	}
	var names []string
	known := name == ""
	for _, ifi := range l.interfaces {
		names = append(names, ifi.Name)
		known = known || goesBy(name, ifi.Name, ifi.Flags)
	}
	if !known {
		return nil, &InterfaceError{Name: name, Known: names}
	}
	return slices.DeleteFunc(slices.Clone(l.links), func(k link) bool { return name != "" && !goesBy(name, k.name, k.flags) }), nil
}

// goesBy lets "lo" stand for loopback, which is lo0 on macOS and has a long name on Windows.
func goesBy(wanted, name string, flags net.Flags) bool {
	return wanted == name || wanted == "lo" && flags&net.FlagLoopback != 0
}

func linksOf(ifi net.Interface) links {
	const working = net.FlagUp | net.FlagRunning
	if ifi.Flags&working != working {
		return nil
	}
	addrs, _ := ifi.Addrs() // an interface that has just gone has none
	var found links
	for _, addr := range addrs {
		if prefix, err := netip.ParsePrefix(addr.String()); err == nil && prefix.Addr().Is4() {
			found = append(found, link{ifi.Name, ifi.Index, ifi.Flags, prefix, machine.IsVirtual(ifi)})
		}
	}
	return found
}
