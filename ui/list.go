package ui

import (
	"cmp"
	"io"
	"net/netip"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"maze/discovery"
	"maze/internal/find"
	"maze/session"
	"maze/session/view"
	"maze/ui/internal/phrase"
	"maze/ui/web"
	"maze/ui/words"
)

// listWait covers three questions, and the announcement that every host makes
// each second.
const listWait = 1200 * time.Millisecond

// A listing is a game as scripts read it. Fields may be added, never changed.
type listing struct {
	Title      string         `json:"title"`
	Address    netip.AddrPort `json:"address"`
	Host       string         `json:"host"`
	Players    int            `json:"players"`
	Map        string         `json:"map"`
	Running    bool           `json:"running"`
	Compatible bool           `json:"compatible"`
	Mode       string         `json:"mode"`
	Locked     bool           `json:"locked,omitempty"`
	Passcode   bool           `json:"passcode,omitempty"`
	Web        string         `json:"web,omitempty"`
}

func (a *app) listCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:               "list [flags]",
		Short:             "Print the games on this network",
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			games, err := find.Games(cmd.Context(), a.iface, listWait)
			switch {
			case err != nil:
				return err
			case asJSON:
				return printJSON(a.stdout, listings(games))
			case len(games) == 0:
				_, err = io.WriteString(a.stdout, a.lang.stdout.T(`No game found. "maze host" starts one; "maze doctor" checks the network.`)+"\n")
				return err
			}
			return printGames(a.stdout, a.lang.stdout, games)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON array")
	return cmd
}

func listings(games []discovery.Game) []listing {
	list := make([]listing, len(games))
	for i, g := range games {
		list[i] = listing{
			Title: g.Title, Address: g.Address, Host: g.Host, Players: g.Players, Map: g.Map, Running: g.Running,
			Compatible: g.Version == session.Version, Mode: cmp.Or(g.Mode, view.Classic.String()), Locked: g.Locked, Passcode: g.Passcode,
		}
		if g.Web != 0 {
			list[i].Web = web.URL(netip.AddrPortFrom(g.Address.Addr(), g.Web))
		}
	}
	return list
}

func printGames(w io.Writer, l words.Language, games []discovery.Game) error {
	rows := [][]string{{l.T("TITLE"), l.T("ADDRESS"), l.T("HOST"), l.T("PLAYERS"), l.T("MAP"), l.T("STATE")}}
	for _, g := range games {
		rows = append(rows, []string{g.Title, g.Address.String(), g.Host, strconv.Itoa(g.Players), g.Map, phrase.State(l, g)})
	}
	err := printTable(w, rows)
	for _, g := range games {
		if err == nil && g.Version != session.Version {
			advice := phrase.OtherVersion(g.Version, netip.AddrPortFrom(g.Address.Addr(), g.Web))
			_, err = io.WriteString(w, l.T("%s: %s", g.Title, advice)+"\n")
		}
	}
	return err
}
