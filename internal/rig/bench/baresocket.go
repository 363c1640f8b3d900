//go:build linux

package main

import (
	"context"
	"fmt"
	"net"
	"net/http"

	"github.com/coder/websocket"

	"maze/internal/rig/lan"
)

// A bare WebSocket broadcast, by the gateway's own library, and its clients.
var (
	bareGateway = lan.Register("bare gateway", serveSockets)
	barePages   = lan.Register("bare pages", dialSockets)
)

func serveSockets(args []string) error {
	listener, err := net.Listen("tcp4", bareAddress)
	if err != nil {
		return err
	}
	accepted := make(chan *websocket.Conn)
	go func() {
		_ = http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { // until the process ends
			if conn, err := websocket.Accept(w, r, nil); err == nil {
				accepted <- conn
			}
		}))
	}()
	fmt.Println("listening")
	links, err := connect(args[0], func(ctx context.Context) (bareLink, error) {
		select {
		case conn := <-accepted:
			return messagesOf(conn), nil
		case <-ctx.Done():
			return bareLink{}, ctx.Err()
		}
	})
	if err != nil {
		return err
	}
	return pump(links)
}

func dialSockets(args []string) error {
	links, err := connect(args[0], func(ctx context.Context) (bareLink, error) {
		conn, _, err := websocket.Dial(ctx, "ws://"+bareAddress, nil) //nolint:bodyclose // the library closes it
		return messagesOf(conn), err
	})
	if err != nil {
		return err
	}
	fmt.Println("connected")
	return pump(links)
}

func messagesOf(conn *websocket.Conn) bareLink {
	return bareLink{
		func(message []byte) error { return conn.Write(context.Background(), websocket.MessageBinary, message) },
		func() error {
			_, _, err := conn.Read(context.Background())
			return err
		},
	}
}
