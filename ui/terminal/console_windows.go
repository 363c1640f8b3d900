package terminal

import (
	"os"

	"github.com/gdamore/tcell/v2/terminfo"
)

// canStop says whether the system has job control.
const canStop = false

// A console has nothing to do on Windows, which has no job control and whose
// shells set the console's mode for themselves at each prompt.
type console struct{ continued chan os.Signal }

func openConsole() (*console, error) { return &console{}, nil }

func (*console) guard(*terminfo.Terminfo) {}
func (*console) stop()                    {}
func (*console) foreground() bool         { return true }
func (*console) restore()                 {}
func (*console) close()                   {}
