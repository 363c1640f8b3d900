package session

import "maze/session/view"

// Package view defines and documents these types.
//
//nolint:revive // each is documented where it is defined
type (
	Denial     = view.Denial
	Flash      = view.Flash
	Level      = view.Level
	Notice     = view.Notice
	NoticeKind = view.NoticeKind
	Phase      = view.Phase
	Player     = view.Player
	Result     = view.Result
	Role       = view.Role
	RoundID    = view.RoundID
	Seat       = view.Seat
	Setting    = view.Setting
	Settings   = view.Settings
	Spectator  = view.Spectator
	Speed      = view.Speed
	Standing   = view.Standing
	Team       = view.Team
	TeamScore  = view.TeamScore
	View       = view.View
)

// Package view defines and documents these constants.
const (
	NoNotice          = view.NoNotice
	HostingHere       = view.HostingHere
	NewHost           = view.NewHost
	Renamed           = view.Renamed
	RefereeingHere    = view.RefereeingHere
	NewReferee        = view.NewReferee
	OrderRefused      = view.OrderRefused
	SettingsOverruled = view.SettingsOverruled
	RoundOverruled    = view.RoundOverruled

	UnknownOrder = view.UnknownOrder
	NotReferee   = view.NotReferee
	NameChosen   = view.NameChosen
	BlankName    = view.BlankName
	NoSuchPlayer = view.NoSuchPlayer
	Senior       = view.Senior
	Away         = view.Away
	RemoveSelf   = view.RemoveSelf
	HostedBot    = view.HostedBot
	RoundOver    = view.RoundOver
	UnderWay     = view.UnderWay
	NotPlaying   = view.NotPlaying
	NotPaused    = view.NotPaused
	NoLink       = view.NoLink
	NoSeat       = view.NoSeat

	MaxPlayers = view.MaxPlayers
	MaxPigeons = view.MaxPigeons
	MaxBots    = view.MaxBots
	MaxTeams   = view.MaxTeams
	MaxName    = view.MaxName
	MaxTitle   = view.MaxTitle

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

	RandomMap = view.RandomMap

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

// DefaultSettings returns the settings of a game that nobody has adjusted.
func DefaultSettings() Settings { return view.DefaultSettings() }
