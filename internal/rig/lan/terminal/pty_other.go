//go:build !unix

package terminal

import "os"

func interruptible(f *os.File) (*os.File, error) { return f, nil }
