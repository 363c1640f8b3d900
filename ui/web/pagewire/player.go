package pagewire

import (
	"reflect"

	"maze/session/view"
)

// A Player is a seat with a runner. Players travel as a list for each field, so a
// field that is added here reaches the live page and the replay with no more code.
type Player struct {
	Seat     Seat   `json:"seat"`
	Name     string `json:"name"`
	Team     int    `json:"team"`  // 0 for none
	Score    int    `json:"score"` // in this round
	Rank     int    `json:"rank"`
	Total    int    `json:"total"` // in all rounds so far
	Bot      bool   `json:"bot"`
	Away     bool   `json:"away"`     // unheard for a second
	Crashed  bool   `json:"crashed"`  // their program has died
	Carrying bool   `json:"carrying"` // taking a pigeon to a loft
	Fleeing  bool   `json:"fleeing"`  // a pigeon themselves
	Safe     bool   `json:"safe"`     // not to be touched yet
}

// PlayerOf returns what every page may know of a player.
func PlayerOf(p view.Player) Player {
	return Player{
		Seat: Seat(p.Seat), Name: p.Name, Team: int(p.Team), Score: p.Score, Rank: p.Rank, Total: p.Total,
		Bot: p.Bot, Away: p.Stale, Crashed: p.Crashed, Carrying: p.Carrying, Fleeing: p.Fleeing, Safe: p.Safe,
	}
}

// ColumnsOf returns players as Parts.Players and Parts.Marks.
func ColumnsOf(players []Player) (columns map[string][]any, marks map[string][]int) {
	columns, marks = map[string][]any{}, map[string][]int{}
	rows := reflect.ValueOf(players)
	for field := range reflect.TypeFor[Player]().Fields() {
		values, positions := []any{}, []int{}
		isMark := field.Type.Kind() == reflect.Bool
		for i := range players {
			if value := rows.Index(i).FieldByIndex(field.Index); !isMark {
				values = append(values, value.Interface())
			} else if value.Bool() {
				positions = append(positions, i)
			}
		}
		if name := field.Tag.Get("json"); isMark {
			marks[name] = positions
		} else {
			columns[name] = values
		}
	}
	return columns, marks
}
