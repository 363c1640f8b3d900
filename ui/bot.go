package ui

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"maze/discovery"
	"maze/internal/contest/entry"
	"maze/internal/contest/program"
	"maze/internal/find"
	"maze/internal/message"
	"maze/session"
	"maze/session/view"
	"maze/ui/internal/services"
)

func (a *app) botCommand() *cobra.Command {
	count, settings := 1, view.DefaultSettings()
	cmd := &cobra.Command{
		Use:   "bot [GAME] [flags] [-- PROGRAM ARG...]",
		Short: "Let a built-in bot, or a program of your own, play",
		Long: `Let a built-in bot play, or after --, a program of your own in any language.

The program reads the game from its standard input, as "maze watch --json"
prints it, with "you":"NAME" added. It prints up, down, left, right, stop or
pass, one to a line. Its standard error is shown, and it ends when maze does.

` + gameHelp + " Of several, it means the one on\nthis machine.",
		Example: `  maze bot --count 3 --level hard
  maze bot "Room 12" --name robo -- ` + program.Python + " mybot.py\n  maze bot ann.py",
		Args: botArguments,
		RunE: func(cmd *cobra.Command, args []string) error {
			game, command := splitAtDash(cmd, args)
			switch {
			case count < 1 || count > view.MaxPlayers:
				return usagef("--count is from 1 to %d, not %d", view.MaxPlayers, count)
			case command != nil && cmd.Flags().Changed("level"):
				return usagef("--level is for built-in bots, not for a program")
			}
			return a.runBots(cmd.Context(), gameIn(game), count, settings.BotLevel, command)
		},
	}
	cmd.Flags().IntVar(&count, "count", count, "run `N` of them")
	addSetting(cmd, &settings, view.SettingNamed("level"))
	a.addWeb(cmd)
	return cmd
}

func splitAtDash(cmd *cobra.Command, args []string) (game, command []string) {
	if dash := cmd.ArgsLenAtDash(); dash >= 0 {
		return args[:dash], args[dash:]
	}
	if last := len(args) - 1; last >= 0 && entry.IsProgram(args[last]) {
		if _, err := os.Stat(args[last]); err == nil { // and not a host in the domain .py or .sh
			return args[:last], entry.CommandFor(args[last])
		}
	}
	return args, nil
}

func botArguments(cmd *cobra.Command, args []string) error {
	game, command := splitAtDash(cmd, args)
	if command != nil && len(command) == 0 {
		return usagef("a PROGRAM must follow --")
	}
	err := optionalGame(cmd, game)
	if len(game) > 1 {
		return message.WithHint(err, `put a title with spaces in quotes, and a program after --, as in "maze bot -- %s mybot.py"`, program.Python)
	}
	return err
}

// A botGroup is the bots of one command, each with a seat of its own.
type botGroup struct {
	cfg     session.Config
	address netip.AddrPort
	program program.Program // with no Args for built-in bots
	stderr  *printer
}

func (a *app) runBots(ctx context.Context, game string, count int, level view.Level, command []string) error {
	if count > 1 {
		defer collectLess()()
	}
	g := botGroup{cfg: a.config(view.Botting, "bot"), stderr: newPrinter(a.stderr, a.lang.stderr)}
	defer g.stderr.close()
	if command == nil {
		g.cfg.Level = level
	} else {
		g.program = program.Program{Command: entry.CommandOf(command), Stderr: a.stderr, Warn: g.stderr.warn}
		if err := g.program.Check(); err != nil {
			return err
		}
	}
	var err error
	if g.address, err = a.locateForBots(ctx, game); err != nil {
		return err
	}
	// One goes ahead, so that a wrong passcode is one guess and not hundreds.
	// It alone serves the page, since one listener on a machine is enough.
	first, err := services.Options{Web: a.web, Allow: a.allow}.Join(ctx, g.cfg, g.address)
	if err != nil {
		return err
	}
	v := first.View()
	g.stderr.say("Joined %q as %s. Ctrl-C leaves it.", v.Title, v.Name)

	ended := make(chan error, count)
	go func() { ended <- g.play(ctx, first.Session, first.Close) }()
	for range count - 1 {
		go func() { ended <- g.joinAndPlay(ctx) }()
	}
	return g.await(ended, count)
}

// locateForBots is locate, except that of several games it takes the one on this
// machine. So a whole class can follow the tutorial at once.
func (a *app) locateForBots(ctx context.Context, game string) (netip.AddrPort, error) {
	address, err := find.Address(ctx, game, a.iface)
	several, ok := errors.AsType[*find.SeveralError](err)
	if !ok {
		return address, err
	}
	own, _ := net.InterfaceAddrs() // without them, no game is known to be here
	here := slices.DeleteFunc(slices.Clone(several.Games), func(g discovery.Game) bool {
		return !slices.ContainsFunc(own, func(a net.Addr) bool { return strings.HasPrefix(a.String(), g.Address.Addr().String()+"/") })
	})
	if len(here) == 1 {
		return here[0].Address, nil
	}
	_ = printGames(a.stderr, a.lang.stderr, several.Games)
	return address, err
}

// await returns when all count bots have ended. One that fails stops no other.
func (g botGroup) await(ended <-chan error, count int) error {
	var last error
	failed, told := 0, map[string]bool{}
	for left := count - 1; left >= 0; left-- {
		err := <-ended
		if err == nil || errors.Is(err, context.Canceled) {
			continue
		}
		last, failed = err, failed+1
		if left > 0 && !told[err.Error()] {
			told[err.Error()] = true
			g.stderr.warn(message.Errorf("a bot is out: %w", err))
		}
	}
	if last != nil && count > 1 {
		return message.Errorf("%d of %d bots failed: %w", failed, count, last)
	}
	return last
}

func (g botGroup) joinAndPlay(ctx context.Context) error {
	seat, err := services.Join(ctx, g.cfg, g.address)
	if err != nil {
		return err
	}
	return g.play(ctx, seat, seat.Close)
}

// play keeps one bot in the game until ctx, its session or its program ends.
func (g botGroup) play(ctx context.Context, seat *session.Session, leave func()) error {
	ctx, stop := context.WithCancel(ctx)
	left := make(chan struct{})
	go func() {
		defer close(left)
		select {
		case <-ctx.Done():
			leave() // at once, while a program may take its time to end
		case <-seat.Done():
		}
		stop()
	}()
	var err error
	if g.program.Args != nil {
		if err = g.program.Run(ctx, seat); errors.Is(err, program.ErrCrash) {
			seat.ReportCrash()
		} else if err == nil && ctx.Err() == nil {
			g.stderr.say("The program has ended, so its runner leaves the game.")
		}
		stop()
	}
	<-left
	leave()
	return errors.Join(err, failureOf(seat))
}
