package prefs

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"maze/internal/text"
	"maze/session/view"
)

// homeAt makes dir the home of an account called ann, on every system.
func homeAt(t *testing.T, dir string) {
	t.Helper()
	for _, variable := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(variable, dir)
	}
	t.Setenv("USER", "ann")
}

func homeWith(t *testing.T, content string) {
	t.Helper()
	homeAt(t, t.TempDir())
	path := settingsPath()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func wantName(t *testing.T, want string, warning error) {
	t.Helper()
	if got, err := Name(); got != want || !errors.Is(err, warning) {
		t.Errorf("Name() = %q, %v; want %q, %v", got, err, want, warning)
	}
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func TestNameIsTheAccountsAtFirst(t *testing.T) {
	for _, account := range []string{"ann", `SCHOOL\ann`, "ann@school.example"} {
		homeAt(t, t.TempDir())
		t.Setenv("USER", account)

		wantName(t, "ann", nil)
	}
}

func TestSharedAccountGivesNoName(t *testing.T) {
	homeAt(t, t.TempDir())
	t.Setenv("USER", `SCHOOL\Student`)

	wantName(t, "", nil)
}

func TestNameIsRemembered(t *testing.T) {
	homeAt(t, t.TempDir())

	if err := SaveName("小明\x1b"); err != nil {
		t.Fatal(err)
	}

	wantName(t, "小明", nil)
}

func TestFileIsForItsOwnerAlone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no file modes")
	}
	homeAt(t, t.TempDir())

	_ = SaveName("bob")

	if info, err := os.Stat(settingsPath()); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("got %v, %v", info, err)
	}
}

func TestDamagedFileGivesAWarningAndTheAccountsName(t *testing.T) {
	for _, content := range []string{"", `{"version":1,"na`, `{"name":"bob"}`, "\x00\x00\x00", "null"} {
		homeWith(t, content)

		wantName(t, "ann", errDamaged)
	}
}

func TestDamagedFileIsSetAsideBySaving(t *testing.T) {
	homeWith(t, "rubbish")

	_ = SaveName("bob")

	wantName(t, "bob", nil)
	wantFile(t, settingsPath()+".damaged-1", "rubbish")
}

func TestNewerFileIsLeftAlone(t *testing.T) {
	const newer = `{"name":{"first":"bob"},"version":2}`
	homeWith(t, newer)

	if err := SaveName("cy"); !errors.Is(err, errNewer) {
		t.Errorf("saving gave %v", err)
	}

	wantName(t, "ann", errNewer)
	wantFile(t, settingsPath(), newer)
}

func TestUnusableHomeOnlyStopsRemembering(t *testing.T) {
	for _, home := range []string{"", os.DevNull} {
		homeAt(t, home)

		if err := SaveName("bob"); err == nil {
			t.Errorf("home %q: saving claimed success", home)
		}

		wantName(t, "ann", nil)
	}
}

func FuzzSettings(f *testing.F) {
	for _, seed := range []string{`{"version":1,"name":"ann"}`, `{"version":2}`, `{"version":1,"name":"\u001b[2J\u202e"}`, "[", ""} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := decode(data)
		if s.Name != text.Clean(s.Name, view.MaxName) {
			t.Fatalf("unsafe name %q", s.Name)
		}
		if err != nil {
			return
		}
		saved, _ := json.Marshal(s)
		if again, err := decode(saved); again != s || err != nil {
			t.Fatalf("%+v came back as %+v, %v", s, again, err)
		}
	})
}
