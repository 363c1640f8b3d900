package discovery

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/miekg/dns"
)

// maxKnown is how many known answers keep a question within one packet.
const maxKnown = 14

// A sighting is what one packet says of one host.
type sighting struct {
	instance string // the host's DNS-SD name, in lower case
	game     Game
	goodbye  bool
}

// question asks every host to speak up, except the known instances.
func question(known []string) ([]byte, error) {
	msg := dns.Msg{Compress: true, Question: []dns.Question{{Name: serviceName, Qtype: dns.TypePTR, Qclass: dns.ClassINET}}}
	for _, instance := range known[:min(len(known), maxKnown)] {
		header := dns.RR_Header{Name: serviceName, Rrtype: dns.TypePTR, Class: dns.ClassINET, Ttl: recordTTL - 2}
		msg.Answer = append(msg.Answer, &dns.PTR{Hdr: header, Ptr: instance})
	}
	return msg.Pack()
}

// unpack reads a response or a query, whichever is wanted. The other kind costs
// next to nothing, and what RFC 6762, section 18, says to ignore is refused.
func unpack(packet []byte, response bool) (*dns.Msg, bool) {
	const headerSize, responseBit = 12, 0x80
	if len(packet) < headerSize || (packet[2]&responseBit != 0) != response {
		return nil, false
	}
	msg := new(dns.Msg)
	err := msg.Unpack(packet)
	return msg, err == nil && msg.Opcode == dns.OpcodeQuery && msg.Rcode == dns.RcodeSuccess
}

// sightings returns the games in a packet. Each is placed at the sender's
// address, the one address of that machine which is known to reach this one.
func sightings(packet []byte, from netip.AddrPort) []sighting {
	if from.Port() != mdnsPort { // RFC 6762, section 6
		return nil
	}
	msg, ok := unpack(packet, true)
	if !ok {
		return nil
	}
	records := slices.Concat(msg.Answer, msg.Extra)
	txts := make(map[string][]string)
	atSender := make(map[string]bool) // for each host name with an address
	for _, r := range records {
		name := strings.ToLower(r.Header().Name)
		switch r := r.(type) {
		case *dns.TXT:
			txts[name] = r.Txt
		case *dns.A:
			atSender[name] = atSender[name] || r.A.Equal(from.Addr().AsSlice())
		}
	}
	var found []sighting
	for _, r := range records {
		srv, ok := r.(*dns.SRV)
		if !ok || srv.Port == 0 {
			continue
		}
		instance := strings.ToLower(srv.Hdr.Name)
		if here, placed := atSender[strings.ToLower(srv.Target)]; placed && !here || !isInstance(instance) {
			continue // another service, or passed on by a relay
		}
		if game, ok := decodeTXT(txts[instance]); ok {
			game.Address = netip.AddrPortFrom(from.Addr(), srv.Port)
			found = append(found, sighting{instance, game, srv.Hdr.Ttl == 0})
		}
		delete(txts, instance) // decoded once, however many records point at it
	}
	return found
}

// isInstance reports whether name is one label under the service's name.
func isInstance(name string) bool {
	next, _ := dns.NextLabel(name, 0)
	return name[next:] == serviceName
}
