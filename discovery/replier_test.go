package discovery

import (
	"testing"

	"maze/internal/lan"
	"maze/internal/lan/lantest"
)

func TestReplierMovesToALinkThatComesUpLate(t *testing.T) {
	lantest.Run(t, 1, func(*lan.LAN) {
		ad, log := must(newAdvert(room12, nil)), Options{}.logger()
		var r replier
		defer r.close()
		r.serve(ad, must(scanLinks("lo")), log)
		offline := r.server

		r.serve(ad, must(scanLinks("")), log)

		if r.server == nil || r.server == offline {
			t.Errorf("the server was %p, and is %p", offline, r.server)
		}
	})
}
