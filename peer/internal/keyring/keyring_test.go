package keyring

import "testing"

func FuzzSeatFile(f *testing.F) {
	f.Add([]byte(`{"version":1,"secret":"MDEyMzQ1Njc4OWFiY2RlZjAxMjM0NTY3ODlhYmNkZWY="}`))
	f.Add([]byte(`{"version":2,"secret":"","more":[]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if secret, err := parse(data); err == nil && len(secret) != secretSize {
			t.Errorf("accepted a secret of %d bytes", len(secret))
		}
	})
}
