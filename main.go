// Maze is a real-time terminal game for a classroom LAN: run through a maze, and
// catch the pigeon before the others do. "maze --help" lists the commands.
package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/inconshreveable/mousetrap"

	"maze/ui"
)

// exitLimit is how long maze has, after a signal, to hand its game over and save
// results. It is what Windows allows a program whose window is closed.
const exitLimit = 5 * time.Second

// gcPercent halves the room that Go leaves for garbage. A host makes little, so
// this costs it next to no time, and keeps its memory down.
const gcPercent = 50

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}

	// A closed pipe becomes an error, so that maze still leaves its game properly.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	ending := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		ending = append(ending, syscall.SIGHUP)
	}
	// Later signals stay caught, since a closing window sends more than one.
	ctx, stop := signal.NotifyContext(context.Background(), ending...)
	context.AfterFunc(ctx, func() { time.AfterFunc(exitLimit, func() { os.Exit(1) }) })

	var printed atomic.Bool
	status := ui.Run(ctx, os.Args[1:], notingWriter{os.Stdout, &printed}, notingWriter{os.Stderr, &printed})
	if printed.Load() && mousetrap.StartedByExplorer() {
		keepWindowOpen(ctx)
	}
	stop()
	os.Exit(status)
}

// keepWindowOpen waits for Enter. After a double click on Windows, the window
// would otherwise close with the program, and take its last words with it.
func keepWindowOpen(ctx context.Context) {
	fmt.Fprint(os.Stderr, "\n", ui.ClosingPrompt(os.Args[1:], os.Stderr))
	ctx, entered := context.WithCancel(ctx)
	go func() {
		_, _ = bufio.NewReader(os.Stdin).ReadString('\n')
		entered()
	}()
	<-ctx.Done()
}

// A notingWriter notes that it was written to.
type notingWriter struct {
	file *os.File
	used *atomic.Bool
}

// Fd lets package ui see whether it is a terminal.
func (w notingWriter) Fd() uintptr { return w.file.Fd() }

func (w notingWriter) Write(p []byte) (int, error) {
	w.used.Store(true)
	return w.file.Write(p)
}
