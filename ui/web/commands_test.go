package web

import (
	"slices"
	"testing"

	"maze/ui/web/pagewire"
)

func TestASlowCodeHoldsUpOnlyTheCommandsBehindIt(t *testing.T) {
	var b backlog
	var obeyed []uint32
	keyFound := make(chan struct{})
	obey := func(commands []pagewire.Command) error {
		<-keyFound
		for _, c := range commands {
			obeyed = append(obeyed, c.Number)
		}
		return nil
	}

	must(t, b.pass([]pagewire.Command{{Number: 1, Order: &pagewire.Order{Code: "coo-coo-7"}}}, obey))
	must(t, b.pass([]pagewire.Command{{Number: 2}}, obey))
	close(keyFound)
	must(t, b.wait())
	must(t, b.pass(nil, obey))

	if !slices.Equal(obeyed, []uint32{1, 2}) {
		t.Errorf("obeyed %v", obeyed)
	}
}
