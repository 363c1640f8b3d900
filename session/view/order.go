package view

import (
	"cmp"

	"maze/internal/message"
	"maze/maps"
)

// A Verb is what an Order asks for.
type Verb string

// The verbs, with the fields of Order that each reads. Nearly all say what should be, not
// what should change, so one that comes late or from two referees does no harm.
const (
	Start     Verb = "start"
	Pause     Verb = "pause"
	Resume    Verb = "resume"
	End       Verb = "end"       // goes to the podium, once the last touches have been judged
	Configure Verb = "configure" // Settings

	Rename     Verb = "rename"     // Seat, Name. Anyone may rename their own, until the referee has.
	AllowName  Verb = "allow-name" // Seat, which is then shown under the suspect name that it asked for
	Remove     Verb = "remove"     // Seat. Its account on its machine gets no new one, unless the referee shares that.
	Restore    Verb = "restore"    // Seat, which may then join again, with its points
	Help       Verb = "help"       // Seat, On. With questions it doubles their energy. Only the Desk shows it.
	ChooseHost Verb = "host"       // Seat, whose Connection must say that it can host

	MoveToTeam   Verb = "team"    // Seat, Team. The teams are then not kept equal in size, until their number changes.
	ShuffleTeams Verb = "shuffle" // at random
	EvenTeams    Verb = "even"    // by their points so far

	AskForControls Verb = "ask"      // puts the sender among the Desk's Requests
	Grant          Verb = "grant"    // Seat, On: shares the controls, or refuses or ends that
	GiveControls   Verb = "give"     // Seat, which becomes the referee in the sender's place
	SetCode        Verb = "set-code" // Code
	TakeControls   Verb = "take"     // Code

	OfferMaze Verb = "offer"   // Name as its title, and Map. It replaces the sender's last.
	Decline   Verb = "decline" // Seat, whose offer leaves the Desk

	// Choose answers the sender's open question. It is never denied, and however often it is given it counts once.
	Choose Verb = "choose" // Asking, and Choice as an index of its Choices

	// These two go privately to the owner, as a Request. Give them again if no Reply comes.
	AskForClass Verb = "class" // Name describes the device
	Pick        Verb = "pick"  // Pupil; Name describes the device

	// Only the owner gives these.
	Answer    Verb = "answer"     // Seat, Reply
	Retire    Verb = "retire"     // Seat, which is put out because its pupil has another. Restore undoes it.
	EndLesson Verb = "end-lesson" // closes the round, and then ends the game for everyone
)

// An Order is a request of the referee's, or of a player's about their own seat.
type Order struct {
	Verb     Verb      `cbor:"1,keyasint"`
	Seat     Seat      `cbor:"2,keyasint,omitempty"`
	Name     string    `cbor:"3,keyasint,omitempty"`
	On       bool      `cbor:"4,keyasint,omitempty"`
	Team     Team      `cbor:"5,keyasint,omitempty"`
	Pupil    PupilID   `cbor:"8,keyasint,omitempty"`
	Reply    *Reply    `cbor:"9,keyasint,omitempty"`
	Asking   Asking    `cbor:"10,keyasint,omitempty"`
	Choice   int       `cbor:"11,keyasint,omitempty"`
	Settings *Settings `cbor:"-"`
	Map      *maps.Map `cbor:"-"`
	Code     string    `cbor:"-"` // the referee's, which is never sent or stored

	// Giving an order fills these in.
	Round RoundID `cbor:"6,keyasint,omitempty"`  // the one on the sender's screen
	Proof []byte  `cbor:"7,keyasint,omitempty"`  // in place of Code: its public key, or a signature
	Reign uint32  `cbor:"12,keyasint,omitempty"` // with Choose, names the host that asked
}

// A Denial is a reason to refuse an order.
type Denial uint8

// The denials.
const (
	UnknownOrder Denial = iota + 1
	NotReferee
	NameChosen
	BlankName
	NoSuchPlayer
	Senior
	RemoveSelf
	HostedBot
	RoundOver
	UnderWay
	NotPlaying
	NotPaused
	NoLink
	NoSeat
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
	OnlyTheOwner
	NoClass
	PickName
)

var denials = map[Denial]message.Text{
	UnknownOrder:   "The host cannot follow that order. It may run another version of maze.",
	NotReferee:     "Only the referee can do that.",
	NameChosen:     "The referee has chosen your name.",
	BlankName:      "A name needs at least one visible character.",
	NoSuchPlayer:   "That player is no longer in the game.",
	Senior:         "{name} is above you, and so is not yours to change.",
	RemoveSelf:     "You cannot remove yourself; leave instead.",
	HostedBot:      "To remove one of the game's bots, lower their number.",
	RoundOver:      "That round is over.",
	UnderWay:       "A round is under way.",
	NotPlaying:     "No round is being played.",
	NotPaused:      "The round is not paused.",
	NoLink:         "There is no link to the host.",
	NoSeat:         "You have no seat.",
	CannotHost:     "{name} cannot host the game now.",
	OnlyStandingIn: "A stand-in referee may only start, pause and end rounds.",
	OnlyTheReferee: "The controls are only shared with you, and are not yours to pass on.",
	NotAPerson:     "{name} is not a person who is here now.",
	NoCode:         "The referee has set no code for this game.",
	WrongCode:      "That is not the referee's code.",
	ShortCode:      "A code needs at least {MinCode} letters or digits.",
	NoSuchTeam:     "The game has no such team.",
	MazeTooLarge:   "A maze that is offered has at most {MaxCells} cells.",
	TooManyOffers:  "The referee has too many mazes waiting.",
	OnlyTheOwner:   "Only the machine that started the game can do that.",
	NoClass:        "This game has no class.",
	PickName:       "Pick your name from the class list.",
}

// An OrderError is why an order cannot be given.
type OrderError struct {
	Denial Denial
	Name   string // of the seat that the order is about
}

func (e *OrderError) Error() string { return e.Wording().Error() }

// Wording returns the text as a message that can be translated.
func (e *OrderError) Wording() error {
	text := cmp.Or(denials[e.Denial], denials[UnknownOrder])
	return message.Errorf(text, message.Fields{"name": message.Name(e.Name), "MinCode": MinCode, "MaxCells": MaxOfferCells})
}
