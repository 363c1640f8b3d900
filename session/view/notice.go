package view

import "maze/internal/message"

// A Notice is a piece of news for the screen. The zero value is none.
type Notice struct {
	Kind   NoticeKind
	Name   string // whom it is about
	Denial Denial // why, for OrderRefused
}

// A NoticeKind says what has happened.
type NoticeKind uint8

// The kinds of notice.
const (
	NoNotice NoticeKind = iota
	HostingHere
	NewHost
	Renamed
	RefereeingHere
	NewReferee
	OrderRefused      // the host did not carry out an order from this seat
	SettingsOverruled // this referee is back from a split, and the other side's settings stand
	RoundOverruled    // likewise, its round
	MazeDeclined
)

var notices = map[NoticeKind]message.Text{
	HostingHere:       "This machine is now the host",
	NewHost:           "{name} is now the host",
	Renamed:           "You are now {name}",
	RefereeingHere:    "You are now the referee",
	NewReferee:        "{name} is now the referee",
	SettingsOverruled: "The network was split, and your settings were overruled. Check the menu.",
	RoundOverruled:    "The network was split, and the other side's round stands.",
	MazeDeclined:      "The referee has declined your maze.",
}

// Wording returns the notice as a message, which is empty for none.
func (n Notice) Wording() error {
	if n.Kind == OrderRefused {
		return message.Errorf("The host refused. %s", &OrderError{n.Denial, n.Name})
	}
	return message.Errorf(notices[n.Kind], message.Fields{"name": message.Name(n.Name)})
}
