package peer

import (
	"net/netip"

	"maze/peer/internal/link"
)

// inMemory marks the ID of a link between a guest and its own gateway, while that is
// host. Its messages are calls, which cost no packet and no encryption.
const inMemory link.ID = 1 << 31

// A guestPort is the network as a guest's node sees it.
type guestPort struct {
	link.Network
	list  *guestList
	guest *Guest
}

// post has the gateway take an event, once the guest's node has returned.
func (p guestPort) post(e link.Event) {
	l := p.list
	l.mail = append(l.mail, func() { l.gateway.handle(l.now(), e) })
}

func (p guestPort) Dial(to netip.AddrPort) (id link.ID) {
	l, g := p.list, p.guest
	if g.role.host != l.gateway.self {
		id = l.dialAs(g.role.n.config.Identity, to)
	} else {
		l.lastID++
		id = inMemory | l.lastID
		binding := []byte("in memory") // nobody else sees a proof that is made with it
		p.post(link.Event{Kind: link.Accepted, Link: id, From: to, Seat: uint64(g.seat), Binding: binding})
		l.mail = append(l.mail, func() {
			l.deliver(g, link.Event{Kind: link.Opened, Link: id, From: to, Seat: uint64(l.gateway.self), Binding: binding})
		})
	}
	l.byLink[id] = g
	return id
}

func (p guestPort) Send(id link.ID, frame []byte) {
	if id&inMemory == 0 {
		p.Network.Send(id, frame)
	} else {
		p.post(link.Event{Kind: link.Frame, Link: id, Data: frame})
	}
}

func (p guestPort) SendDatagrams(id link.ID, datagrams [][]byte) {
	if id&inMemory == 0 {
		p.Network.SendDatagrams(id, datagrams)
		return
	}
	for _, datagram := range datagrams {
		p.post(link.Event{Kind: link.Datagram, Link: id, Data: datagram})
	}
}

func (p guestPort) Close(id link.ID, goodbye []byte) {
	delete(p.list.byLink, id)
	if id&inMemory == 0 {
		p.Network.Close(id, goodbye)
	} else {
		p.post(link.Event{Kind: link.Closed, Link: id, Data: goodbye})
	}
}

// A gatewayPort is the network as the gateway's node sees it.
type gatewayPort struct {
	link.Network
	list *guestList
}

func (p gatewayPort) deliver(kind link.Kind, id link.ID, data []byte) {
	if g := p.list.byLink[id]; g != nil {
		p.list.deliver(g, link.Event{Kind: kind, Link: id, Data: data})
	}
}

func (p gatewayPort) Send(id link.ID, frame []byte) {
	if id&inMemory == 0 {
		p.Network.Send(id, frame)
	} else {
		p.deliver(link.Frame, id, frame)
	}
}

func (p gatewayPort) SendDatagrams(id link.ID, datagrams [][]byte) {
	if id&inMemory == 0 {
		p.Network.SendDatagrams(id, datagrams)
		return
	}
	for _, datagram := range datagrams {
		p.deliver(link.Datagram, id, datagram)
	}
}

func (p gatewayPort) Close(id link.ID, goodbye []byte) {
	if id&inMemory == 0 {
		p.Network.Close(id, goodbye)
	} else {
		p.deliver(link.Closed, id, goodbye)
	}
}
