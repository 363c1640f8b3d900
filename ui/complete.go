package ui

import (
	"net"

	"github.com/spf13/cobra"

	"maze/maps"
	"maze/session/view"
	"maze/ui/words"
)

// complete tells shells what may follow a flag of cmd.
func complete(cmd *cobra.Command, flag string, with cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, with); err != nil {
		panic(err) // the flag is misspelt in this package
	}
}

func oneOf(choices ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
}

// mapNames offers the built-in maps, and files where none of those fits.
func mapNames(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	names := []string{view.RandomMap}
	for _, builtin := range maps.Builtins() {
		names = append(names, builtin.Name)
	}
	return names, cobra.ShellCompDirectiveDefault
}

func interfaceNames(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	interfaces, _ := net.Interfaces() // with none, nothing is offered
	names := make([]string, len(interfaces))
	for i, found := range interfaces {
		names[i] = found.Name
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

func languageCodes(*cobra.Command, []string, string) (codes []string, _ cobra.ShellCompDirective) {
	for _, l := range words.All() {
		codes = append(codes, cobra.CompletionWithDesc(l.Code(), l.Name()))
	}
	return codes, cobra.ShellCompDirectiveNoFileComp
}
