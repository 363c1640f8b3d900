package pagewire

// A Code names a refusal or a link's trouble.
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
	Retired       Code = "retired" // its pupil has taken another seat
	Ended         Code = "ended"
	TooMany       Code = "too-many"
	BadMessage    Code = "bad-message"
	NoHost        Code = "no-host"
	Closing       Code = "closing"
)

// The troubles of a link.
const (
	Silent     Code = "silent"
	Stalling   Code = "stalling"
	Lossy      Code = "lossy"
	Delayed    Code = "delayed"
	Firewalled Code = "firewalled"
)
