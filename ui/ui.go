// Package ui is maze's command line: the commands, their flags, and what they
// print. The full-screen game and the JSON feed are in packages below it.
package ui

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/netip"
	"os"
	"runtime"
	"syscall"

	"github.com/spf13/cobra"

	"maze/internal/message"
	"maze/internal/store/capture"
	"maze/internal/text"
	"maze/ui/words"
)

// Exit statuses.
const (
	success = iota
	failure
	wrongCall
)

// maxMessage bounds one printed message, in bytes.
const maxMessage = 2000

// Run carries out the command line args, which leave out the program's name,
// until it is done or ctx ends. It returns the exit status: 0, 1 for a failure,
// or 2 for a wrong call. It takes over the process's default logger, so that no
// library prints on the terminal.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	a := &app{stdout: stdout, stderr: stderr, log: slog.New(slog.DiscardHandler), closeLog: func() {}}
	defer func() { a.closeLog() }()
	langErr := a.chooseLanguages(args)
	cobra.MousetrapHelpText = "" // on Windows, a double click starts the game

	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // cobra reads nil as os.Args
	cmd, err := root, langErr
	if err == nil {
		cmd, err = root.ExecuteContextC(ctx)
	}
	if err == nil || isClosedPipe(err) {
		return success
	}

	status := failure
	if _, wrong := errors.AsType[usageError](err); wrong || !a.began {
		status = wrongCall
		if message.HintOf(err) == nil {
			err = message.WithHint(err, "run %q", cmd.CommandPath()+" --help")
		}
	} else if errors.Is(err, context.Canceled) {
		err = message.Errorf("interrupted")
	}
	a.log.Error("failed", "error", err)
	_, _ = io.WriteString(stderr, explain(a.lang.stderr, err))
	return status
}

// An app is one run of the command line.
type app struct {
	stdout, stderr io.Writer
	lang           languages

	// The flags that every command takes.
	name, iface, passcode, logPath string
	web                            bool           // --web, which only the commands that take a seat have
	allow                          []netip.Prefix // --allow, likewise

	began    bool // cobra has accepted the command, its flags and its arguments
	log      *slog.Logger
	closeLog func()

	recording *capture.File // for --record, or nil
}

// A usageError is a wrong call that cobra cannot see by itself.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(text message.Text, args ...any) error { return usageError{message.Errorf(text, args...)} }

// isClosedPipe reports whether a reader, such as head, has had enough.
func isClosedPipe(err error) bool {
	const errorBrokenPipe, errorNoData = syscall.Errno(109), syscall.Errno(232)
	if runtime.GOOS == "windows" {
		return errors.Is(err, errorBrokenPipe) || errors.Is(err, errorNoData)
	}
	return errors.Is(err, syscall.EPIPE)
}

// explain returns err and its hint as lines for standard error.
func explain(l words.Language, err error) string {
	lines := "maze: " + text.Clean(l.Error(err), maxMessage) + "\n"
	if advice := l.Hint(err); advice != "" {
		lines += l.T("hint: %s", text.Clean(advice, maxMessage)) + "\n"
	}
	return lines
}

// warning returns a line about something that stops nothing.
func warning(l words.Language, err error) string {
	return l.T("warning: %s", text.Clean(l.Error(err), maxMessage)) + "\n"
}

func (a *app) warn(warnings ...error) {
	for _, err := range warnings {
		_, _ = io.WriteString(a.stderr, warning(a.lang.stderr, err))
	}
}

// begin runs before every command.
func (a *app) begin(cmd *cobra.Command, _ []string) error {
	a.began = true
	if a.logPath != "" {
		file, err := os.OpenFile(a.logPath, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
		if err != nil {
			return message.WithHint(message.Errorf("cannot write the log: %w", err), "give --log a file in a folder that you can write to")
		}
		// The text handler quotes whatever a terminal would obey.
		lines := newPrinter(file, words.English)
		a.log = slog.New(slog.NewTextHandler(lines, &slog.HandlerOptions{Level: slog.LevelDebug}))
		a.closeLog = func() {
			lines.close()
			_ = file.Close() // nobody is left to tell
		}
	}
	slog.SetDefault(a.log) // and with it, package log
	a.log.Info("started", "command", cmd.CommandPath(), "version", describeBuild())
	return nil
}
