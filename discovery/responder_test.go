package discovery

import (
	"testing"

	"github.com/miekg/dns"

	"maze/internal/rig/lan"
	"maze/internal/rig/lan/lantest"
)

func TestResponderMovesToALinkThatComesUpLate(t *testing.T) {
	lantest.Run(t, 1, func(*lan.LAN) {
		ad, log := must(newAdvert(room12, nil)), Options{}.logger()
		var r responder
		defer r.close()
		r.serve(ad, must(scanLinks("lo")), log)
		offline := r.server

		r.serve(ad, must(scanLinks("")), log)

		if r.server == nil || r.server == offline {
			t.Errorf("the server was %p, and is %p", offline, r.server)
		}
	})
}

func TestUnicastRepliesAreRationed(t *testing.T) {
	r := responder{advert: must(newAdvert(room12, nil))}
	answered := 0
	for range 1000 {
		if len(r.answer(dns.Question{Name: serviceName, Qtype: dns.TypePTR, Qclass: dns.ClassINET}, epoch)) > 0 {
			answered++
		}
	}
	if answered != maxReplies {
		t.Errorf("%d replies in one instant, want %d", answered, maxReplies)
	}
}

func TestUnicastReplyIsOnlyForTheInternetClass(t *testing.T) {
	r := responder{advert: must(newAdvert(room12, nil))}
	for class, want := range map[uint16]bool{dns.ClassINET | wantsUnicast: true, dns.ClassANY: true, dns.ClassCHAOS: false} {
		if got := r.answer(dns.Question{Name: serviceName, Qtype: dns.TypePTR, Qclass: class}, epoch); len(got) > 0 != want {
			t.Errorf("class %#x got %v", class, got)
		}
	}
}
