package view

import (
	"errors"
	"reflect"
	"testing"
	"time"
)

func TestEveryChoiceIsReadBackAsItIsTyped(t *testing.T) {
	for _, setting := range AllSettings {
		for _, choice := range setting.Choices(new(DefaultSettings())) {
			s := DefaultSettings()

			err := s.SetValues(map[string]string{setting.Name: choice.Typed})

			if err != nil || setting.Of(&s) != choice.Value || s.Values()[setting.Name] != choice.Typed {
				t.Errorf("%s=%s: got %v and %v", setting.Name, choice.Typed, setting.Of(&s), err)
			}
		}
	}
}

// A field with no row would be lost on the wire and in saved games.
func TestEveryNumberAndSwitchHasItsOwnRow(t *testing.T) {
	for field := range reflect.TypeFor[Settings]().Fields() {
		var s Settings
		switch v := reflect.ValueOf(&s).Elem().FieldByIndex(field.Index); {
		case v.CanInt():
			v.SetInt(1)
		case v.CanUint():
			v.SetUint(1)
		case v.Kind() == reflect.Bool:
			v.SetBool(true)
		default:
			continue
		}

		rows := 0
		for _, setting := range AllSettings {
			rows += int(setting.Of(&s))
		}

		if rows != 1 {
			t.Errorf("%s has %d rows", field.Name, rows)
		}
	}
}

func TestAValueOutOfRangeNamesItsSettingAndChangesNothing(t *testing.T) {
	for name, typed := range map[string]string{
		"mode": "tag", "rounds": "100", "round": "999ms", "speed": "", "pigeons": "-1", "bots": "33",
		"level": "", "teams": "1", "max-players": "0", "locked": "maybe",
	} {
		s := DefaultSettings()

		err := s.SetValues(map[string]string{name: typed})

		if bad, ok := errors.AsType[*SettingError](err); !ok || bad.Setting != name || s != DefaultSettings() {
			t.Errorf("%s=%s: got %v", name, typed, err)
		}
	}
}

func TestAMenuOffersAnUnusualValueInItsPlace(t *testing.T) {
	choices := SettingNamed("round").Choices(&Settings{Round: 45 * time.Second})

	if choices[1].Typed != "30s" || choices[2].Typed != "45s" || choices[3].Typed != "1m" {
		t.Errorf("got %v", choices)
	}
}
