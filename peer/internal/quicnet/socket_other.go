//go:build !linux

package quicnet

// An inbox holds nothing where quic-go reads the port itself.
type inbox struct{}
