package rules

import (
	"testing"

	"maze/session/view"
)

func TestALabOfOneAccountGetsDistinctFriendlyNames(t *testing.T) {
	taken := names{}

	for id := range view.Seat(view.MaxPlayers) {
		taken.claim(1+id*272, "") // ids that all start from one name
	}

	for name := range taken {
		if numbered := name[len(name)-1] <= '9'; numbered || len(taken) != view.MaxPlayers {
			t.Fatalf("%d names, among them %q", len(taken), name)
		}
	}
}

func TestAWishedNameIsKeptHoweverPlain(t *testing.T) {
	if got := (names{}).claim(1, "student"); got != "student" {
		t.Errorf("got %q", got)
	}
}

func TestATakenNameGetsANumberInAnyCase(t *testing.T) {
	taken := names{}
	taken.claim(1, "sam")
	taken.claim(2, "SAM")

	if got := taken.claim(3, "Sam"); got != "Sam 3" {
		t.Errorf("got %q", got)
	}
}
