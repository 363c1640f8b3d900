package prefs

import (
	"crypto/sha256"
	"encoding/hex"
	"net"
	"os"
	"os/user"
	"strings"

	"maze/internal/text"
	"maze/session"
)

// accountName returns the login name, without a Windows or directory domain.
func accountName() string {
	name := os.Getenv("USER")
	if name == "" {
		if account, err := user.Current(); err == nil {
			name = account.Username
		}
	}
	name = name[strings.LastIndex(name, `\`)+1:]
	name, _, _ = strings.Cut(name, "@")
	return text.Clean(name, session.MaxName)
}

// machine returns a short name for this machine that lasts across restarts.
func machine() string {
	interfaces, _ := net.Interfaces() // with none, the host name serves
	host, _ := os.Hostname()
	return fingerprint(interfaces, host)
}

// fingerprint prefers a hardware address, since clones share a host name, and
// a maker's address to a made-up one, since VPNs and bridges come and go.
func fingerprint(interfaces []net.Interface, host string) string {
	const madeUp = 0b10 // the "locally administered" bit
	var best net.HardwareAddr
	for _, i := range interfaces {
		address := i.HardwareAddr
		if len(address) == 6 && (best == nil || address[0]&madeUp < best[0]&madeUp) {
			best = address
		}
	}
	if best == nil {
		best = []byte(host)
	}
	sum := sha256.Sum256(best)
	return hex.EncodeToString(sum[:4])
}
