package rules

import (
	"time"

	"maze/session/internal/state"
	"maze/session/view"
)

// An Order is a view.Order that a seat has sent.
type Order view.Order

// A request is an order with all that it takes to check it and carry it out.
type request struct {
	Order
	*step
	from, target state.Seat
	authority    Authority
	stamp        time.Duration // when it was given; set only on the host
}

// A meaning is who may give a verb, what else can be wrong with it, and what it does.
type meaning struct {
	needs Authority
	check func(request) view.Denial // nil if nothing can
	do    func(request)
}

var meanings = map[view.Verb]meaning{
	view.Start:          {StandIn, checkTiming, func(r request) { rounds{r.step}.start() }},
	view.Pause:          {StandIn, checkTiming, func(r request) { rounds{r.step}.pause(false) }},
	view.Resume:         {StandIn, checkTiming, func(r request) { rounds{r.step}.resume() }},
	view.End:            {StandIn, checkTiming, func(r request) { rounds{r.step}.end() }},
	view.Configure:      {Deputy, checkSettings, changeSettings},
	view.Rename:         {Anyone, checkRename, rename},
	view.Remove:         {Deputy, checkRemove, remove},
	view.Restore:        {Deputy, checkKnown, restore},
	view.AllowName:      {Deputy, checkActive, allowName},
	view.Help:           {Deputy, checkActive, help},
	view.MoveToTeam:     {Deputy, checkMove, moveToTeam},
	view.ShuffleTeams:   {Deputy, checkTeams, shuffleTeams},
	view.EvenTeams:      {Deputy, checkTeams, evenTeams},
	view.AskForControls: {Anyone, checkAsk, askForControls},
	view.Grant:          {Head, checkGrant, grant},
	view.GiveControls:   {Head, checkHeir, giveControls},
	view.SetCode:        {Head, checkKey, setCode},
	view.TakeControls:   {Anyone, checkProof, takeControls},
	view.OfferMaze:      {Anyone, checkOffer, offer},
	view.Decline:        {Deputy, nil, decline},
	view.ChooseHost:     {Deputy, checkActive, chooseHost},
	view.Choose:         {Anyone, nil, choose},
	view.AskForClass:    {Anyone, checkRequest, passRequest},
	view.Pick:           {Anyone, checkRequest, passRequest},
	view.Answer:         {Owner, checkAnswer, answer},
	view.Retire:         {Owner, checkRetire, retire},
	view.EndLesson:      {Owner, nil, endLesson},
}

func requestOf(st *step, from view.Seat, o Order) request {
	return request{o, st, st.game.Seat(from), st.game.Seat(o.Seat), AuthorityOf(st.game, st.at, from), 0}
}

// Check returns why a seat may not give an order, or zero. The sender runs it to
// answer at once, and the host again because it does not trust the sender.
func (r *Rules) Check(s *state.State, at state.Moment, from view.Seat, o view.Order) view.Denial {
	return requestOf(&step{Rules: r, game: s, at: at}, from, Order(o)).check()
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

func (o Order) decideFor(st *step, from state.Seat, stamp time.Duration) {
	r := requestOf(st, from.ID, o)
	r.stamp = stamp
	if denial := r.check(); denial != 0 {
		st.emit(state.OrderRefused{Seat: from.ID, Denial: denial, About: o.Seat})
		return
	}
	meanings[o.Verb].do(r)
}

// denyIf returns a denial if its condition holds. Chain them with cmp.Or.
func denyIf(condition bool, denial view.Denial) view.Denial {
	if condition {
		return denial
	}
	return 0
}
