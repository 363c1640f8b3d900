// Package election holds the rules that decide who hosts. Choose says who should,
// from a Table of who reaches whom, and Conditions say how long anything is waited
// for. They are given the time, and do no I/O.
package election

import (
	"cmp"
	"slices"

	"maze/peer/internal/wire"
)

// A Candidate is one row of the table from which a host is chosen.
type Candidate struct {
	wire.Claim
	Hosting bool
	// Hindered means that a firewall keeps newcomers from it, or that its link is lossy.
	Hindered bool
}

// Choose returns who should host. Every peer ranks any two candidates alike, so two
// never wait for each other. The candidates must not be none.
func Choose(candidates ...Candidate) Candidate {
	return slices.MinFunc(candidates, func(a, b Candidate) int {
		return cmp.Or(
			cmp.Compare(b.Machines, a.Machines),
			falseFirst(a.Promised, b.Promised),
			falseFirst(a.Hindered, b.Hindered),
			falseFirst(!a.Hosting, !b.Hosting),
			cmp.Compare(a.Arrival, b.Arrival),
			cmp.Compare(a.Game, b.Game),
			cmp.Compare(a.Seat, b.Seat), // two arrivals may be numbered alike across a split
		)
	})
}

// Beats reports whether the host that claims a stays when it meets the one that claims b.
func Beats(a, b wire.Claim) bool {
	return Choose(Candidate{Claim: b}, Candidate{Claim: a}).Claim != b
}

// CandidateOf returns the sender of a report as a candidate.
func CandidateOf(r wire.Report) Candidate {
	return Candidate{Claim: r.Claim, Hosting: r.Stance == wire.Hosting, Hindered: r.Firewalled && r.Stance != wire.Hosting}
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
