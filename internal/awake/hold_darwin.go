package awake

import (
	"context"
	"os"
	"os/exec"
	"strconv"
)

// hold runs the system's own tool, since its library needs cgo. -d is for the
// display, -i for the machine, and -w ends it with this process.
func hold(ctx context.Context) error {
	return exec.CommandContext(ctx, "/usr/bin/caffeinate", "-d", "-i", "-w", strconv.Itoa(os.Getpid())).Run()
}
