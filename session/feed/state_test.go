package feed

import (
	"encoding/json"
	"strings"
	"testing"

	"maze/session/view"
)

func TestEnergyIsThereOnlyWithQuestionsAndEvenAtZero(t *testing.T) {
	for _, metered := range []bool{false, true} {
		line, err := json.Marshal(stateOf(view.View{Players: []view.Player{{Metered: metered}}}))

		if err != nil || strings.Contains(string(line), `"energy":0`) != metered {
			t.Errorf("metered %v gave %s, %v", metered, line, err)
		}
	}
}
