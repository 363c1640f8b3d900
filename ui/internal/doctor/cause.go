package doctor

import (
	"net/netip"

	"maze/internal/message"
	"maze/ui/internal/phrase"
)

// A cause is what probably lies behind a finding, and the way out.
type cause struct{ what, remedy *message.Message }

// because returns a cause whose words are always the same.
func because(what, remedy message.Text) cause { return cause{message.New(what), message.New(remedy)} }

const ownNetwork message.Text = "Put every machine on a phone's hotspot or on a cable, or ask for client isolation to be turned off."

var (
	offline = because(
		"This machine is not on a network.",
		"Join the Wi-Fi or plug in a cable. Until then, only terminals on this machine can play together.",
	)
	onlyIPv6  = cause{message.New("This machine has an IPv6 address, but maze needs IPv4."), message.New("Use another network, or a phone's hotspot.")}
	isolation = because(
		"Wi-Fi isolation: the network keeps machines from reaching each other.",
		ownNetwork,
	)
	offOrIsolated = cause{
		message.New("Wi-Fi isolation, unless that machine is off or has another address."),
		message.New("Check the address on the host's screen. If it is right, the network keeps machines apart. %s", ownNetwork),
	}
	nothingHeard = because(
		"No such game is running, or it is hidden by Wi-Fi isolation or on another subnet.",
		`If one is running, read its address from the host's screen and run "maze doctor ADDRESS".`,
	)
	noGameThere = because(
		"The machine is there, but no game answers on that port.",
		"Check the address and port on the host's screen, and that maze is still running there.",
	)
	ownFirewallOut = because(
		"This machine's firewall, or a VPN, stops it from sending to the local network.",
		"Allow maze through the firewall, or turn off the VPN. On macOS, also allow your terminal program under Privacy & Security, Local Network.",
	)
	ownFirewallIn = because(
		"This machine's firewall seems to let in little but mDNS multicast.",
		"You can join games. To host one, allow maze through the firewall.",
	)
	mdnsPortTaken = because(
		"Another program will not share the mDNS port, so a game hosted here is not listed.",
		"Host on another machine, or have players join by address.",
	)
	wrongInterface = because(
		"The host is not on the subnet of the chosen interface.",
		"Leave out --interface, or choose the one that leads to the host.",
	)
	weakLink = because(
		"The link to the host is weak or crowded.",
		"Move nearer the access point, pause downloads, or put the host on a cable.",
	)
	dumbTerminal = because(
		"This terminal cannot draw a screen.",
		"Run maze in a terminal window, not inside an editor.",
	)
)

func hostFirewall(game netip.AddrPort) cause {
	return cause{
		message.New("The host's firewall blocks the game."),
		message.New("On %s, allow maze, or UDP and TCP port %d, through the firewall; or host on another machine. "+
			"If that does not help, the network may keep machines apart.", game.Addr(), game.Port()),
	}
}

func pageFirewall(page netip.AddrPort) cause {
	return cause{
		message.New("A firewall lets the game through, but not its page."),
		message.New("On %s, allow maze, or TCP port %d, through the firewall.", page.Addr(), page.Port()),
	}
}

func firewallOrIsolation(game netip.AddrPort) cause {
	return cause{
		message.New("The host's firewall, or else Wi-Fi isolation: only what it sends to everyone arrives."),
		message.New("%v %v", hostFirewall(game).remedy, ownNetwork),
	}
}

func firewallOrPermission(game netip.AddrPort) cause {
	return cause{
		message.New("%v %v", hostFirewall(game).what, message.New(`Or this is a Mac that denies Local Network access: both show as "no route to host".`)),
		message.New("%v %v", message.New("On a Mac, allow your terminal program under Privacy & Security, Local Network."), hostFirewall(game).remedy),
	}
}

func behindProxy(page netip.AddrPort) cause {
	return cause{
		message.New("A proxy may refuse the page, or slow it down."),
		message.New("If browsers cannot join, ask IT staff to let them reach %s without the proxy.", page),
	}
}

func otherSubnet(game netip.AddrPort) cause {
	return cause{
		message.New("The host, %s, is on another subnet.", game.Addr()),
		message.New("Put both machines on the same Wi-Fi network or switch, and turn off any VPN."),
	}
}

func joinByAddress(what message.Text, game netip.AddrPort) cause {
	return cause{message.New(what), message.New(`Join by address: "maze join %s".`, game)}
}

func otherVersion(theirs int, p probe) cause {
	page := p.page()
	if p.heard && p.game.Web == 0 {
		page = netip.AddrPort{}
	}
	return cause{message.New("The two machines run different versions of maze."), phrase.OtherVersion(theirs, page)}
}
