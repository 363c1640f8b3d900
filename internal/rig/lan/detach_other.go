//go:build !unix

package lan

import "os/exec"

func detach(*exec.Cmd) {}
