package services

import (
	"context"
	"errors"
	"net/netip"
	"time"

	"maze/internal/find"
	"maze/internal/message"
	"maze/session"
	"maze/ui/internal/phrase"
)

// advertWait is how long a host has to say which port its page is on.
const advertWait = 500 * time.Millisecond

// Join is session.Join, with a hint of where to get the program if the host has another version.
func Join(ctx context.Context, cfg session.Config, address netip.AddrPort) (*session.Session, error) {
	s, err := session.Join(ctx, cfg, address)
	if other, ok := errors.AsType[*session.VersionError](err); ok && other.Host != other.Own {
		err = message.WithHint(err, "%v", phrase.OtherVersion(other.Host, pageOf(ctx, other.Address, cfg.Interface)))
	}
	return s, err
}

// pageOf returns the page that a host advertises. One that is not heard has most
// likely the same port for both.
func pageOf(ctx context.Context, host netip.AddrPort, iface string) netip.AddrPort {
	games, _ := find.Games(ctx, iface, advertWait) // an error is as good as silence
	for _, game := range games {
		if game.Address == host {
			return netip.AddrPortFrom(host.Addr(), game.Web)
		}
	}
	return host
}
