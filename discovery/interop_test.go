package discovery_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hashicorp/mdns"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
)

// Each of these runs on host 1, and host 2 has a docker0 that must not show.

func TestAvahiSeesTheGameAndSharesThePort(t *testing.T) {
	t.Parallel()
	if os.Geteuid() != 0 {
		lantest.Unavailable(t, errors.New("avahi-daemon needs root"))
	}
	for _, program := range []string{"avahi-daemon", "avahi-browse", "dbus-daemon"} {
		if _, err := exec.LookPath(program); err != nil {
			lantest.Unavailable(t, err)
		}
	}
	lantest.Run(t, 2, func(l *lan.LAN) {
		lantest.Must(t, l.Host(2).IP(docker0...))
		seen := transcript(t, l.Host(1).Command("unshare", "--mount", "sh", "testdata/avahi.sh"))
		far := hostOn(t, l.Host(2), 2)
		seen.want(t, ";10.77.0.2;6293;")

		hostHere(t, "", game(1))
		wantHosts(t, browse(t, ""), "10.77.0.1", "10.77.0.2")
		seen.want(t, ";10.77.0.1;6293;")
		seen.want(t, `"players=3"`)

		lantest.Must(t, far.leave())
		seen.want(t, "-;eth0;IPv4;maze-2-")
		seen.wantNo(t, "172.17.")
	})
}

func TestPythonZeroconfSeesTheGame(t *testing.T) {
	t.Parallel()
	const python = "/usr/bin/python3" // the one that the system's packages are for
	if err := exec.Command(python, "-c", "import zeroconf").Run(); err != nil {
		lantest.Unavailable(t, fmt.Errorf("%s has no zeroconf: %w", python, err))
	}
	lantest.Run(t, 2, func(l *lan.LAN) {
		lantest.Must(t, l.Host(2).IP(docker0...))
		far := hostOn(t, l.Host(2), 2)
		seen := transcript(t, l.Host(1).Command(python, "-X", "utf8", "testdata/browse.py"))
		seen.want(t, "Salle é 12 at ['10.77.0.2'] port 6293")

		lantest.Must(t, far.leave())
		seen.want(t, "removed maze-2-")
		seen.wantNo(t, "172.17.")
	})
}

func TestStockClientOfHashicorpSeesTheGame(t *testing.T) {
	onLAN(t, 2, func(l *lan.LAN) {
		lantest.Must(t, l.Host(1).IP("route add default dev eth0"), l.Host(2).IP(docker0...))
		hostOn(t, l.Host(2), 2)
		lantest.Eventually(t, func() error {
			entries := make(chan *mdns.ServiceEntry, 256)
			err := mdns.QueryContext(context.Background(), &mdns.QueryParam{
				Service: "_maze._udp", Timeout: 300 * time.Millisecond, Entries: entries, DisableIPv6: true, Logger: log.New(io.Discard, "", 0),
			})
			if len(entries) == 0 {
				return errors.Join(errors.New("nothing found"), err)
			}
			if e := <-entries; e.AddrV4.String() != "10.77.0.2" || e.Port != 6293 {
				t.Errorf("found %+v", e)
			}
			return nil
		})
	})
}

// An output is the file that holds what a program has printed.
type output string

func transcript(t *testing.T, cmd *exec.Cmd) output {
	f, err := os.Create(filepath.Join(t.TempDir(), "output"))
	lantest.Must(t, err)
	cmd.Stdout, cmd.Stderr = f, f
	start(t, cmd)
	lantest.Must(t, f.Close())
	return output(f.Name())
}

func (o output) want(t *testing.T, text string) {
	t.Helper()
	lantest.Eventually(t, func() error {
		if got, err := os.ReadFile(string(o)); !strings.Contains(string(got), text) {
			return errors.Join(fmt.Errorf("no %q in:\n%s", text, got), err)
		}
		return nil
	})
}

func (o output) wantNo(t *testing.T, text string) {
	t.Helper()
	if got, err := os.ReadFile(string(o)); err != nil || strings.Contains(string(got), text) {
		t.Errorf("%q (%v) in:\n%s", text, err, got)
	}
}
