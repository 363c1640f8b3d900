package web

import (
	"cmp"
	"context"
	"errors"

	"maze/session"
	"maze/session/view"
	"maze/ui/web/pagewire"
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

var denials = map[view.Denial]pagewire.Notice{
	view.NotReferee:     {Code: pagewire.NotReferee},
	view.NameChosen:     {Code: pagewire.NameChosen},
	view.BlankName:      {Code: pagewire.NameBlank},
	view.NoSuchPlayer:   {Code: pagewire.SeatGone},
	view.Senior:         {Code: pagewire.SeatSenior},
	view.Away:           {Code: pagewire.SeatAway},
	view.RemoveSelf:     {Code: pagewire.SeatOwn},
	view.HostedBot:      {Code: pagewire.SeatBot},
	view.RoundOver:      {Code: pagewire.RoundOver},
	view.UnderWay:       {Code: pagewire.RoundUnderWay},
	view.NotPlaying:     {Code: pagewire.NoRound},
	view.NotPaused:      {Code: pagewire.NotPaused},
	view.NoLink:         {Code: pagewire.NoLink},
	view.NoSeat:         {Code: pagewire.NoSeat},
	view.HostTooOld:     {Code: pagewire.OldHost},
	view.CannotHost:     {Code: pagewire.CannotHost},
	view.OnlyStandingIn: {Code: pagewire.StandingIn},
	view.OnlyTheReferee: {Code: pagewire.OnlyDeputy},
	view.NotAPerson:     {Code: pagewire.NotAPerson},
	view.NoCode:         {Code: pagewire.NoCode},
	view.WrongCode:      {Code: pagewire.WrongCode},
	view.NoSuchTeam:     {Code: pagewire.NoTeam},
	view.TooManyOffers:  {Code: pagewire.TooManyOffers},
	view.ShortCode:      {Code: pagewire.ShortCode, Limit: view.MinCode},
	view.MazeTooLarge:   {Code: pagewire.MazeTooLarge, Limit: view.MaxOfferCells},
}

// settingNames are the fields of pagewire.Settings.
var settingNames = map[view.Setting]string{
	view.MapSetting: "map", view.RoundSetting: "round", view.SpeedSetting: "speed", view.PigeonsSetting: "pigeons",
	view.BotsSetting: "bots", view.LevelSetting: "botLevel", view.TeamsSetting: "teams", view.MaxPlayersSetting: "maxPlayers",
	view.ModeSetting: "mode", view.RoundsSetting: "rounds", view.ClassSetting: "class", view.PlaylistSetting: "playlist",
}

// denialOf says why an order was not given, or not carried out.
func denialOf(err error) pagewire.Notice {
	if r, ok := errors.AsType[refusal](err); ok {
		return pagewire.Notice(r)
	}
	if bad, ok := errors.AsType[*view.SettingError](err); ok {
		return pagewire.Notice{Code: pagewire.BadSetting, Name: settingNames[bad.Setting]}
	}
	var notice pagewire.Notice
	if denied, ok := errors.AsType[*view.OrderError](err); ok {
		notice = denials[denied.Denial]
		notice.Name = denied.Name
	}
	notice.Code = cmp.Or(notice.Code, pagewire.Denied)
	return notice
}
