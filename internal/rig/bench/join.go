//go:build linux

package main

import (
	"errors"
	"time"

	"maze/internal/rig/lan/terminal"
)

func (b *bench) joinRows() []row {
	return []row{{"join", "From starting `maze` to playing in a listed game", "3 times faster than hunt's second player", "", func() (reading, error) {
		maze, mazeErr := b.medianJoin(func(r *room) { r.sit(1, "host").sees(waiting) }, func(r *room, machine int) {
			r.sit(machine).sees("› p1's game").types(terminal.Enter).sees("@")
		})
		hunt, huntErr := b.medianJoin((*room).startHunt, func(r *room, machine int) { r.joinHunt(machine) })
		return faster(maze, hunt, 3), errors.Join(mazeErr, huntErr)
	}}}
}

func (b *bench) medianJoin(host func(*room), join func(r *room, machine int)) (time.Duration, error) {
	const joiners = 5
	return inRoom(b, 1+joiners, func(r *room) time.Duration {
		host(r)
		var t times
		for i := range joiners {
			time.Sleep(300 * time.Millisecond) // as a person would: not on the heels of the last
			began := time.Now()
			join(r, 2+i)
			t = append(t, time.Since(began))
		}
		return t.percentile(50)
	})
}
