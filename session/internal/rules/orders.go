package rules

import (
	"time"

	"maze/maps"
	"maze/session/internal/state"
	"maze/session/view"
)

// A Verb is what an Order asks for.
type Verb uint8

// The orders. Nearly all say what should be, not what should change, so one that
// comes late or from two referees does no harm. They travel as numbers, and the
// first release knows those up to Remove.
const (
	Start Verb = iota + 1
	Pause
	Resume
	End
	Configure
	Rename
	Remove
	Restore
	AllowName
	Help
	MoveToTeam
	ShuffleTeams
	EvenTeams
	AskForControls
	Grant
	GiveControls
	SetCode
	TakeControls
	Offer
	Decline
	ChooseHost
	Report
)

// An Order is a request of the referee's, or of a player's about their own seat.
// Each verb reads only the fields that it needs.
type Order struct {
	Verb     Verb
	Round    view.RoundID // the one on the sender's screen
	Seat     view.Seat
	Name     string
	Settings *view.Settings
	On       bool
	Team     view.Team
	Map      *maps.Map
	Code     []byte // a public key to set, or a signature to take the controls with
	Report   state.Report
}

// A request is an order with all that it takes to check it.
type request struct {
	Order
	rules        *Rules
	game         *state.State
	at           state.Moment
	from, target state.Seat
	authority    Authority
}

// A meaning is who may give a verb, what else can be wrong with it, and what it does.
type meaning struct {
	needs Authority
	check func(request) view.Denial // nil if nothing can
	do    func(*step, request)
}

var meanings = map[Verb]meaning{
	Start:          {StandIn, checkTiming, func(st *step, _ request) { st.startRound() }},
	Pause:          {StandIn, checkTiming, func(st *step, _ request) { st.pause() }},
	Resume:         {StandIn, checkTiming, func(st *step, _ request) { st.resume() }},
	End:            {StandIn, checkTiming, func(st *step, _ request) { st.endRound() }},
	Configure:      {Deputy, checkSettings, (*step).changeSettings},
	Rename:         {Anyone, checkRename, (*step).rename},
	Remove:         {Deputy, checkRemove, (*step).remove},
	Restore:        {Deputy, checkKnown, (*step).restore},
	AllowName:      {Deputy, checkActive, (*step).allowName},
	Help:           {Deputy, checkActive, (*step).help},
	MoveToTeam:     {Deputy, checkMove, (*step).moveToTeam},
	ShuffleTeams:   {Deputy, checkTeams, (*step).shuffleTeams},
	EvenTeams:      {Deputy, checkTeams, (*step).evenTeams},
	AskForControls: {Anyone, checkAsk, (*step).askForControls},
	Grant:          {Head, checkGrant, (*step).grant},
	GiveControls:   {Head, checkHeir, (*step).giveControls},
	SetCode:        {Head, checkKey, (*step).setCode},
	TakeControls:   {Anyone, checkProof, (*step).takeControls},
	Offer:          {Anyone, checkOffer, (*step).offer},
	Decline:        {Deputy, nil, (*step).decline},
	ChooseHost:     {Deputy, checkActive, (*step).chooseHost},
	Report:         {Anyone, nil, (*step).report},
}

func (r *Rules) request(s *state.State, at state.Moment, from view.Seat, o Order) request {
	return request{o, r, s, at, s.Seat(from), s.Seat(o.Seat), AuthorityOf(s, at, from)}
}

// Check returns why a seat may not give an order, or zero. The sender runs it to
// answer at once, and the host again because it does not trust the sender.
func (r *Rules) Check(s *state.State, at state.Moment, from view.Seat, o Order) view.Denial {
	return r.request(s, at, from, o).check()
}

func (r request) check() view.Denial {
	m, known := meanings[r.Verb]
	switch {
	case r.from.ID == 0:
		return view.NoSeat
	case !known:
		return view.UnknownOrder
	case r.authority < m.needs:
		return r.tooJunior()
	case r.Verb > Remove && r.game.OldHost(r.at):
		return view.HostTooOld
	case m.check != nil:
		return m.check(r)
	}
	return 0
}

func (r request) tooJunior() view.Denial {
	return [...]view.Denial{Anyone: view.NotReferee, StandIn: view.OnlyStandingIn, Deputy: view.OnlyTheReferee}[r.authority]
}

func (o Order) decideFor(st *step, from state.Seat, _ time.Duration) {
	r := st.request(st.game, st.at, from.ID, o)
	if denial := r.check(); denial != 0 {
		st.emit(state.OrderRefused{Seat: from.ID, Denial: denial, About: o.Seat})
		return
	}
	meanings[o.Verb].do(st, r)
}

// denyIf returns a denial if its condition holds. Chain them with cmp.Or.
func denyIf(condition bool, denial view.Denial) view.Denial {
	if condition {
		return denial
	}
	return 0
}
