package election

import "time"

const (
	// Silence is how long a host may go unheard before its clients look for another,
	// on a quiet network.
	Silence = 500 * time.Millisecond
	// MaxTimeout is as far as that timeout grows where links stall.
	MaxTimeout = 3 * Silence
	// Recent is how long before its timeout a peer stops vouching for its host, so
	// that when a host dies nobody still vouches by the time that anybody asks.
	Recent = Silence / 2
	// Patience is how long any change of host may take. What lasts longer is trouble.
	Patience = 4 * Silence

	// beat is the gap between a seeker's questions, and the unit of the other waits.
	beat = 50 * time.Millisecond
	// askFor gives a seat three chances to answer. It is a little under three beats,
	// whose sum rounding may shorten.
	askFor = 3*beat - time.Millisecond
	// perHandshake is a host's time for taking in one seat.
	perHandshake = 3 * time.Millisecond
	// perQuestion spaces out the questions of a survey.
	perQuestion = 2 * time.Millisecond
	// perKnock spaces out questions to addresses that may be dead. Each such datagram
	// waits 3 s for ARP, and too many of them fill the socket's buffer.
	perKnock = 15 * time.Millisecond
	// maxKnockGap is less than the 30 s for which a firewall remembers a packet.
	maxKnockGap = 20 * time.Second

	// pairWait is how long one of two machines doubts itself before it plays on.
	pairWait = 3 * time.Second
	// cutWait is how long a peer that is cut off waits before it hosts all the
	// same, so that it can be listed and joined.
	cutWait = 10 * time.Second

	// seatsPerTempo is how many seats search at each speed: 250 at full speed would
	// bury the first in line in questions.
	seatsPerTempo = 32
	// maxBackoff bounds how much slower an effort gets for having come to nothing.
	maxBackoff = 4
)

// Timeout brings a timeout that another peer has named within bounds.
func Timeout(named time.Duration) time.Duration { return min(max(named, Silence), MaxTimeout) }

// Conditions are the few measured things from which every wait follows.
type Conditions struct {
	Seats int // in the game
	Place int // how many seats come before this peer in the line of succession
	// Slack is zero unless this machine or the network is overloaded: see Table.Slack.
	// Without it slow answers would pass for none, and the searches, handshakes and
	// rival hosts that followed would keep them slow.
	Slack time.Duration
}

func (c Conditions) tempo() time.Duration { return time.Duration(1 + c.Place/seatsPerTempo) }

func (c Conditions) grace() time.Duration { return min(c.Slack, Patience) }

// Stretch returns a wait, with room for slow answers.
func (c Conditions) Stretch(wait time.Duration) time.Duration { return wait + c.grace() }

// askEvery is the gap between a seeker's questions.
func (c Conditions) askEvery() time.Duration { return max(beat*c.tempo(), min(c.Slack/4, Recent)) }

// ForEarlierSeat is how long one answer from an earlier seeker holds this one back.
func (c Conditions) ForEarlierSeat() time.Duration { return askFor * c.tempo() }

// ForHost is how long word of a living host does. A new one is busy with handshakes.
func (c Conditions) ForHost() time.Duration {
	return max(3*askFor*c.tempo(), time.Duration(c.Seats)*perHandshake)
}

// ForCrowd is how far behind a host may fall while it takes in a whole class.
func (c Conditions) ForCrowd() time.Duration { return 2 * time.Duration(c.Seats) * perHandshake }

// RedialGap is the time before a handshake is begun beside so many that have not
// come through. One lost packet costs QUIC 200 ms, but in a large game the likelier
// cause is a busy host, which more handshakes would keep busy. A newcomer cannot
// tell the size of the game, and is in no hurry.
func (c Conditions) RedialGap(begun int) time.Duration {
	gap, backoff := 2*beat+time.Duration(c.Seats)*perHandshake, begun/maxBackoff
	if c.Seats == 0 {
		gap, backoff = Silence, begun-1
	}
	return min(c.Stretch(gap*time.Duration(1+min(backoff, maxBackoff))), Patience) // by when QUIC has given up on the last
}

// spread is what a peer's part in a survey is slowed by, after so much trouble: the
// whole class together then asks only a few times as much as the first in line.
func (c Conditions) spread(trouble time.Duration) time.Duration {
	return time.Duration(1+c.Place) * min(1+trouble/cutWait, maxBackoff)
}

// RoundEvery is the gap between the rounds of a survey of so many peers.
func (c Conditions) RoundEvery(peers int, trouble time.Duration) time.Duration {
	return max(2*beat, c.askEvery(), time.Duration(peers)*perQuestion*c.spread(trouble))
}

// KnockEvery is the gap between questions to so many peers that may be gone.
func (c Conditions) KnockEvery(peers int, trouble time.Duration) time.Duration {
	return min(max(Recent, time.Duration(peers)*perKnock*c.spread(trouble)), maxKnockGap)
}
