package rules

import (
	"time"

	"maze/session/internal/state"
	"maze/session/view"
)

// An Order is a view.Order that a seat has sent.
type Order view.Order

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

var meanings = map[view.Verb]meaning{
	view.Start:          {StandIn, checkTiming, func(st *step, _ request) { st.startRound() }},
	view.Pause:          {StandIn, checkTiming, func(st *step, _ request) { st.pause() }},
	view.Resume:         {StandIn, checkTiming, func(st *step, _ request) { st.resume() }},
	view.End:            {StandIn, checkTiming, func(st *step, _ request) { st.endRound() }},
	view.Configure:      {Deputy, checkSettings, (*step).changeSettings},
	view.Rename:         {Anyone, checkRename, (*step).rename},
	view.Remove:         {Deputy, checkRemove, (*step).remove},
	view.Restore:        {Deputy, checkKnown, (*step).restore},
	view.AllowName:      {Deputy, checkActive, (*step).allowName},
	view.Help:           {Deputy, checkActive, (*step).help},
	view.MoveToTeam:     {Deputy, checkMove, (*step).moveToTeam},
	view.ShuffleTeams:   {Deputy, checkTeams, (*step).shuffleTeams},
	view.EvenTeams:      {Deputy, checkTeams, (*step).evenTeams},
	view.AskForControls: {Anyone, checkAsk, (*step).askForControls},
	view.Grant:          {Head, checkGrant, (*step).grant},
	view.GiveControls:   {Head, checkHeir, (*step).giveControls},
	view.SetCode:        {Head, checkKey, (*step).setCode},
	view.TakeControls:   {Anyone, checkProof, (*step).takeControls},
	view.OfferMaze:      {Anyone, checkOffer, (*step).offer},
	view.Decline:        {Deputy, nil, (*step).decline},
	view.ChooseHost:     {Deputy, checkActive, (*step).chooseHost},
	view.AskForClass:    {Anyone, checkRequest, (*step).passRequest},
	view.Pick:           {Anyone, checkRequest, (*step).passRequest},
	view.Answer:         {Owner, checkAnswer, (*step).answer},
	view.Retire:         {Owner, checkRetire, (*step).retire},
	view.EndLesson:      {Owner, nil, (*step).endLesson},
}

func (r *Rules) request(s *state.State, at state.Moment, from view.Seat, o Order) request {
	return request{o, r, s, at, s.Seat(from), s.Seat(o.Seat), AuthorityOf(s, at, from)}
}

// Check returns why a seat may not give an order, or zero. The sender runs it to
// answer at once, and the host again because it does not trust the sender.
func (r *Rules) Check(s *state.State, at state.Moment, from view.Seat, o view.Order) view.Denial {
	return r.request(s, at, from, Order(o)).check()
}

func (r request) check() view.Denial {
	m, known := meanings[r.Verb]
	switch {
	case r.from.ID == 0:
		return view.NoSeat
	case !known:
		return view.UnknownOrder
	case r.authority < m.needs && m.needs == Owner:
		return view.OnlyTheOwner
	case r.authority < m.needs:
		return r.tooJunior()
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
