package view

import (
	"strings"
	"testing"
)

func TestEveryDenialIsWorded(t *testing.T) {
	unknown := (&OrderError{Denial: UnknownOrder}).Error()
	for denial := NotReferee; denial <= TooManyOffers; denial++ {
		if got := (&OrderError{denial, "ann"}).Error(); got == unknown || strings.Contains(got, "{") {
			t.Errorf("denial %d reads %q", denial, got)
		}
	}
}

func TestEveryNoticeIsWorded(t *testing.T) {
	for kind := HostingHere; kind <= RoundOverruled; kind++ {
		if got := (Notice{Kind: kind, Name: "ann"}).Wording().Error(); got == "" || strings.Contains(got, "{") {
			t.Errorf("notice %d reads %q", kind, got)
		}
	}
}
