// Package rating rates players from the orders in which they finished matches.
//
// The model is Plackett and Luce's: each place goes to one of those who are left,
// with a chance in proportion to their strength. Ties are shared by Efron's method.
// A wide normal prior keeps a player who always wins finite. A rating is the mode
// of the posterior, and its interval comes from the curvature there.
package rating

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

const (
	// Mean is the mean of all ratings. On Elo's scale, which they share, a lead of
	// 400 is odds of ten to one on finishing ahead.
	Mean  = 1500
	scale = 400 / math.Ln10
	// prior is the standard deviation of log strength, before any match.
	prior = 3.0
	z95   = 1.96
)

// A Place is one player's result in one match.
type Place struct {
	Player int // from 0
	Rank   int // lower is better, and equal is a tie
}

// A Rating is a strength, and its 95% interval against the mean of the field.
type Rating struct{ Value, Low, High int }

// Fit rates so many players from some matches, in none of which anyone is twice.
func Fit(players int, matches [][]Place) []Rating {
	const maxIterations, maxStep, settled = 100, 1.0, 1e-8
	strength := make([]float64, players) // as logarithms
	var curvature mat.Cholesky
	for range maxIterations { // Newton's method
		gradient, information := derivatives(strength, matches)
		var step mat.VecDense
		// The prior keeps the matrix positive definite and well conditioned.
		curvature.Factorize(information)
		_ = curvature.SolveVecTo(&step, mat.NewVecDense(players, gradient))
		longest := floats.Norm(step.RawVector().Data, math.Inf(1))
		if longest < settled {
			break
		}
		floats.AddScaled(strength, min(1, maxStep/longest), step.RawVector().Data)
	}

	var covariance mat.SymDense
	_ = curvature.InverseTo(&covariance)
	ratings := make([]Rating, players)
	for i, s := range strength {
		// No match says anything of the field's mean, so its variance is left out.
		margin := z95 * math.Sqrt(max(covariance.At(i, i)-prior*prior/float64(players), 0))
		ratings[i] = Rating{onScale(s), onScale(s - margin), onScale(s + margin)}
	}
	return ratings
}

func onScale(logStrength float64) int { return Mean + int(math.Round(scale*logStrength)) }

// derivatives returns the gradient of the log posterior, and its negated Hessian.
func derivatives(strength []float64, matches [][]Place) (gradient []float64, information *mat.SymDense) {
	gradient, information = make([]float64, len(strength)), mat.NewSymDense(len(strength), nil)
	for i, s := range strength {
		gradient[i] = -s / (prior * prior)
		information.SetSym(i, i, 1/(prior*prior))
	}
	for _, places := range matches {
		left := slices.SortedFunc(slices.Values(places), func(a, b Place) int { return cmp.Compare(a.Rank, b.Rank) })
		for len(left) > 1 {
			tied := 1
			for tied < len(left) && left[tied].Rank == left[0].Rank {
				tied++
			}
			for k := range tied {
				gradient[left[k].Player]++
				addChoice(gradient, information, left, chances(strength, left, tied, k))
			}
			left = left[tied:]
		}
	}
	return gradient, information
}

// chances returns those of each player to take the next place, when the first
// tied of them share it and k of those are already placed.
func chances(strength []float64, left []Place, tied, k int) []float64 {
	each := make([]float64, len(left))
	for i, p := range left {
		if each[i] = math.Exp(strength[p.Player]); i < tied {
			each[i] *= 1 - float64(k)/float64(tied)
		}
	}
	floats.Scale(1/floats.Sum(each), each)
	return each
}

func addChoice(gradient []float64, information *mat.SymDense, left []Place, chances []float64) {
	for i, a := range left {
		gradient[a.Player] -= chances[i]
		information.SetSym(a.Player, a.Player, information.At(a.Player, a.Player)+chances[i])
		for j, b := range left[:i+1] {
			information.SetSym(a.Player, b.Player, information.At(a.Player, b.Player)-chances[i]*chances[j])
		}
	}
}
