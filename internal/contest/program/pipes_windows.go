package program

import (
	"context"
	"os"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// An anonymous pipe cannot be waited on with a deadline, so it is looked at:
// without rest for spinTime, and then every peekGap.
const spinTime, peekGap = 200 * time.Microsecond, 500 * time.Microsecond

var peekNamedPipe = windows.NewLazySystemDLL("kernel32.dll").NewProc("PeekNamedPipe")

// pipes are a program's three standard streams in a match.
type pipes struct {
	input  *input
	sent   chan struct{} // closed once the last line has been read
	files  [3]*os.File   // maze's ends of stdout and stderr, until each ends
	buffer [16 << 10]byte
}

// newPipes also returns the program's ends. Call started once it has them.
func newPipes() (p *pipes, theirs [3]*os.File, err error) {
	p = &pipes{sent: make(chan struct{})}
	close(p.sent)
	if p.input, theirs[0], err = newInput(context.Background()); err != nil {
		return nil, theirs, err
	}
	for stream := stdout; stream <= stderr; stream++ {
		if p.files[stream], theirs[stream], err = os.Pipe(); err != nil {
			closeFiles(theirs[:]...)
			p.close()
			return nil, theirs, err
		}
	}
	return p, theirs, nil
}

func (p *pipes) started(theirs [3]*os.File) { closeFiles(theirs[:]...) }

func (p *pipes) send(line []byte) {
	sent := make(chan struct{})
	p.sent = sent
	go func() {
		defer close(sent)
		_, _ = p.input.Write(line) // the end of its output tells that it has gone
	}()
}

func (p *pipes) unread() bool {
	select {
	case <-p.sent:
		return false
	case <-time.After(peekGap): // the write may only have yet to return
		return true
	}
}

func (p *pipes) collect(wait time.Duration, into *output) (busy bool) {
	for began := time.Now(); ; {
		for stream := stdout; stream <= stderr; stream++ {
			busy = p.read(stream, into) || busy
		}
		switch waited := time.Since(began); {
		case busy || waited >= wait:
			return busy
		case waited < spinTime:
			runtime.Gosched()
		default:
			time.Sleep(peekGap)
		}
	}
}

func (p *pipes) read(from stream, into *output) bool {
	file, waiting := p.files[from], uint32(0)
	if file == nil {
		return false
	}
	if open, _, _ := peekNamedPipe.Call(file.Fd(), 0, 0, 0, uintptr(unsafe.Pointer(&waiting)), 0); open == 0 {
		closeFiles(file)
		p.files[from] = nil
		into.end(from)
		return true
	}
	if waiting > 0 {
		n, _ := file.Read(p.buffer[:]) // a failure shows at the next look
		into.add(from, p.buffer[:n])
	}
	return waiting > 0
}

func (p *pipes) endInput() { p.input.close() }

func (p *pipes) close() {
	p.input.close()
	<-p.sent
	closeFiles(p.files[:]...)
}
