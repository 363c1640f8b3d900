package netgame

import (
	"crypto/ed25519"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"maze/session/internal/judge"
	"maze/session/internal/rules"
	"maze/session/view"
)

// TestStories plays each transcript in testdata/stories on the simulated network.
// A line is one of the verbs in act, and # starts a comment.
func TestStories(t *testing.T) {
	files, err := filepath.Glob("testdata/stories/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatalf("no stories: %v", err)
	}
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) {
			script, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			s := &story{T: t, class: newClass(1), cast: map[string]*pupil{}, setup: smallGame()}
			s.setup.Settings.Pigeons = 1
			for i, line := range strings.Split(string(script), "\n") {
				line, _, _ = strings.Cut(line, "#")
				if words := strings.Fields(line); len(words) > 0 {
					s.line = fmt.Sprintf("%s:%d: %s", file, i+1, line)
					s.act(words[0], words[1:])
				}
			}
		})
	}
}

type story struct {
	*testing.T
	*class
	cast  map[string]*pupil
	setup gameSetup
	line  string
	saved []byte
	book  storyBook
}

func (s *story) must(err error) {
	if err != nil {
		s.Fatalf("%s\n%v", s.line, err)
	}
}

func (s *story) act(verb string, args []string) {
	each := map[string]func(*pupil){
		"kill": (*pupil).crash, "quit": (*pupil).quit, "catch": s.catch,
		"cut":  func(p *pupil) { s.pulled[p.machine] = true },
		"deaf": func(p *pupil) { s.lossIn[p.machine] = 1 },
		"mute": func(p *pupil) { s.lossTo[p.machine] = 1 },
	}
	switch {
	case each[verb] != nil:
		for _, name := range args {
			each[verb](s.cast[name])
		}
	case modeVerbs[verb] != nil:
		modeVerbs[verb](s, s.cast[args[0]], args[1:])
		s.run(judge.RewindLimit + 2*newsTime)
	case quizVerbs[verb] != nil:
		quizVerbs[verb](s, s.cast[args[0]], args[1:])
	case ownerVerbs[verb] != nil:
		ownerVerbs[verb](s, s.cast[args[0]], args[1:])
		s.run(3 * newsTime)
	case storyVerbs[verb] != "":
		s.order(args[0], s.parseOrder(verb, args))
	case verb == "refuse": // refuse DENIAL, and then an order
		err, _ := errors.AsType[*view.OrderError](s.cast[args[2]].give(s.parseOrder(args[1], args[2:])))
		if err == nil || err.Denial != storyDenials[args[0]] {
			s.must(fmt.Errorf("the answer was %w", err))
		}
	default:
		s.stage(verb, args)
	}
}

var storyVerbs = map[string]view.Verb{
	"start": view.Start, "pause": view.Pause, "resume": view.Resume, "end": view.End, "configure": view.Configure,
	"rename": view.Rename, "remove": view.Remove, "restore": view.Restore, "allow": view.AllowName, "help": view.Help,
	"move": view.MoveToTeam, "shuffle": view.ShuffleTeams, "even": view.EvenTeams, "choose": view.ChooseHost,
	"ask": view.AskForControls, "grant": view.Grant, "give": view.GiveControls, "code": view.SetCode, "take": view.TakeControls,
	"offer": view.OfferMaze, "decline": view.Decline,
	"retire": view.Retire, "finish": view.EndLesson, "list": view.AskForClass, "pick": view.Pick, "answer": view.Answer,
}

var storyDenials = map[string]view.Denial{
	"not-referee": view.NotReferee, "stand-in": view.OnlyStandingIn, "deputy": view.OnlyTheReferee, "senior": view.Senior,
	"name-chosen": view.NameChosen, "blank": view.BlankName, "no-code": view.NoCode, "wrong-code": view.WrongCode, "no-team": view.NoSuchTeam,
	"not-owner": view.OnlyTheOwner, "pick-name": view.PickName, "no-class": view.NoClass,
}

// parseOrder reads VERB BY [WHOM] [WORD]. The word is a name, a team or a code.
func (s *story) parseOrder(verb string, args []string) view.Order {
	by, word := s.cast[args[0]], args[len(args)-1]
	team, _ := strconv.Atoi(word)
	o := view.Order{Verb: storyVerbs[verb], Name: word, Team: view.Team(team), On: true}
	if len(args) > 1 && s.cast[args[1]] != nil {
		o.Seat = s.cast[args[1]].seat()
	}
	key := ed25519.NewKeyFromSeed(fmt.Appendf(nil, "%32s", word)[:ed25519.SeedSize])
	switch verb {
	case "configure":
		o.Settings = new(s.setup.Settings)
	case "pick":
		o.Pupil = view.PupilID(pupilCalled(word))
	case "answer":
		o.Reply = &view.Reply{Kind: view.Granted, Name: word}
	case "offer":
		o.Map = corridorMap()
	case "code":
		o.Proof = key[ed25519.SeedSize:]
	case "take":
		o.Proof = ed25519.Sign(key, rules.Claim(by.state, by.seat()))
	}
	return o
}

func (s *story) stage(verb string, args []string) {
	switch verb {
	case "peers", "join": // NAME; or on the machine of OTHER, NAME@OTHER in their account and NAME@@OTHER in another
		for _, name := range args {
			s.enrol(name, false)
			s.run(100 * time.Millisecond)
		}
	case "enter": // each presses Enter on an empty list
		for _, name := range args {
			s.enrol(name, true)
		}
	case "set":
		s.set(args)
	case "play": // play REFEREE: start, and wait out the countdown
		s.order(args[0], view.Order{Verb: view.Start})
		s.run(rules.Countdown + 200*time.Millisecond)
	case "split": // these machines leave the rest
		side := slices.Max(s.side[:]) + 1
		for _, name := range args {
			s.side[s.cast[name].machine] = side
		}
	case "sleep": // sleep NAME TIME, and wake at a new address
		s.cast[args[0]].peer.Sleep(s.duration(args[1]))
		s.sim.Readdress(s.cast[args[0]].machine)
	case "attend":
		s.cast[args[0]].Report.Attended = true
		s.run(3 * newsTime)
	case "rounds": // rounds N REFEREE CATCHER: play so many, with one catch in each
		n, err := strconv.Atoi(args[0])
		s.must(err)
		for range n {
			s.stage("play", args[1:2])
			s.catch(s.cast[args[2]])
			s.order(args[1], view.Order{Verb: view.End})
		}
	case "cross": // cross NAME OTHER: start again, in the game on OTHER's side
		was, other := s.cast[args[0]], s.cast[args[1]]
		s.side[was.machine] = s.side[other.machine]
		s.cast[args[0]] = s.join(participant{Name: was.name}, was.machine, other.peer.Address())
		s.run(time.Second)
	case "save":
		s.saved = s.cast[args[0]].peer.Checkpoint()
	case "reopen": // reopen NAME: host the game as it was saved
		was := s.cast[args[0]]
		p, config, game := s.enter(participant{Name: was.name, Role: was.state.Seat(was.seat()).Role}, was.machine)
		p.peer, s.cast[args[0]] = s.sim.Resume(was.machine, config, game, s.saved), p
		s.listen(p)
		s.run(newsTime)
	case "heal":
		s.heal()
	case "wait":
		s.run(s.duration(args[0]))
	case "expect":
		s.expect(args)
	default:
		s.must(fmt.Errorf("unknown verb %q", verb))
	}
}

func (s *story) duration(word string) time.Duration {
	d, err := time.ParseDuration(word)
	s.must(err)
	return d
}

func (s *story) enrol(word string, fold bool) {
	name, beside, shares := strings.Cut(word, "@")
	beside, ownAccount := strings.CutPrefix(beside, "@")
	machine := len(s.pupils)
	if shares {
		machine = s.cast[beside].machine
	} else if earlier := s.cast[name]; earlier != nil {
		machine = earlier.machine
	}
	config := participant{Name: strings.TrimRight(name, "'")} // bob' is someone else who types "bob"
	config.Page = strings.HasPrefix(name, "page")
	if ownAccount {
		config.Home = name
	}
	for prefix, role := range map[string]view.Role{"watcher": view.Watching, "server": view.Serving, "robot": view.Botting} {
		if strings.HasPrefix(name, prefix) {
			config.Role = role
		}
	}
	if hosts := s.hosts(); fold || len(hosts) == 0 {
		s.setup.Fold = fold
		s.cast[name] = s.host(config, machine, s.setup)
	} else {
		s.cast[name] = s.join(config, machine, hosts[0].peer.Address())
	}
	s.listen(s.cast[name])
}

// set changes the settings, as the first host once there is one.
func (s *story) set(args []string) {
	for _, arg := range args {
		key, value, _ := strings.Cut(arg, "=")
		number, _ := strconv.Atoi(value)
		switch key {
		case "round":
			s.setup.Settings.Round = s.duration(value)
		case "mode":
			s.must(s.setup.Settings.SetValues(map[string]string{key: value}))
			s.setup.Settings.Custom = corridorMap()
		case "max":
			s.setup.Settings.MaxPlayers = number
		case "teams":
			s.setup.Settings.Teams = number
		case "rounds":
			s.setup.Settings.Rounds = number
		case "made-up-names":
			s.setup.Settings.MadeUpNames = value != "off"
		case "no-bots":
			s.setup.Settings.NoBots = true
		case "locked":
			s.setup.Settings.Locked = true
		default:
			s.must(fmt.Errorf("unknown setting %q", key))
		}
	}
	if len(s.pupils) > 0 {
		p := s.pupils[0]
		s.must(p.give(view.Order{Verb: view.Configure, Settings: new(s.setup.Settings)}))
		s.run(newsTime)
	}
}

func (s *story) order(by string, o view.Order) {
	p := s.cast[by]
	s.must(p.give(o))
	if s.run(newsTime); o.Verb == view.End {
		s.run(judge.RewindLimit)
	}
}

// catch has a pupil's runner brush a pigeon, for the pupil's host to judge. Others
// stand still, and no pigeon comes near them.
func (s *story) catch(p *pupil) {
	before, hosts := p.score(), s.hosts()
	host := hosts[slices.IndexFunc(hosts, func(h *pupil) bool { return h.status.Reign == p.status.Reign })]
	now, trail := host.state.Round().PlayTime(host.status.Now), &host.state.Track(p.seat()).Trail
	home := trail.At(now)
	trail.Reset(now, host.state.Pigeons()[0].Plan.At(now))
	trail.Add(now+time.Millisecond, home)
	if s.run(judge.RewindLimit + 2*newsTime); p.score() != before+1 {
		s.must(fmt.Errorf("%s has %d points, and had %d", p.name, p.score(), before))
	}
}

// expect checks facts on every running peer's screen, or with "NAME:" first, on one.
func (s *story) expect(facts []string) {
	witnesses := slices.DeleteFunc(s.living(), func(p *pupil) bool { return !p.peer.Running() })
	if name, one := strings.CutSuffix(facts[0], ":"); one {
		witnesses, facts = []*pupil{s.cast[name]}, facts[1:]
	}
	for _, p := range witnesses {
		seen := p.facts()
		s.addOwnerFacts(seen, p)
		p.quizFacts(seen)
		for _, fact := range facts {
			key, want, _ := strings.Cut(fact, "=")
			if got, known := seen[key]; !known || got != want {
				s.must(fmt.Errorf("%s sees %s=%s", p.name, key, got))
			}
		}
	}
}

// facts describes a pupil's screen. Lists are sorted, and spaces become _.
func (p *pupil) facts() map[string]string {
	out := Explain(p.peer.Err())
	if out != nil {
		return map[string]string{"out": strings.ReplaceAll(out.Error(), " ", "_")}
	}
	v := p.look()
	var players, scores, stale, results, teams []string
	sizes := map[view.Team]int{}
	for _, player := range v.Players {
		players = append(players, player.Name)
		sizes[player.Team]++
		if player.Score > 0 {
			scores = append(scores, fmt.Sprintf("%s:%d", player.Name, player.Score))
		}
		if player.Stale {
			stale = append(stale, player.Name)
		}
	}
	for _, size := range sizes {
		teams = append(teams, strconv.Itoa(size))
	}
	for _, r := range v.Results {
		results = append(results, fmt.Sprintf("%d/%s:%d", r.Round, r.Standings[0].Name, r.Standings[0].Score))
	}
	facts := map[string]string{
		"host": v.Host, "referee": v.Referee, "round": strconv.Itoa(v.Round), "clock": v.Clock.Round(time.Second).String(),
		"phase": []string{"waiting", "countdown", "play", "paused", "podium"}[v.Phase],
		"lag":   strconv.FormatBool(v.Lag), "frozen": strconv.FormatBool(v.Frozen), "notice": list([]string{v.News.Wording().Error()}),
		"locked": strconv.FormatBool(v.Settings.Locked), "count": strconv.Itoa(len(players)), "players": list(players), "scores": list(scores), "stale": list(stale), "results": list(results), "teams": list(teams),
	}
	addLessonFacts(facts, v)
	return facts
}

func list(items []string) string {
	slices.Sort(items)
	return strings.ReplaceAll(strings.Join(items, ","), " ", "_")
}

func addLessonFacts(facts map[string]string, v view.View) {
	lists := map[string][]string{}
	note := func(key string, holds bool, form string, args ...any) {
		if lists[key] = slices.Clip(lists[key]); holds {
			lists[key] = append(lists[key], fmt.Sprintf(form, args...))
		}
	}
	for _, key := range []string{"totals", "requests", "offers"} {
		lists[key] = nil
	}
	for _, t := range v.Lesson.Totals {
		note("totals", t.Score > 0, "%s:%d", t.Name, t.Score)
	}
	for _, p := range v.Players {
		note("ranks", true, "%s:%d", p.Name, p.Rank)
		note("holders", p.Carrying || p.Fleeing, "%s", p.Name)
		note("sides", true, "%s:%d", p.Name, p.Team)
	}
	for _, s := range v.Seats {
		note("suspects", s.Suspect, "%s", s.Wish)
		note("helped", s.Helped, "%s", s.Name)
	}
	for _, r := range v.Requests {
		note("requests", true, "%s", r.Name)
	}
	for _, o := range v.Offers {
		note("offers", true, "%s:%s", o.Name, o.Title)
	}
	for key, items := range lists {
		facts[key] = list(items)
	}
	facts["held"], facts["goal"] = strconv.FormatBool(v.Held), strconv.Itoa(v.Goal.Caught)
	facts["final"], facts["unlisted"] = strconv.FormatBool(v.Lesson.Final), strconv.FormatBool(v.Unlisted)
}
