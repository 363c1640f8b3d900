package tournament

import "math/rand/v2"

// tableSize is how many play in a match: enough for a race, and few enough for
// each to score.
const tableSize = 4

// A fixture is one match of a tournament.
type fixture struct {
	set     int // matches of one set have one seed, and so one maze and its starts
	seed    uint64
	players []int // by start
}

// sizeFor returns how many play in a match, so that teams are even if they can be.
func sizeFor(players, teams int) int {
	teams = max(teams, 1)
	return min((tableSize+teams-1)/teams*teams, players)
}

// schedule gives each of so many players so many games, in matches of a size.
//
// In a set, everyone has each start once. They stand in a ring in random order, and
// a pattern with one random place for each start goes once round the ring. Games
// that do not fill a set have a maze each, with starts by lot.
func schedule(players, games, size int, seed uint64) (fixtures []fixture) {
	luck := rand.New(rand.NewPCG(seed, 0))
	for set := range games / size {
		seed, ring, pattern := luck.Uint64(), luck.Perm(players), luck.Perm(players)[:size]
		for turn := range players {
			f := fixture{set: set, seed: seed}
			for _, place := range pattern {
				f.players = append(f.players, ring[(place+turn)%players])
			}
			fixtures = append(fixtures, f)
		}
	}
	for extra := range games % size {
		seed, order, tables := luck.Uint64(), luck.Perm(players), (players+size-1)/size
		for t := range tables {
			fixtures = append(fixtures, fixture{games/size + extra, seed, order[t*players/tables : (t+1)*players/tables]})
		}
	}
	return fixtures
}
