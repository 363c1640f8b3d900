package web

import (
	"cmp"
	"context"
	"errors"

	"maze/internal/pagewire"
	"maze/session"
)

// A refusal is an error that a page can be told.
type refusal pagewire.Notice

func (r refusal) Error() string { return string(r.Code) }

var refusalCodes = map[error]pagewire.Code{
	session.ErrNeedPasscode:  pagewire.NeedPasscode,
	session.ErrWrongPasscode: pagewire.WrongPasscode,
	session.ErrLocked:        pagewire.Locked,
	session.ErrRemoved:       pagewire.Removed,
	session.ErrReplaced:      pagewire.Replaced,
	context.DeadlineExceeded: pagewire.NoHost,
}

// refusalOf says why a page has no seat.
func refusalOf(err error) refusal {
	if full, ok := errors.AsType[*session.FullError](err); ok {
		return refusal{Code: pagewire.Full, Limit: full.Limit}
	}
	for kind, code := range refusalCodes {
		if errors.Is(err, kind) {
			return refusal{Code: code}
		}
	}
	return refusal{Code: pagewire.Closing}
}

var denials = map[session.Denial]pagewire.Notice{
	session.NotReferee:     {Code: pagewire.NotReferee},
	session.NameChosen:     {Code: pagewire.NameChosen},
	session.BlankName:      {Code: pagewire.NameBlank},
	session.NoSuchPlayer:   {Code: pagewire.SeatGone},
	session.Senior:         {Code: pagewire.SeatSenior},
	session.Away:           {Code: pagewire.SeatAway},
	session.RemoveSelf:     {Code: pagewire.SeatOwn},
	session.HostedBot:      {Code: pagewire.SeatBot},
	session.RoundOver:      {Code: pagewire.RoundOver},
	session.UnderWay:       {Code: pagewire.RoundUnderWay},
	session.NotPlaying:     {Code: pagewire.NoRound},
	session.NotPaused:      {Code: pagewire.NotPaused},
	session.NoLink:         {Code: pagewire.NoLink},
	session.NoSeat:         {Code: pagewire.NoSeat},
	session.HostTooOld:     {Code: pagewire.OldHost},
	session.CannotHost:     {Code: pagewire.CannotHost},
	session.OnlyStandingIn: {Code: pagewire.StandingIn},
	session.OnlyTheReferee: {Code: pagewire.OnlyDeputy},
	session.NotAPerson:     {Code: pagewire.NotAPerson},
	session.NoCode:         {Code: pagewire.NoCode},
	session.WrongCode:      {Code: pagewire.WrongCode},
	session.NoSuchTeam:     {Code: pagewire.NoTeam},
	session.TooManyOffers:  {Code: pagewire.TooManyOffers},
	session.ShortCode:      {Code: pagewire.ShortCode, Limit: session.MinCode},
	session.MazeTooLarge:   {Code: pagewire.MazeTooLarge, Limit: session.MaxOfferCells},
}

// settingNames are the fields of pagewire.Settings.
var settingNames = map[session.Setting]string{
	session.MapSetting: "map", session.RoundSetting: "round", session.SpeedSetting: "speed", session.PigeonsSetting: "pigeons",
	session.BotsSetting: "bots", session.LevelSetting: "botLevel", session.TeamsSetting: "teams", session.MaxPlayersSetting: "maxPlayers",
	session.ModeSetting: "mode", session.RoundsSetting: "rounds", session.ClassSetting: "class", session.PlaylistSetting: "playlist",
}

// denialOf says why an order was not given, or not carried out.
func denialOf(err error) pagewire.Notice {
	if r, ok := errors.AsType[refusal](err); ok {
		return pagewire.Notice(r)
	}
	if bad, ok := errors.AsType[*session.SettingError](err); ok {
		return pagewire.Notice{Code: pagewire.BadSetting, Name: settingNames[bad.Setting]}
	}
	var notice pagewire.Notice
	if denied, ok := errors.AsType[*session.OrderError](err); ok {
		notice = denials[denied.Denial]
		notice.Name = denied.Name
	}
	notice.Code = cmp.Or(notice.Code, pagewire.Denied)
	return notice
}
