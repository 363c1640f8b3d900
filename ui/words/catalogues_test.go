package words

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/rivo/uniseg"

	"maze/internal/madeup"
)

// read returns the forms of each message in a language's file.
func read(t *testing.T, code string) map[string]Forms {
	t.Helper()
	data, err := files.ReadFile("languages/" + code + ".json")
	var raw map[string]json.RawMessage
	if err != nil || json.Unmarshal(data, &raw) != nil {
		t.Fatalf("cannot read %s: %v, %v", code, err, json.Unmarshal(data, &raw))
	}
	all := map[string]Forms{}
	for key, value := range raw {
		var forms Forms
		var only string
		if json.Unmarshal(value, &only) == nil {
			forms = Forms{"other": only}
		} else if err := json.Unmarshal(value, &forms); err != nil {
			t.Fatalf("%s: %v", key, err)
		}
		all[key] = forms
	}
	return all
}

// inEveryTranslation runs a test on each message, beside its English.
func inEveryTranslation(t *testing.T, test func(t *testing.T, l Language, key string, english, forms Forms)) {
	english := read(t, englishCode)
	for _, l := range All()[1:] {
		t.Run(l.Code(), func(t *testing.T) {
			own := read(t, l.Code())
			for _, key := range slices.Sorted(maps.Keys(own)) {
				test(t, l, key, english[key], own[key])
			}
		})
	}
}

func TestEveryLanguageHasEveryMessageAndNoOther(t *testing.T) {
	english := read(t, englishCode)
	for _, l := range All()[1:] {
		t.Run(l.Code(), func(t *testing.T) {
			own := read(t, l.Code())
			for key := range english {
				if own[key]["other"] == "" {
					t.Errorf("it lacks %q", key)
				}
			}
			for key := range own {
				if english[key] == nil {
					t.Errorf("nothing uses %q", key)
				}
			}
		})
	}
}

var placeholder = regexp.MustCompile(`%%|%([\d.]*)(?:\[(\d+)\])?(.?)|\{\w+\}|--[a-z][a-z-]*[a-z]`)

// placeholders returns each verb with the number of its argument, each field and each flag.
func placeholders(format string) (all []string) {
	argument := 0
	for _, found := range placeholder.FindAllStringSubmatch(format, -1) {
		switch index, err := strconv.Atoi(found[2]); {
		case found[0] == "%%":
		case found[0][0] != '%':
			all = append(all, found[0])
		default:
			if argument++; err == nil {
				argument = index
			}
			all = append(all, strconv.Itoa(argument)+":%"+found[1]+found[3])
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(all)))
}

func TestTranslationsKeepTheirPlaceholdersAndFlags(t *testing.T) {
	inEveryTranslation(t, func(t *testing.T, _ Language, key string, english, forms Forms) {
		for _, form := range forms {
			plain := strings.NewReplacer()
			if !strings.Contains(strings.ReplaceAll(key, "% ", ""), "%") { // it is not a format
				plain = strings.NewReplacer("%", "")
			}
			got, want := placeholders(plain.Replace(form)), placeholders(plain.Replace(english["other"]))
			if !slices.Equal(got, want) || strings.Count(form, "`") != strings.Count(english["other"], "`") {
				t.Errorf("%q has %v, and %q has %v", form, got, english["other"], want)
			}
		}
	})
}

func TestPluralsHaveEveryFormThatTheirLanguageNeeds(t *testing.T) {
	inEveryTranslation(t, func(t *testing.T, l Language, key string, english, forms Forms) {
		if len(english) == 1 && len(forms) > 1 {
			t.Errorf("%q has plural forms, but no count", key)
		}
		for count := 0; count <= 112 && len(english) > 1; count++ {
			config := i18n.LocalizeConfig{MessageID: key, PluralCount: count, TemplateParser: template.IdentityParser{}}
			if _, err := l.source.load().localizer.Localize(&config); err != nil {
				t.Error(err)
				break
			}
		}
	})
}

func TestMessagesKeepToTheColumnsThatTheirNotesGive(t *testing.T) {
	limit := regexp.MustCompile(`^\[[^\]]*?(\d+) columns\]`)
	inEveryTranslation(t, func(t *testing.T, _ Language, key string, _, forms Forms) {
		if found := limit.FindStringSubmatch(key); found != nil {
			if most, _ := strconv.Atoi(found[1]); uniseg.StringWidth(forms["other"]) > most {
				t.Errorf("%q is too wide for %q", forms["other"], key)
			}
		}
	})
}

func TestMadeUpNamesStayDistinctAndShort(t *testing.T) {
	for _, l := range All() {
		seen := map[string]bool{}
		for n := range madeup.Count {
			name := l.Player(madeup.Name(n))
			if seen[name] || uniseg.StringWidth(name) > 18 {
				t.Errorf("%s has %q twice, or in over 18 columns", l.Code(), name)
			}
			seen[name] = true
		}
	}
}
