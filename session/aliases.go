package session

import "maze/session/view"

// Package view defines and documents these types.
//
//nolint:revive // each is documented where it is defined
type (
	Award      = view.Award
	AwardKind  = view.AwardKind
	ClassList  = view.ClassList
	Connection = view.Connection
	Denial     = view.Denial
	Desk       = view.Desk
	Flash      = view.Flash
	Goal       = view.Goal
	Lesson     = view.Lesson
	Level      = view.Level
	Loft       = view.Loft
	Maze       = view.Maze
	Mode       = view.Mode
	Notice     = view.Notice
	NoticeKind = view.NoticeKind
	Offer      = view.Offer
	Phase      = view.Phase
	Player     = view.Player
	Playlist   = view.Playlist
	Result     = view.Result
	Role       = view.Role
	RoundID    = view.RoundID
	Seat       = view.Seat
	SeatInfo   = view.SeatInfo
	Setting    = view.Setting
	Settings   = view.Settings
	Spectator  = view.Spectator
	Speed      = view.Speed
	Standing   = view.Standing
	Team       = view.Team
	TeamScore  = view.TeamScore
	Total      = view.Total
	Trouble    = view.Trouble
	View       = view.View
)

// Package view defines and documents these constants.
const (
	MinCode       = view.MinCode
	MaxOffers     = view.MaxOffers
	MaxOfferCells = view.MaxOfferCells

	Absent = view.Absent

	MostImproved = view.MostImproved
	BestRound    = view.BestRound
	Steadiest    = view.Steadiest
	BestFinish   = view.BestFinish

	MaxPlaylist      = view.MaxPlaylist
	MaxPlaylistCells = view.MaxPlaylistCells

	Classic  = view.Classic
	Together = view.Together
	Carry    = view.Carry
	Flee     = view.Flee

	NoTrouble  = view.NoTrouble
	Silent     = view.Silent
	Stalling   = view.Stalling
	Lossy      = view.Lossy
	Delayed    = view.Delayed
	Firewalled = view.Firewalled

	NoNotice          = view.NoNotice
	HostingHere       = view.HostingHere
	NewHost           = view.NewHost
	Renamed           = view.Renamed
	RefereeingHere    = view.RefereeingHere
	NewReferee        = view.NewReferee
	OrderRefused      = view.OrderRefused
	SettingsOverruled = view.SettingsOverruled
	RoundOverruled    = view.RoundOverruled

	UnknownOrder   = view.UnknownOrder
	NotReferee     = view.NotReferee
	NameChosen     = view.NameChosen
	BlankName      = view.BlankName
	NoSuchPlayer   = view.NoSuchPlayer
	Senior         = view.Senior
	Away           = view.Away
	RemoveSelf     = view.RemoveSelf
	HostedBot      = view.HostedBot
	RoundOver      = view.RoundOver
	UnderWay       = view.UnderWay
	NotPlaying     = view.NotPlaying
	NotPaused      = view.NotPaused
	NoLink         = view.NoLink
	NoSeat         = view.NoSeat
	HostTooOld     = view.HostTooOld
	CannotHost     = view.CannotHost
	OnlyStandingIn = view.OnlyStandingIn
	OnlyTheReferee = view.OnlyTheReferee
	NotAPerson     = view.NotAPerson
	NoCode         = view.NoCode
	WrongCode      = view.WrongCode
	ShortCode      = view.ShortCode
	NoSuchTeam     = view.NoSuchTeam
	MazeTooLarge   = view.MazeTooLarge
	TooManyOffers  = view.TooManyOffers

	MaxPlayers = view.MaxPlayers
	MaxPigeons = view.MaxPigeons
	MaxBots    = view.MaxBots
	MaxTeams   = view.MaxTeams
	MaxRounds  = view.MaxRounds
	MaxName    = view.MaxName
	MaxTitle   = view.MaxTitle

	RandomMap = view.RandomMap

	NormalSpeed = view.NormalSpeed
	Slow        = view.Slow
	Fast        = view.Fast

	Easy   = view.Easy
	Normal = view.Normal
	Hard   = view.Hard

	PortSetting       = view.PortSetting
	MapSetting        = view.MapSetting
	RoundSetting      = view.RoundSetting
	SpeedSetting      = view.SpeedSetting
	PigeonsSetting    = view.PigeonsSetting
	BotsSetting       = view.BotsSetting
	LevelSetting      = view.LevelSetting
	TeamsSetting      = view.TeamsSetting
	MaxPlayersSetting = view.MaxPlayersSetting
	ModeSetting       = view.ModeSetting
	RoundsSetting     = view.RoundsSetting
	ClassSetting      = view.ClassSetting
	PlaylistSetting   = view.PlaylistSetting

	Playing  = view.Playing
	Watching = view.Watching
	Botting  = view.Botting
	Serving  = view.Serving

	Waiting   = view.Waiting
	Countdown = view.Countdown
	Play      = view.Play
	Paused    = view.Paused
	Podium    = view.Podium

	FlashTime = view.FlashTime
)

// ModeNames holds the word for each mode in flags and JSON, by its number.
var ModeNames = view.ModeNames

// DefaultSettings returns the settings of a game that nobody has adjusted.
func DefaultSettings() Settings { return view.DefaultSettings() }

// NewClassList returns the list of some names.
func NewClassList(names []string) ClassList { return view.NewClassList(names) }
