//go:build unix

package program

import (
	"errors"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// pipes are a program's three standard streams in a match. They are served by the
// match's own goroutine, since handing each line to another would cost more than
// a quick program takes to answer it.
type pipes struct {
	files  [3]*os.File    // maze's ends, by the program's descriptor
	fds    [4]unix.PollFd // the last is stdin's
	stdin  *os.File       // the program's end, kept to see what is unread
	read   bool           // the last line is known to have been read
	unsent []byte
	buffer [16 << 10]byte
}

// newPipes also returns the program's ends. Call started once it has them.
func newPipes() (p *pipes, theirs [3]*os.File, err error) {
	p = &pipes{}
	for i := range theirs {
		if p.files[i], theirs[i], err = os.Pipe(); err != nil {
			closeFiles(append(theirs[:], p.files[:]...)...)
			return nil, theirs, err
		}
	}
	p.files[0], theirs[0] = theirs[0], p.files[0]
	for i, file := range p.files {
		p.fds[i] = unix.PollFd{Fd: int32(file.Fd()), Events: unix.POLLIN}
		_ = unix.SetNonblock(int(p.fds[i].Fd), true) // it is open, so this cannot fail
	}
	p.stdin, p.fds[3] = theirs[0], unix.PollFd{Fd: int32(theirs[0].Fd()), Events: unix.POLLIN}
	return p, theirs, nil
}

func (p *pipes) started(theirs [3]*os.File) { closeFiles(theirs[1:]...) }

func (p *pipes) send(line []byte) {
	p.unsent, p.read = line, false
	p.flush()
}

func (p *pipes) flush() {
	n, _ := unix.Write(int(p.fds[0].Fd), p.unsent) // a full pipe is tried again
	if p.unsent, p.fds[0].Events = p.unsent[max(n, 0):], 0; len(p.unsent) > 0 {
		p.fds[0].Events = unix.POLLOUT
	}
}

func (p *pipes) unread() bool { return len(p.unsent) > 0 || !p.read && readable(int(p.fds[3].Fd)) }

func (p *pipes) collect(wait time.Duration, into *output) (busy bool) {
	fds := p.fds[:3]
	if wait == 0 { // a glance also answers unread, which saves a call at every step
		fds = p.fds[:]
	}
	ready, err := unix.Poll(fds, int((wait+time.Millisecond-1)/time.Millisecond))
	if wait == 0 && err == nil {
		p.read = len(p.unsent) == 0 && p.fds[3].Revents&unix.POLLIN == 0
	}
	if ready <= 0 || p.fds[0].Revents|p.fds[stdout].Revents|p.fds[stderr].Revents == 0 {
		return false
	}
	if p.fds[0].Revents&unix.POLLOUT != 0 {
		p.flush()
	}
	for stream := stdout; stream <= stderr; stream++ {
		if p.fds[stream].Revents == 0 {
			continue
		}
		switch n, err := unix.Read(int(p.fds[stream].Fd), p.buffer[:]); {
		case n > 0:
			into.add(stream, p.buffer[:n])
		case !errors.Is(err, unix.EAGAIN) && !errors.Is(err, unix.EINTR):
			p.fds[stream].Fd = -1
			into.end(stream)
		}
	}
	return true
}

func (p *pipes) endInput() {
	p.fds[0].Fd = -1
	closeFiles(p.files[0])
}

func (p *pipes) close() { closeFiles(append(p.files[:], p.stdin)...) }

func readable(fd int) bool {
	fds := [1]unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}
	_, _ = unix.Poll(fds[:], 0) // after a signal it is asked again soon enough
	return fds[0].Revents&unix.POLLIN != 0
}
