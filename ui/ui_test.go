package ui

import (
	"bytes"
	"context"
	"os"
	"strconv"
	"strings"
	"testing"

	"maze/ui/terminal/canvas"
	"maze/ui/words"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"go.uber.org/goleak"
)

// TestScripts runs the commands that open no socket. Those that do are tested
// on a sealed LAN, in internal/rig/e2e.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:   "testdata",
		Setup: func(env *testscript.Env) error { env.Setenv("ESC", "\x1b"); return nil },
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"status": wantStatus},
	})
}

func TestMain(m *testing.M) {
	testscript.Main(leakChecked{m}, map[string]func(){
		"maze": func() { os.Exit(Run(context.Background(), os.Args[1:], os.Stdout, os.Stderr)) },
	})
}

type leakChecked struct{ *testing.M }

func (m leakChecked) Run() (status int) {
	goleak.VerifyTestMain(m.M, goleak.Cleanup(func(code int) { status = code }))
	return status
}

// wantStatus is the script command "status N PROGRAM ARG...".
func wantStatus(ts *testscript.TestScript, _ bool, args []string) {
	got := "0"
	if err := ts.Exec(args[1], args[2:]...); err != nil {
		got = strings.TrimPrefix(err.Error(), "exit status ")
	}
	if got != args[0] {
		ts.Fatalf("status %s, want %s", got, args[0])
	}
}

// walkOwn visits every command but the shells' own, whose flags and help are cobra's.
func walkOwn(visit func(*cobra.Command)) {
	walk(new(app).rootCommand(), func(cmd *cobra.Command) {
		if !strings.HasPrefix(cmd.CommandPath(), "maze completion ") {
			visit(cmd)
		}
	})
}

func TestDocsNameEveryCommandAndFlag(t *testing.T) {
	docs, err := os.ReadFile("../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	want := func(name string) {
		if !bytes.Contains(docs, []byte(name)) {
			t.Errorf("docs/commands.md lacks %s", strconv.Quote(name))
		}
	}

	walkOwn(func(cmd *cobra.Command) {
		want("`" + cmd.CommandPath())
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) { want("--" + flag.Name) })
	})
}

func TestHelpFitsEightyColumnsInEveryLanguage(t *testing.T) {
	for _, l := range words.All() {
		walkOwn(func(cmd *cobra.Command) {
			for line := range strings.Lines(help(l, cmd)) {
				if canvas.Width(line) > 80 {
					t.Errorf("%s in %s: %q", cmd.CommandPath(), l.Code(), line)
				}
			}
		})
	}
}

func TestEveryCommandThatTakesASeatHasTheWebOn(t *testing.T) {
	for _, name := range []string{"", "host", "serve", "join", "watch", "bot"} {
		cmd, _, _ := new(app).rootCommand().Find(strings.Fields(name))

		if flag := cmd.Flags().Lookup("web"); flag == nil || flag.DefValue != "on" {
			t.Errorf("maze %s has --web %+v", name, flag)
		}
	}
}
