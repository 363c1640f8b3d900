package web

import (
	"time"

	"golang.org/x/time/rate"
)

// Limits on connections. Past them, a new one is closed at once.
const (
	maxConns = 2048
	// maxConnsPerAddress fits a class behind one NAT, where each browser opens
	// six connections for the page's files and then its WebSocket.
	maxConnsPerAddress = 512
	// maxOutsiderConns is shared by all addresses that are only told to go away.
	maxOutsiderConns = 16
	// maxVisitors bounds the addresses that are remembered.
	maxVisitors = 2 * maxConns
	// maxBehindProxy bounds the browsers of one proxy that have allowances of their own.
	maxBehindProxy = 256
)

// Limits on a request, and on a WebSocket.
const (
	maxHeader      = 16 << 10
	headerWithin   = 5 * time.Second
	requestWithin  = 30 * time.Second
	downloadWithin = 15 * time.Minute // for a class that shares one slow access point
	idleFor        = 5 * time.Second

	maxHello    = 4 << 10
	helloWithin = 10 * time.Second
	seatWithin  = 4 * time.Second
	// maxInput fits an order with the largest map.
	maxInput = 192 << 10
	// stallLimit is how long a page may acknowledge no frame before it is dropped.
	stallLimit = 10 * time.Second
	// farewellWithin is how long a page has to take its refusal.
	farewellWithin = 500 * time.Millisecond

	maxUpload = 8 << 20 // as for a file
	// minUploadCost is what the smallest file counts as, in bytes.
	minUploadCost = 1 << 10
)

// An allowance is so much at once, and then a steady rate.
type allowance struct {
	burst     int
	perSecond rate.Limit
}

func (a allowance) limiter() *rate.Limiter { return rate.NewLimiter(a.perSecond, a.burst) }

// share is for one of the browsers that have an allowance between them.
func (a allowance) share() allowance { return allowance{a.burst / 4, a.perSecond / 4} }

// What one address may do.
var (
	socketAllowance = allowance{1024, 100}
	helloAllowance  = allowance{512, 10}
	// seatAllowance is for seats that the game does not know yet. Four classes fit
	// behind one NAT, and one address cannot fill a game at once.
	seatAllowance = allowance{150, 0.1}
	// guessAllowance is for wrong passcodes: a slip from each pupil of a class, and
	// then the pace that a host allows.
	guessAllowance = allowance{32, 1.0 / 16}
	// codeAllowance is for setting and guessing the referee's code.
	codeAllowance   = allowance{16, 0.2}
	uploadAllowance = allowance{maxUpload, 256 << 10} // bytes
)

// What one page may send. The bursts let in the backlog of a stalled link.
var (
	messageAllowance = allowance{400, 100}
	byteAllowance    = allowance{4 * maxInput, 64 << 10}
	orderAllowance   = allowance{60, 15}
)
