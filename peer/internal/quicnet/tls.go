package quicnet

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/binary"
	"errors"
	"fmt"
	"math/big"
)

// alpn never changes. Versions are compared in the first frame instead, where a
// refusal can say who must update.
const alpn = "maze-peer"

// SeatOf returns the seat that a key holds.
func SeatOf(key ed25519.PublicKey) uint64 {
	sum := sha256.Sum256(key)
	return binary.BigEndian.Uint64(sum[:])
}

// tlsConfig serves for both dialling and listening. A certificate is only an
// envelope for a key: there is no authority and no date to check, and the
// handshake proves that each end holds the key that it shows.
func tlsConfig(key ed25519.PrivateKey) (*tls.Config, error) {
	template := &x509.Certificate{SerialNumber: big.NewInt(1)}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, fmt.Errorf("making a certificate: %w", err)
	}
	return &tls.Config{
		Certificates:           []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: key}},
		ClientAuth:             tls.RequireAnyClientCert,
		InsecureSkipVerify:     true,
		NextProtos:             []string{alpn},
		MinVersion:             tls.VersionTLS13,
		SessionTicketsDisabled: true,
		// A post-quantum key share doubles the packets of a handshake, each of
		// which bad Wi-Fi can lose while a game waits.
		CurvePreferences: []tls.CurveID{tls.X25519},
	}, nil
}

// identify returns the seat at the other end, and a secret unique to this session.
func identify(state tls.ConnectionState) (seat uint64, binding []byte, err error) {
	if len(state.PeerCertificates) == 0 {
		return 0, nil, errors.New("no certificate")
	}
	key, ok := state.PeerCertificates[0].PublicKey.(ed25519.PublicKey)
	if !ok {
		return 0, nil, errors.New("not an ed25519 key")
	}
	binding, err = state.ExportKeyingMaterial("EXPERIMENTAL "+alpn, nil, 32)
	return SeatOf(key), binding, err
}
