package web

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"

	"maze/discovery"
)

// A duty opens and closes a gateway's port as its peer's place in line changes.
type duty struct {
	gateway    *Gateway
	server     *http.Server // nil while not listening
	complained bool
}

func (d *duty) run() {
	defer d.close()
	defer d.gateway.polls.drain()
	g, tick := d.gateway, time.Tick(reviewEvery)
	for {
		select {
		case <-tick:
			d.review()
		case <-g.session.Done():
			g.stop()
			return
		case <-g.ctx.Done():
			return
		}
	}
}

func (d *duty) review() {
	g := d.gateway
	view := g.session.View()
	g.origins.learn(view.Pages)
	g.obstacles.setOnlyIPv6(g.options.Interface == "" && view.Address.Addr().IsLoopback() && discovery.OnlyIPv6())
	needed := view.InLine <= standbys || view.Owning || g.visitors.connected()
	switch {
	case needed && d.server == nil:
		if err := d.open(); err != nil && !d.complained {
			d.complained = true
			g.options.Log.Warn("cannot serve the page", "error", err)
		}
	case !needed && d.server != nil:
		d.close()
	}
}

func (d *duty) open() error {
	g := d.gateway
	listener, err := listen(g.options)
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler:           g.routes(),
		ReadHeaderTimeout: headerWithin, ReadTimeout: requestWithin, WriteTimeout: requestWithin, IdleTimeout: idleFor,
		MaxHeaderBytes: maxHeader,
		ErrorLog:       slog.NewLogLogger(g.options.Log.Handler(), slog.LevelDebug),
		ConnContext:    func(ctx context.Context, c net.Conn) context.Context { return context.WithValue(ctx, connKey{}, c) },
	}
	d.server = server
	serve := func(l net.Listener) {
		g.workers.Go(func() { _ = server.Serve(&guardedListener{l, g}) }) // it ends only by close
	}
	serve(listener)
	at := addressOf(listener.Addr())
	if !at.Addr().IsUnspecified() && !at.Addr().IsLoopback() { // the projector is at localhost, whatever the interface
		if local, err := net.Listen("tcp4", netip.AddrPortFrom(localhost, at.Port()).String()); err == nil {
			serve(local)
		}
	}
	d.announce(at.Port())
	return nil
}

// listen takes the port that is wished for, or else any other.
func listen(options Options) (net.Listener, error) {
	address := netip.IPv4Unspecified()
	if options.Interface != "" {
		var err error
		if address, err = discovery.Address(discovery.Options{Interface: options.Interface}); err != nil {
			return nil, err
		}
	}
	if listener, err := net.Listen("tcp4", netip.AddrPortFrom(address, options.Port).String()); err == nil {
		return listener, nil
	}
	return net.Listen("tcp4", netip.AddrPortFrom(address, 0).String())
}

func (d *duty) close() {
	if d.server != nil {
		_ = d.server.Close() // the port is closed whatever it says
		d.server = nil
		d.announce(0)
	}
}

func (d *duty) announce(port uint16) {
	d.gateway.port.Store(uint32(port))
	d.gateway.session.AnnouncePage(port)
}
