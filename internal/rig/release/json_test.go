package release

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"
)

// keepsJSON returns what a script that reads old would miss in now, which may
// have more fields. The fields named in varying need only keep their type.
func keepsJSON(old, now string, varying ...string) error {
	var was, is any
	if err := errors.Join(json.Unmarshal([]byte(old), &was), json.Unmarshal([]byte(now), &is)); err != nil {
		return fmt.Errorf("%w, in %q or %q", err, old, now)
	}
	return keepsValue("JSON", was, is, varying)
}

func keepsValue(name string, was, is any, varying []string) error {
	if fmt.Sprintf("%T", was) != fmt.Sprintf("%T", is) {
		return fmt.Errorf("%s is %#v, was %#v", name, is, was)
	}
	var errs []error
	switch was := was.(type) {
	case map[string]any:
		for field, value := range was {
			errs = append(errs, keepsValue(field, value, is.(map[string]any)[field], varying))
		}
	case []any:
		is := is.([]any)
		if len(is) != len(was) {
			return fmt.Errorf("%s is %v, was %v", name, is, was)
		}
		for i := range was {
			errs = append(errs, keepsValue(name, was[i], is[i], varying))
		}
	default:
		if is != was && !slices.Contains(varying, name) {
			return fmt.Errorf("%s is %#v, was %#v", name, is, was)
		}
	}
	return errors.Join(errs...)
}

func TestJSONCheckAllowsOnlyAdditions(t *testing.T) {
	const old = `{"time":1,"lag":false,"players":[{"score":2}],"pigeons":[]}`
	for now, kept := range map[string]bool{
		`{"time":9,"lag":false,"players":[{"score":2,"total":5}],"pigeons":[],"mode":"x"}`: true,

		`{"time":1,"players":[{"score":2}],"pigeons":[]}`:               false,
		`{"time":"1","lag":false,"players":[{"score":2}],"pigeons":[]}`: false,
		`{"time":1,"lag":false,"players":[{"points":2}],"pigeons":[]}`:  false,
		`{"time":1,"lag":false,"players":[{"score":3}],"pigeons":[]}`:   false,
		`{"time":1,"lag":false,"players":[],"pigeons":[]}`:              false,
		`{"time":1,"lag":false,"players":[{"score":2}],"pigeons":null}`: false,
		``: false,
	} {
		if err := keepsJSON(old, now, "time"); (err == nil) != kept {
			t.Errorf("%s: %v", now, err)
		}
	}
}
