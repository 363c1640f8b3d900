package ui

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"maze/internal/gradebook"
	"maze/internal/message"
	"maze/session"
	"maze/session/view"
	"maze/ui/web/teach"
)

// requestWait bounds the waits for a request's header, and for a browser to open.
const requestWait = 2 * time.Second

func (a *app) teachCommand() *cobra.Command {
	var game gameFlags
	cmd := &cobra.Command{
		Use:   "teach [flags]",
		Short: "Open the teacher's page: classes, lessons and marks",
		Example: `  maze teach
  maze teach --class 7b --rounds 4`,
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			setup, warnings, err := game.load(cmd)
			if err != nil {
				return err
			}
			a.warn(warnings...)
			return a.teach(cmd, setup, &game)
		},
	}
	game.addTo(cmd)
	a.addAllow(cmd)
	return cmd
}

// teach serves the teacher's page until it is quit, or opens the one that is running.
func (a *app) teach(cmd *cobra.Command, setup session.Setup, game *gameFlags) error {
	if err := game.files.check(); err != nil {
		return err
	}
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer listener.Close() //nolint:errcheck // the server may have closed it
	ctx, quit := context.WithCancel(cmd.Context())
	defer quit()
	stderr := newPrinter(a.stderr, a.lang.stderr)
	defer stderr.close()
	cfg, warnings := a.personConfig(view.Watching)
	a.warn(warnings...)

	room := &classroom{options: a.services(game.files.newRecorder(), stderr.warn), config: cfg, setup: setup, quit: quit}
	room.options.Web, room.options.Teaching = true, true
	room.began = func(s *session.Session) { a.followHeadless(ctx, s, stderr) }
	page := teach.New(room.options.Book, room)
	page.Suggest(setup.Settings.Questions.Name())
	address := page.Address(listener.Addr().(*net.TCPAddr).Port)
	if cmd.Flags().Changed("lang") {
		address += "&lang=" + a.lang.screen().Code()
	}
	running, slot, err := room.options.Store.ClaimPage(address)
	defer slot.Close()
	if err != nil {
		a.log.Warn("a second maze teach will not find this one", "error", err)
	}

	if running != "" {
		a.say("The teacher's page is already running, with its own settings.")
		awaitBriefly(a.openPage(running, stderr))
		return closeResults(room.options.Recorder, stderr)
	}
	if game.classID != gradebook.NoClass {
		if err := room.Start(game.classID, setup.Settings.Questions); err != nil {
			return errors.Join(err, closeResults(room.options.Recorder, stderr))
		}
	}
	a.openPage(address, stderr)
	serveUntil(ctx, listener, page)
	room.leave()
	return closeResults(room.options.Recorder, stderr)
}

// openPage prints an address and has the system's browser open it. What opens it may run
// for as long as the browser does.
func (a *app) openPage(address string, stderr *printer) (opened <-chan struct{}) {
	_, _ = io.WriteString(a.stdout, a.lang.stdout.T("The teacher's page is at %s", address)+"\n")
	browser.Stdout, browser.Stderr = nil, nil
	done := make(chan struct{})
	go func() {
		defer close(done)
		if err := browser.OpenURL(address); err != nil {
			stderr.warn(message.Errorf("no browser opened, so open that address yourself: %w", err))
		}
	}()
	return done
}

func awaitBriefly(done <-chan struct{}) {
	select {
	case <-done:
	case <-time.After(requestWait):
	}
}

func serveUntil(ctx context.Context, listener net.Listener, page http.Handler) {
	server := &http.Server{Handler: page, ReadHeaderTimeout: requestWait}
	go func() { _ = server.Serve(listener) }() // it ends only by Shutdown
	<-ctx.Done()
	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), outputWait)
	defer cancel()
	_ = server.Shutdown(last) // a browser's idle connection is not worth a wait
}
