package sandbox

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

const (
	probePart = "--maze-sandbox-probe"
	// held is all that a probe prints when it is confined.
	held       = "held"
	probeLimit = 20 * time.Second
)

// This is in init so that any executable that can start a program can be the probe.
func init() {
	if startedAs(probePart, 2) {
		fmt.Print(probe(os.Args[2], os.Args[3]))
		os.Exit(0)
	}
}

// Prove returns nil only if a copy of this executable, in a box, could write there
// and was refused a scratch file outside it and a listener on loopback.
func Prove(ctx context.Context) error { return prove(ctx, Box.Command) }

func prove(ctx context.Context, confined func(Box, string, []string) ([]string, error)) error {
	self, errSelf := os.Executable()
	scratch, err := os.MkdirTemp("", "maze-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // the system clears its temporary folder in the end
	box, outside := Box{Folder: filepath.Join(scratch, "box")}, filepath.Join(scratch, "outside")
	if _, err := confined(box, self, nil); err != nil {
		return err
	}
	if err := errors.Join(errSelf, os.Mkdir(box.Folder, 0o700), os.WriteFile(outside, nil, 0o600)); err != nil {
		return err
	}
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer listener.Close() //nolint:errcheck // it has accepted nothing

	args, err := confined(box, self, []string{probePart, outside, listener.Addr().String()})
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, probeLimit)
	defer cancel()
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Env, cmd.Stderr = box.Folder, box.Env(), &complaints
	switch verdict, err := cmd.Output(); {
	case err != nil:
		return fmt.Errorf("%w: %s", err, bytes.TrimSpace(complaints.Bytes()))
	case string(verdict) != held:
		return errors.New(string(verdict))
	}
	return nil
}

// probe returns held, or what is wrong.
func probe(outside, address string) string {
	if err := os.WriteFile("inside", nil, 0o600); err != nil {
		return err.Error()
	}
	_, read := os.ReadFile(outside)
	_, connect := net.DialTimeout("tcp4", address, time.Second)
	for _, attempt := range []struct {
		what string
		err  error
	}{
		{"read a file", read},
		{"write a file", os.WriteFile(outside, nil, 0o600)},
		{"lock a file", os.Chmod(outside, 0)},
		{"delete a file", os.Remove(outside)},
		{"connect", connect},
	} {
		if !errors.Is(attempt.err, fs.ErrPermission) {
			return "a test program was not forbidden to " + attempt.what
		}
	}
	return held
}
