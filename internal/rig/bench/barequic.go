//go:build linux

package main

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"math/big"

	"github.com/quic-go/quic-go"

	"maze/internal/rig/lan"
)

// A bare quic-go host, and its clients.
var (
	bareHost    = lan.Register("bare host", serveBare)
	bareClients = lan.Register("bare clients", dialBare)
)

const bareProtocol = "bare"

// bareConfig has the game's settings, where they bear on packets.
var bareConfig = &quic.Config{EnableDatagrams: true, InitialPacketSize: 1200, DisablePathMTUDiscovery: true}

func serveBare(args []string) error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	template := &x509.Certificate{SerialNumber: big.NewInt(1)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return err
	}
	secure := &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: key}}, NextProtos: []string{bareProtocol}}
	listener, err := quic.ListenAddr(bareAddress, secure, bareConfig)
	if err != nil {
		return err
	}
	fmt.Println("listening")
	links, err := connect(args[0], func(ctx context.Context) (bareLink, error) { return datagramsOf(listener.Accept(ctx)) })
	if err != nil {
		return err
	}
	return pump(links)
}

func dialBare(args []string) error {
	links, err := connect(args[0], func(ctx context.Context) (bareLink, error) {
		return datagramsOf(quic.DialAddr(ctx, bareAddress, &tls.Config{InsecureSkipVerify: true, NextProtos: []string{bareProtocol}}, bareConfig))
	})
	if err != nil {
		return err
	}
	fmt.Println("connected")
	return pump(links)
}

func datagramsOf(conn *quic.Conn, err error) (bareLink, error) {
	return bareLink{conn.SendDatagram, func() error {
		_, err := conn.ReceiveDatagram(context.Background())
		return err
	}}, err
}

// datagramSize returns the payload that makes packets of a flow's mean size.
func datagramSize(like flow) int {
	const headers, largest = 14 + 20 + 8 + 26, 1100 // Ethernet, IP, UDP and QUIC
	return min(max(int(like.bytes/like.packets)-headers, 1), largest)
}
