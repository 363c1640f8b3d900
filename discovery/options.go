package discovery

import "log/slog"

// Options says where to advertise or browse.
type Options struct {
	// Interface names the one network interface to use; "lo" keeps every
	// packet on this machine. Empty means every interface that is up, loopback
	// included, also those that come up or change address later.
	Interface string

	// Log is told of interfaces and failed sends. Nil discards.
	Log *slog.Logger
}

func (o Options) logger() *slog.Logger {
	if o.Log == nil {
		return slog.New(slog.DiscardHandler)
	}
	return o.Log
}
