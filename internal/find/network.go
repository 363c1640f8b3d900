package find

import (
	"context"
	"errors"
	"net"
	"net/netip"

	"maze/discovery"
)

// on returns a finder that uses the named interface, or all with "".
func on(iface string) finder {
	return finder{
		browse: func(ctx context.Context, seen func([]discovery.Game)) error { return browse(ctx, iface, seen) },
		lookUp: func(ctx context.Context, host string) (netip.Addr, error) { return lookUp(ctx, iface, host) },
	}
}

func browse(ctx context.Context, iface string, seen func([]discovery.Game)) error {
	browser, err := discovery.Browse(discovery.Options{Interface: iface})
	if err != nil {
		return err
	}
	defer browser.Close()
	for {
		seen(browser.Games())
		select {
		case <-ctx.Done():
			return nil
		case <-browser.Changed():
		}
	}
}

func lookUp(ctx context.Context, iface, host string) (netip.Addr, error) {
	resolver := net.DefaultResolver
	if isLoopback(iface) {
		// No packet may leave the machine, which leaves the hosts file.
		resolver = &net.Resolver{PreferGo: true, Dial: func(context.Context, string, string) (net.Conn, error) {
			return nil, errors.ErrUnsupported
		}}
	}
	ips, err := resolver.LookupNetIP(ctx, "ip4", host)
	if err != nil {
		return netip.Addr{}, err
	}
	return ips[0].Unmap(), nil
}

func isLoopback(iface string) bool {
	if iface == "" || iface == "lo" { // on any system
		return iface == "lo"
	}
	i, err := net.InterfaceByName(iface)
	return err == nil && i.Flags&net.FlagLoopback != 0
}
