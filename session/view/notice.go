package view

import "fmt"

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
)

// String returns the notice in English.
func (n Notice) String() string {
	switch n.Kind {
	case HostingHere:
		return "This machine is now the host"
	case NewHost:
		return n.Name + " is now the host"
	case Renamed:
		return "You are now " + n.Name
	case RefereeingHere:
		return "You are now the referee"
	case NewReferee:
		return n.Name + " is now the referee"
	case OrderRefused:
		return "The host refused: " + (&OrderError{n.Denial, n.Name}).Error()
	case SettingsOverruled:
		return "The network was split, and the other side's settings stand"
	case RoundOverruled:
		return "The network was split, and the other side's round stands"
	default:
		return ""
	}
}

// A Denial is a reason to refuse an order.
type Denial uint8

// The denials. They travel as numbers, so add new ones at the end.
const (
	UnknownOrder Denial = iota + 1
	NotReferee
	NameChosen
	BlankName
	NoSuchPlayer
	Senior
	Away
	RemoveSelf
	HostedBot
	RoundOver
	UnderWay
	NotPlaying
	NotPaused
	NoLink
	NoSeat
	HostTooOld // the host runs the first release, which lacks that order or setting
	CannotHost
	OnlyStandingIn
	OnlyTheReferee // a deputy may not pass the controls on
	NotAPerson
	NoCode
	WrongCode
	ShortCode
	NoSuchTeam
	MazeTooLarge
	TooManyOffers
)

// An OrderError is why an order cannot be given.
type OrderError struct {
	Denial Denial
	Name   string // of the seat that the order is about
}

func (e *OrderError) Error() string {
	if reason, known := map[Denial]string{
		NotReferee:     "only the referee can do that",
		NameChosen:     "the referee has chosen your name",
		BlankName:      "a name needs at least one visible character",
		NoSuchPlayer:   "that player is no longer in the game",
		Senior:         e.Name + " is above you, and so is not yours to change",
		Away:           e.Name + " is away, and you are only standing in as referee",
		RemoveSelf:     "you cannot remove yourself; leave instead",
		HostedBot:      "to remove one of the game's bots, lower their number",
		RoundOver:      "that round is over",
		UnderWay:       "a round is under way",
		NotPlaying:     "no round is being played",
		NotPaused:      "the round is not paused",
		NoLink:         "there is no link to the host",
		NoSeat:         "you have no seat",
		HostTooOld:     "the host runs an older maze, which cannot do that",
		CannotHost:     e.Name + " cannot host the game now",
		OnlyStandingIn: "a stand-in referee may only start, pause and end rounds",
		OnlyTheReferee: "the controls are only shared with you, and are not yours to pass on",
		NotAPerson:     e.Name + " is not a person who is here now",
		NoCode:         "the referee has set no code for this game",
		WrongCode:      "that is not the referee's code",
		ShortCode:      fmt.Sprintf("a code needs at least %d letters or digits", MinCode),
		NoSuchTeam:     "the game has no such team",
		MazeTooLarge:   fmt.Sprintf("a maze that is offered has at most %d cells", MaxOfferCells),
		TooManyOffers:  "the referee has too many mazes waiting",
	}[e.Denial]; known {
		return reason
	}
	return "the host cannot follow that order"
}
