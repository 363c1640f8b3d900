package discovery

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/miekg/dns"
)

// maxKnown is how many names keep a question within one packet.
const maxKnown = 14

// A packetKind is the top bit of the byte at kindOffset in a DNS header.
type packetKind byte

const (
	queries    packetKind = 0
	responses  packetKind = 0x80
	kindOffset            = 2
)

// A hostRecord is what one packet says of one host.
type hostRecord struct {
	instance string // the host's DNS-SD name, in lower case
	game     Game
	goodbye  bool
}

// question asks every host to speak up, except the known instances. Where too
// many are known to name, it asks just for the overdue ones: a machine that
// missed an announcement because it is busy must not set off thirty answers.
func question(known, overdue []string) ([]byte, error) {
	msg := dns.Msg{Compress: true}
	if len(known)+len(overdue) > maxKnown && len(overdue) > 0 {
		for _, instance := range overdue[:min(len(overdue), maxKnown)] {
			msg.Question = append(msg.Question, dns.Question{Name: instance, Qtype: dns.TypeANY, Qclass: dns.ClassINET})
		}
		return msg.Pack()
	}
	msg.Question = []dns.Question{{Name: serviceName, Qtype: dns.TypePTR, Qclass: dns.ClassINET}}
	for _, instance := range known[:min(len(known), maxKnown)] {
		header := dns.RR_Header{Name: serviceName, Rrtype: dns.TypePTR, Class: dns.ClassINET, Ttl: recordTTL - 2}
		msg.Answer = append(msg.Answer, &dns.PTR{Hdr: header, Ptr: instance})
	}
	return msg.Pack()
}

// unpack reads a response or a query, whichever is wanted. The other kind costs
// next to nothing, and what RFC 6762, section 18, says to ignore is refused.
func unpack(packet []byte, want packetKind) (*dns.Msg, bool) {
	if len(packet) <= kindOffset || packetKind(packet[kindOffset])&responses != want {
		return nil, false
	}
	msg := new(dns.Msg)
	_ = msg.Unpack(packet) // the records before one that cannot be read still count: section 6.1
	return msg, msg.Opcode == dns.OpcodeQuery && msg.Rcode == dns.RcodeSuccess
}

// hostRecords returns the games in a packet. Each is placed at the sender's
// address, the one address of that machine which is known to reach this one.
func hostRecords(packet []byte, from netip.AddrPort) []hostRecord {
	if from.Port() != mdnsPort { // RFC 6762, section 6
		return nil
	}
	msg, ok := unpack(packet, responses)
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
	var found []hostRecord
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
			found = append(found, hostRecord{instance, game, srv.Hdr.Ttl == 0})
		}
		delete(txts, instance) // decoded once, however many records point at it
	}
	return found
}

// A parseCache is hostRecords for one reader, remembering its results. A host repeats
// itself byte for byte, and looking that up is far cheaper than decoding it.
type parseCache map[parseCacheKey][]hostRecord

type parseCacheKey struct {
	from netip.AddrPort
	body string // the packet, past its ID
}

func (m parseCache) hostRecords(packet []byte, from netip.AddrPort) []hostRecord {
	const maxPackets, maxSize = 256, 1500
	key := parseCacheKey{from, string(packet[min(2, len(packet)):])}
	found, seen := m[key]
	if seen {
		return found
	}
	found = hostRecords(packet, from)
	if len(found) == 1 && len(packet) <= maxSize {
		if len(m) == maxPackets {
			clear(m)
		}
		m[key] = found
	}
	return found
}

// isInstance reports whether name is one label under the service's name.
func isInstance(name string) bool {
	next, _ := dns.NextLabel(name, 0)
	return name[next:] == serviceName
}
