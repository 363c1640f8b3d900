//go:build !linux

package process

type idleness struct{}

// AwaitsInput reports false: only Linux tells what a program is waiting for.
func (t *Tree) AwaitsInput() bool { return false }
