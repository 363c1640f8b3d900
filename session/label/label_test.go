package label

import (
	"slices"
	"strings"
	"testing"

	"maze/session/view"
)

func TestPhasesHaveTheWordsThatScriptsRead(t *testing.T) {
	var got []string
	for p := view.Waiting; p <= view.Podium; p++ {
		got = append(got, Phase(p))
	}

	if want := []string{"waiting", "countdown", "play", "paused", "podium"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEveryTeamHasItsOwnMark(t *testing.T) {
	seen := map[string]bool{TeamMark(0): true}
	for team := view.Team(1); team <= view.MaxTeams; team++ {
		if seen[TeamMark(team)] {
			t.Errorf("team %d shares the mark %q", team, TeamMark(team))
		}
		seen[TeamMark(team)] = true
	}
}

func TestWordsParseBackInEitherCase(t *testing.T) {
	for _, want := range Speeds() {
		if got, err := ParseSpeed(strings.ToUpper(Speed(want))); got != want || err != nil {
			t.Errorf("speed %d came back as %d, %v", want, got, err)
		}
	}
	for _, want := range Levels() {
		if got, err := ParseLevel(strings.ToUpper(Level(want))); got != want || err != nil {
			t.Errorf("level %d came back as %d, %v", want, got, err)
		}
	}
}

func TestUnknownWordIsRefusedWithTheChoices(t *testing.T) {
	if _, err := ParseSpeed("ludicrous"); err == nil || !strings.Contains(err.Error(), "slow, normal or fast") {
		t.Errorf("got %v", err)
	}
}
