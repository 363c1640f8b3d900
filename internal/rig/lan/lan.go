// Package lan builds sealed local networks for tests and benchmarks: hosts in
// Linux network namespaces, joined by one switch that can be made to fail in
// the ways that classroom networks do.
//
// Host i has lo and eth0, the address 10.77.0.i/24 and no default route. No
// packet can leave, and the calling process never changes namespace: code gets
// onto a host only as a process of its own (see [Host.Command] and [Register]),
// since goroutines do not stay in the namespace of the thread that starts them.
//
// It needs ip, tc, nft, unshare and nsenter, and either root or user namespaces.
// Package lantest adapts it to tests, and package terminal drives a screen.
package lan

import (
	"bufio"
	"bytes"
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// MaxHosts is the size of the largest LAN.
const MaxHosts = 250

// ErrUnavailable means that this machine cannot make a LAN.
var ErrUnavailable = errors.New("no sealed LAN on this machine")

// keeperScript holds the namespaces. It is a process apart so that it can clean
// up after a caller that was killed.
//
//go:embed keeper.sh
var keeperScript string

// A LAN is some hosts and their switch. Several can run at once, and the
// methods may be called from any goroutine.
type LAN struct {
	keeper   int  // process ID
	rootless bool // the namespaces belong to a user namespace that must be entered
	hosts    []*Host
	close    func() error
}

// New builds a LAN of n hosts.
func New(n int) (*LAN, error) {
	if n < 1 || n > MaxHosts {
		return nil, fmt.Errorf("a LAN has 1 to %d hosts, not %d", MaxHosts, n)
	}
	l := &LAN{rootless: os.Geteuid() != 0}
	if err := l.startKeeper(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
	l.addHosts(n)
	if err := l.tryKernel(); err != nil {
		return nil, errors.Join(fmt.Errorf("%w: %w", ErrUnavailable, err), l.Close())
	}
	if err := l.wire(); err != nil {
		return nil, errors.Join(err, l.Close())
	}
	return l, nil
}

// Host returns host i, counting from 1.
func (l *LAN) Host(i int) *Host { return l.hosts[i-1] }

// Hosts returns every host, in order.
func (l *LAN) Hosts() []*Host { return l.hosts }

// Close kills every process on the LAN and removes it. The same happens by
// itself when the process that called New ends.
func (l *LAN) Close() error { return l.close() }

func (l *LAN) addHosts(n int) {
	for i := 1; i <= n; i++ {
		l.hosts = append(l.hosts, newHost(l, i))
	}
}

func (l *LAN) startKeeper() error {
	args := []string{"--net", "--mount", "sh", "-c", keeperScript}
	if l.rootless {
		args = append([]string{"--map-root-user"}, args...)
	}
	cmd := exec.Command(tool("unshare"), args...)
	cmd.Env = append(os.Environ(), "PATH="+os.Getenv("PATH")+":/usr/sbin:/sbin")
	detach(cmd)
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	lifeline, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	l.keeper = cmd.Process.Pid
	l.close = sync.OnceValue(func() error {
		_ = lifeline.Close()
		if err := cmd.Wait(); err != nil {
			return fmt.Errorf("%w: %s", err, bytes.TrimSpace(complaint.Bytes()))
		}
		return nil
	})
	if _, err := bufio.NewReader(out).ReadString('\n'); err != nil {
		return cmp.Or(l.close(), err)
	}
	return nil
}

// tryKernel checks for the modules that a LAN needs, so that their absence can
// be told from a fault in the rig.
func (l *LAN) tryKernel() error {
	const devices = "link add try type bridge\nlink del try\nlink add try type veth\nlink del try\n"
	_, err := run(l.command(switchNamespace, "ip", "-batch", "-"), devices)
	return cmp.Or(err, l.Loss(1), l.Loss(0))
}

// wire makes the switch and the hosts, and plugs them in.
func (l *LAN) wire() error {
	var batch strings.Builder
	batch.WriteString("link add switch type bridge mcast_snooping 0\nlink set switch addrgenmode none\nlink set switch up\n")
	for _, h := range l.hosts {
		// Without gso_max_segs, a burst would be counted and lost as one frame.
		fmt.Fprintf(&batch, "netns add %[1]s\n"+
			"link add %[2]s type veth peer name eth0 address %[3]s gso_max_segs 1 netns %[1]s\n"+
			"link set %[2]s addrgenmode none\nlink set %[2]s master switch\n", h.namespace(), h.port(), h.mac())
	}
	inKeeper := l.enter(switchNamespace, fmt.Sprintf("--mount=/proc/%d/ns/mnt", l.keeper), "--", tool("ip"), "-batch", "-")
	if _, err := run(inKeeper, batch.String()); err != nil {
		return err
	}
	batch.Reset()
	var ports []string
	for _, h := range l.hosts {
		if err := h.IP(h.setup()...); err != nil {
			return err
		}
		fmt.Fprintf(&batch, "link set %s up\n", h.port())
		ports = append(ports, h.port())
	}
	if _, err := run(l.command(switchNamespace, "ip", "-batch", "-"), batch.String()); err != nil {
		return err
	}
	return l.awaitCarrier(ports...)
}

const switchNamespace = "maze-switch"

// command runs a program in one of the LAN's namespaces. If that has gone, the
// program does not run at all.
func (l *LAN) command(namespace, name string, args ...string) *exec.Cmd {
	return l.enter(namespace, append([]string{"--", tool(name)}, args...)...)
}

func (l *LAN) enter(namespace string, args ...string) *exec.Cmd {
	options := []string{"--net=" + l.path(namespace)}
	if l.rootless {
		options = append(options, fmt.Sprintf("--user=/proc/%d/ns/user", l.keeper), "--preserve-credentials")
	}
	return exec.Command(tool("nsenter"), append(options, args...)...)
}

func (l *LAN) path(namespace string) string {
	return fmt.Sprintf("/proc/%d/root/run/netns/%s", l.keeper, namespace)
}

// tool finds a program, also where only root's PATH would.
func tool(name string) string {
	for _, candidate := range []string{name, filepath.Join("/usr/sbin", name), filepath.Join("/sbin", name)} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	return name
}

// run returns a command's output, or an error that quotes its complaint.
func run(cmd *exec.Cmd, input string) ([]byte, error) {
	var complaint bytes.Buffer
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &complaint
	out, err := cmd.Output()
	if err != nil {
		return out, fmt.Errorf("%s: %w: %s", cmd, err, bytes.TrimSpace(complaint.Bytes()))
	}
	return out, nil
}
