package pagewire

// A Code names a refusal, a denial, a piece of news or a link's trouble.
type Code string

// The refusals.
const (
	OldPage       Code = "old-page"
	OldGateway    Code = "old-gateway"
	NeedPasscode  Code = "need-passcode"
	WrongPasscode Code = "wrong-passcode"
	Full          Code = "full"
	Locked        Code = "locked"
	Removed       Code = "removed"
	Replaced      Code = "replaced"
	TooMany       Code = "too-many"
	BadMessage    Code = "bad-message"
	NoHost        Code = "no-host"
	Closing       Code = "closing"
)

// The news.
const (
	NewHost    Code = "new-host"
	NewReferee Code = "new-referee"
	Refereeing Code = "refereeing"
	Renamed    Code = "renamed"
)

// The denials of an order.
const (
	NotReferee    Code = "not-referee"
	StandingIn    Code = "standing-in"
	OnlyDeputy    Code = "deputy"
	NoLink        Code = "no-link"
	NoSeat        Code = "no-seat"
	NameChosen    Code = "name-chosen"
	NameBlank     Code = "name-blank"
	SeatGone      Code = "seat-gone"
	SeatSenior    Code = "seat-senior"
	SeatAway      Code = "seat-away"
	SeatOwn       Code = "seat-own"
	SeatBot       Code = "seat-bot"
	NotAPerson    Code = "not-a-person"
	RoundOver     Code = "round-over"
	RoundUnderWay Code = "round-under-way"
	NoRound       Code = "no-round"
	NotPaused     Code = "not-paused"
	CannotHost    Code = "cannot-host"
	OldHost       Code = "old-host"
	NoCode        Code = "no-code"
	WrongCode     Code = "wrong-code"
	ShortCode     Code = "short-code"
	NoTeam        Code = "no-team"
	MazeTooLarge  Code = "maze-too-large"
	TooManyOffers Code = "too-many-offers"
	BadSetting    Code = "bad-setting"
	BadMap        Code = "bad-map"
	Denied        Code = "denied"
)

// The troubles of a link.
const (
	Silent     Code = "silent"
	Stalling   Code = "stalling"
	Lossy      Code = "lossy"
	Delayed    Code = "delayed"
	Firewalled Code = "firewalled"
)
