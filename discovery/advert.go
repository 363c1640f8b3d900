package discovery

import (
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"strings"

	"maze/internal/message"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
)

const (
	serviceType  = "_maze._udp"
	serviceName  = serviceType + ".local."
	serviceIndex = "_services._dns-sd._udp.local." // lists every type: RFC 6763, section 9

	recordTTL    = 10      // seconds; the most that RFC 6762 allows in a unicast reply
	cacheFlush   = 1 << 15 // in a record's class: it replaces older ones of its name and type
	wantsUnicast = 1 << 15 // in a question's class
)

// An advert is the DNS records of one game at one host. It never changes.
type advert struct {
	game    Game
	service mdns.MDNSService
}

// newAdvert describes g under the name of the previous advert, if there is one
// for the same game and term. Otherwise the name is new, and partly random:
// cloned machines share a host name, and the two sides of a split share a term.
func newAdvert(g Game, previous *advert) (*advert, error) {
	name := fmt.Sprintf("maze-%x-%d-%012x", g.ID, g.Term, rand.Uint64()>>16)
	if previous != nil && previous.game.ID == g.ID && previous.game.Term == g.Term {
		name = previous.service.Instance
	}
	// With no address the library would look the name up; records fills it in.
	placeholder := []net.IP{net.IPv4zero}
	service, err := mdns.NewMDNSService(name, serviceType, "local.", name+".local.", int(g.Address.Port()), placeholder, encodeTXT(g))
	if err != nil {
		return nil, message.Errorf("advertise the game: %w", err)
	}
	return &advert{g, *service}, nil
}

func (a *advert) instance() string { return a.service.Instance + "." + serviceName }

// records answers q with addr as the host's address, or with none if it is zero.
func (a *advert) records(q dns.Question, addr netip.Addr) []dns.RR {
	if !isInternet(q) {
		return nil
	}
	service := a.service
	service.IPs = nil
	if addr.IsValid() {
		service.IPs = []net.IP{addr.AsSlice()}
	}
	q.Name = strings.ToLower(q.Name) // the library compares names exactly
	if q.Name == service.HostName && q.Qtype == dns.TypeANY {
		q.Qtype = dns.TypeA
	}
	records := service.Records(q)
	for _, r := range records {
		r.Header().Ttl = recordTTL
		if srv, ok := r.(*dns.SRV); ok {
			srv.Priority, srv.Weight = 0, 0 // it is the only one: RFC 6763, section 5
		}
	}
	return records
}

// isInternet reports whether q asks for the class of these records.
func isInternet(q dns.Question) bool {
	class := q.Qclass &^ wantsUnicast
	return class == dns.ClassINET || class == dns.ClassANY
}

// announcement is the packet that tells everything, for the link with addr.
func (a *advert) announcement(addr netip.Addr) ([]byte, error) {
	records := append(a.pointer(serviceName, addr), a.pointer(serviceIndex, addr)...)
	return response(records, recordTTL, &dns.NSEC{ // there is no AAAA to wait for: RFC 6762, section 6.1
		Hdr:        dns.RR_Header{Name: a.service.HostName, Rrtype: dns.TypeNSEC, Class: dns.ClassINET | cacheFlush, Ttl: recordTTL},
		NextDomain: a.service.HostName,
		TypeBitMap: []uint16{dns.TypeA},
	})
}

// goodbye withdraws all but the index record, which other games share.
func (a *advert) goodbye(addr netip.Addr) ([]byte, error) {
	return response(a.pointer(serviceName, addr), 0)
}

func (a *advert) pointer(name string, addr netip.Addr) []dns.RR {
	return a.records(dns.Question{Name: name, Qtype: dns.TypePTR, Qclass: dns.ClassINET}, addr)
}

func response(answers []dns.RR, ttl uint32, extra ...dns.RR) ([]byte, error) {
	for _, r := range answers {
		header := r.Header()
		header.Ttl = ttl
		if header.Rrtype != dns.TypePTR {
			header.Class |= cacheFlush
		}
	}
	msg := dns.Msg{MsgHdr: dns.MsgHdr{Response: true, Authoritative: true}, Compress: true, Answer: answers, Extra: extra}
	return msg.Pack()
}

// wantedBy reports whether packet asks for something that the announcement
// holds and the asker lacks.
func (a *advert) wantedBy(packet []byte) bool {
	msg, ok := unpack(packet, queries)
	return ok && slices.ContainsFunc(msg.Question, func(q dns.Question) bool {
		return isInternet(q) && a.answers(q, msg)
	})
}

func (a *advert) answers(q dns.Question, query *dns.Msg) bool {
	forPointers := q.Qtype == dns.TypePTR || q.Qtype == dns.TypeANY
	switch strings.ToLower(q.Name) {
	case a.instance(), a.service.HostName:
		return true
	case serviceName:
		return forPointers && !knows(query, a.instance())
	case serviceIndex:
		return forPointers && !knows(query, serviceName)
	}
	return false
}

// knows reports whether a query lists target as a known answer with half its
// life left (RFC 6762, section 7.1).
func knows(query *dns.Msg, target string) bool {
	return slices.ContainsFunc(query.Answer, func(r dns.RR) bool {
		ptr, ok := r.(*dns.PTR)
		return ok && strings.EqualFold(ptr.Ptr, target) && ptr.Hdr.Ttl >= recordTTL/2
	})
}
