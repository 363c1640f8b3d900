package draw

import (
	"slices"
	"testing"
)

func TestPrintedPictureIsCutAndProseIsFolded(t *testing.T) {
	for line, want := range map[string][]string{
		"#  #   # #":   {"#  #   …"},
		"    return x": {"    ret…"},
		"no such cell": {"no such ", "cell"},
		"#  #":         {"#  #"},
	} {
		if got := fit(line, 8, false); !slices.Equal(got, want) {
			t.Errorf("%q became %q", line, got)
		}
	}
}
