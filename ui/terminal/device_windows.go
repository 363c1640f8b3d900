package terminal

import (
	"bytes"
	"errors"
	"io"
	"os"
	"sync/atomic"
	"unsafe"

	"maze/internal/message"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/windows"
	"golang.org/x/term"
)

const outputMode = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING | windows.DISABLE_NEWLINE_AUTO_RETURN

var readConsoleInput = windows.NewLazySystemDLL("kernel32.dll").NewProc("ReadConsoleInputW")

// A device is the Windows console, as a tcell.Tty. The one in tcell 2.13.10 can
// take a key's release for a second press, holds every key back for 10 ms, and
// starts with the size of the scrollback for that of the window.
type device struct {
	in, out           windows.Handle
	savedIn, savedOut uint32
	drained           windows.Handle // an event, which ends Read
	resized           atomic.Pointer[func()]
	unread            bytes.Buffer
}

func openDevice() (tcell.Tty, error) {
	in, err := windows.Open("CONIN$", windows.O_RDWR|windows.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	const manualReset = 1
	drained, err := windows.CreateEvent(nil, manualReset, 0, nil)
	if err != nil {
		return nil, errors.Join(err, windows.CloseHandle(in))
	}
	d := &device{in: in, out: windows.Handle(os.Stdout.Fd()), drained: drained}
	if err := errors.Join(windows.GetConsoleMode(d.in, &d.savedIn), windows.GetConsoleMode(d.out, &d.savedOut)); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	d.NotifyResize(nil)
	return d, nil
}

func (d *device) Start() error {
	if err := windows.SetConsoleMode(d.out, outputMode); err != nil {
		return message.Errorf(LegacyConsole, err)
	}
	// The extended flags turn quick edit off, with which a click stops all output.
	// Where they were not in use the console does not say whether quick edit is on,
	// so Stop could not put it back, and it is left alone.
	inputMode := windows.ENABLE_WINDOW_INPUT | d.savedIn&windows.ENABLE_EXTENDED_FLAGS
	return errors.Join(windows.SetConsoleMode(d.in, inputMode), windows.ResetEvent(d.drained))
}

func (d *device) Drain() error { return windows.SetEvent(d.drained) }

func (d *device) Stop() error {
	return errors.Join(windows.SetConsoleMode(d.in, d.savedIn), windows.SetConsoleMode(d.out, d.savedOut))
}

func (d *device) Close() error {
	return errors.Join(windows.CloseHandle(d.in), windows.CloseHandle(d.drained))
}

func (d *device) NotifyResize(call func()) { d.resized.Store(&call) }

func (d *device) WindowSize() (tcell.WindowSize, error) {
	width, height, err := term.GetSize(int(d.out))
	return tcell.WindowSize{Width: width, Height: height}, err
}

// Write leaves it to package os to turn UTF-8 into the console's UTF-16.
func (*device) Write(p []byte) (int, error) { return os.Stdout.Write(p) }

func (d *device) Read(p []byte) (int, error) {
	for d.unread.Len() == 0 {
		r, err := d.next()
		if err != nil {
			return 0, err
		}
		if call := *d.resized.Load(); r.kind == windows.WINDOW_BUFFER_SIZE_EVENT && call != nil {
			call()
		}
		d.unread.WriteString(r.sequence())
	}
	return d.unread.Read(p)
}

// next waits for the console's next record, or for Drain.
func (d *device) next() (record, error) {
	switch first, err := windows.WaitForMultipleObjects([]windows.Handle{d.drained, d.in}, false, windows.INFINITE); {
	case err != nil:
		return record{}, err
	case first == windows.WAIT_OBJECT_0:
		return record{}, io.EOF
	}
	var r record
	var count uint32
	if ok, _, err := readConsoleInput.Call(uintptr(d.in), uintptr(unsafe.Pointer(&r)), 1, uintptr(unsafe.Pointer(&count))); ok == 0 {
		return record{}, err
	}
	return r, nil
}
