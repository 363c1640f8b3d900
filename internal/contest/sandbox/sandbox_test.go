package sandbox

import (
	"os"
	"strings"
	"testing"
)

func TestSandboxHoldsHere(t *testing.T) {
	err := Prove(t.Context())

	if err != nil && os.Getenv("CI") == "" {
		t.Skip("this system has no sandbox:", err)
	} else if err != nil {
		t.Error(err)
	}
}

func TestSandboxThatConfinesNothingIsNotProved(t *testing.T) {
	unconfined := func(_ Box, path string, args []string) ([]string, error) { return append([]string{path}, args...), nil }

	err := prove(t.Context(), unconfined)

	if err == nil || !strings.Contains(err.Error(), "not forbidden to read") {
		t.Errorf("got %v", err)
	}
}

func TestInterpreterInAHomeDoesNotOpenTheHome(t *testing.T) {
	for _, path := range languageFiles("/home/ann/bin/python") {
		if path == "/home/ann" || path == "/home/ann/bin" {
			t.Errorf("%s can be read", path)
		}
	}
}
