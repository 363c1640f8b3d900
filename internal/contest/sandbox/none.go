//go:build !darwin && !(linux && (amd64 || arm64))

package sandbox

import "errors"

func (Box) command([]string) ([]string, error) {
	return nil, errors.New("maze has none for this system")
}
