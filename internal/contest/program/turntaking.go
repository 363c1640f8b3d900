package program

import (
	"context"
	"time"
)

const (
	// StartLimit is how long a program has to read its first line.
	StartLimit = 10 * time.Second
	// firstTimeout is the least for the first answer: a live round's countdown.
	firstTimeout = 3 * time.Second
	// A program that leaves a line unread for stuckTimeouts timeouts, and at least
	// stuckTime, is ended.
	stuckTimeouts, stuckTime = 3, 5 * time.Second
	// A program that has said nothing for muteSteps is hardly waited for.
	muteSteps = 50
	// A wait is cut into naps, after each of which a silent program is looked at.
	shortNap, longNap = time.Millisecond, 16 * time.Millisecond
)

// turnTaking decides how long a match waits for one program.
//
// Answers do not name their line, and a program may skip lines, so silence may be
// thought or no answer at all. A program that has answered every line gets the
// whole timeout. After a miss it is adrift, and gets half a step for each line,
// until it is known to owe nothing: because its answers have caught up with its
// lines, or the system says that it waits for input, or it has answered and then
// kept quiet for a whole timeout. That last wait is made only with time that the
// match has gained on a live game.
type turnTaking struct {
	link    link
	output  *output
	timeout time.Duration

	pace          time.Duration
	steps         int
	began, asked  time.Time // the match, and this step
	sent          time.Time // the last line
	owed          int       // lines sent and not answered
	adrift        bool
	chatty        bool // it has given more answers than it had lines, so one is not the end
	unread        bool // as the last step ended
	answeredSteps int  // the value of steps at its last answer

	answers       int
	thinking      time.Duration
	late, inexact bool
}

// begin starts a step, and reports whether to send its line.
func (t *turnTaking) begin(pace time.Duration) bool {
	if t.pace, t.asked = pace, time.Now(); t.steps == 0 {
		t.began = t.asked
	}
	if t.steps++; t.unread && t.link.unread() {
		t.inexact, t.late = true, t.late || t.adrift
		return false
	}
	t.owed, t.sent = t.owed+1, t.asked
	return true
}

// await returns when the step's output is in, or with why the program must go.
func (t *turnTaking) await(ctx context.Context) error {
	deadline, patient := t.deadline()
	starting, doubted, answersBefore := t.steps == 1, false, t.answers
	nap := longNap
	if t.inexact {
		nap = shortNap
	}
	defer t.clock(time.Now())
	for ctx.Err() == nil {
		left := time.Until(deadline)
		busy := t.link.collect(max(min(left, nap), 0), t.output)
		idle := !busy && !t.link.unread() && t.link.AwaitsInput()
		if idle {
			t.drain()
		}
		if t.take() && !t.chatty && !doubted {
			if t.settle(); !t.unread && !t.chatty {
				return nil
			}
			// It answered before it read, or twice, so the real answer may yet come.
			starting, doubted, deadline, patient = false, true, time.Now().Add(t.window()), false
			continue
		}
		switch {
		case t.output.flooded():
			return ErrFlood
		case t.output.ended[stdout]:
			return ErrEnded
		case idle:
			t.inexact, t.owed, t.adrift, t.unread = t.inexact || t.owed > 0, 0, false, false
			return nil
		case starting && !t.link.unread():
			starting, deadline = false, time.Now().Add(max(t.timeout, firstTimeout))
		case left <= 0:
			return t.giveUp(patient && t.answers > answersBefore)
		case !busy:
			nap = min(2*nap, longNap)
		}
	}
	return nil
}

// clock adds a step to the time spent thinking. A program that was not waited for
// answered at some moment while others were, and so is not charged.
func (t *turnTaking) clock(waitedFrom time.Time) {
	if now := time.Now(); t.steps > 1 && now.Sub(waitedFrom) > shortNap {
		t.thinking += now.Sub(t.asked)
	}
}

// deadline returns when to stop waiting, and whether that is a whole timeout.
func (t *turnTaking) deadline() (at time.Time, patient bool) {
	now := time.Now() // the wait for other programs is not held against this one
	gained := time.Duration(t.steps)*t.pace - now.Sub(t.began)
	switch {
	case t.steps == 1:
		return now.Add(max(t.timeout, StartLimit)), false
	case !t.chatty && !t.adrift:
		return now.Add(t.timeout), false
	case t.steps-t.answeredSteps > muteSteps && !t.unread:
		return t.asked.Add(t.window() / 5), false
	case !t.chatty && !t.unread && gained >= 2*t.timeout && t.answers > 0:
		return now.Add(t.timeout), true
	}
	return t.asked.Add(t.window()), false
}

func (t *turnTaking) window() time.Duration { return min(t.pace/2, t.timeout) }

// take reads the answers that have come, and reports whether none is owed.
func (t *turnTaking) take() bool {
	for (t.owed > 0 || t.chatty || t.output.holdsAnswer()) && t.output.takeAnswer() {
		t.answers, t.answeredSteps = t.answers+1, t.steps
		if t.owed == 0 {
			t.chatty, t.inexact = true, true
		} else if t.owed--; t.owed == 0 {
			t.late, t.adrift = t.late || t.adrift, false
		}
	}
	return t.owed == 0
}

// settle takes in what the program printed up to its answer, on either stream.
func (t *turnTaking) settle() {
	t.drain()
	t.take()
	t.unread = t.link.unread()
}

func (t *turnTaking) drain() {
	for busy := true; busy && !t.output.flooded(); {
		busy = t.link.collect(0, t.output)
	}
}

// giveUp ends a step at its deadline. If caughtUp, lines that are still unanswered were skipped.
func (t *turnTaking) giveUp(caughtUp bool) error {
	if t.unread = t.link.unread(); t.owed > 0 {
		t.inexact, t.adrift = true, true
	}
	if caughtUp && !t.unread {
		t.owed, t.adrift = 0, false
	}
	if t.unread && time.Since(t.sent) >= max(stuckTimeouts*t.timeout, stuckTime) {
		return ErrStuck
	}
	return nil
}
