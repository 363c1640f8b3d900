//go:build unix

package entry

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"maze/internal/gradebook/classlist"
)

const (
	plays  = "while read -r line; do echo left; done\n"
	helper = "turn() { echo up; }\n"
)

type tree map[string]string

func (files tree) zipped() string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, text := range files {
		w, _ := archive.Create(name)
		_, _ = w.Write([]byte(text))
	}
	_ = archive.Close()
	return packed.String()
}

func gather(t *testing.T, files tree, player string) *Field {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	field, err := Gather([]string{player})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(field.Close)
	return field
}

// summary has each entry's name, the end of its file's, and how many files it is given.
func summary(f *Field) string {
	var all []string
	for _, e := range f.Entries {
		all = append(all, fmt.Sprintf("%s:%s:%d", e.Name, filepath.Base(e.File), len(e.Command.Sandbox.Files)))
	}
	return strings.Join(all, " | ")
}

func TestDownloadGivesEachPupilOnceWithTheirLatestWork(t *testing.T) {
	for platform, c := range map[string]struct {
		files tree
		want  string
	}{
		"Teams": {tree{
			"Submitted files/Zoe Park/Maze/Version 9/main.sh": plays, "Submitted files/Zoe Park/Maze/Version 10/new.sh": plays,
			"Submitted files/Al Roy/Hello/Version 3/main.sh": "read -r name", "Submitted files/Al Roy/Maze/Version 1/go.sh": plays,
			"Working files/Al Roy/Maze/draft.sh": plays,
		}, "Al Roy:go.sh:1 | Zoe Park:new.sh:1"},
		"Canvas": {tree{
			"parkzoe_LATE_411_9001_main-1.sh": "source turns.sh\n" + plays, "parkzoe_LATE_411_9002_turns.sh": helper, "royal_412_9003_a.zip": tree{"x/b.sh": plays}.zipped(),
		}, "parkzoe:parkzoe_LATE_411_9001_main-1.sh:2 | royal:b.sh:1"},
		"Moodle": {tree{
			"Zoe Park_71_assignsubmission_file_/a.sh": plays, "Zoe Park_71_assignsubmission_onlinetext_/onlinetext.html": "hi", "Al Roy_72_assignsubmission_file_b.sh": plays,
		}, "Al Roy:Al Roy_72_assignsubmission_file_b.sh:1 | Zoe Park:a.sh:2"},
		"Blackboard": {tree{
			"U_4_z_park_attempt_2026-10-05-09-00-00_main.sh": plays, "U_4_z_park_attempt_2026-10-06-08-00-00_b.sh": plays,
			"U_4_z_park_attempt_2026-10-06-08-00-00.txt": "receipt", "U_4_aroy_attempt_2026-10-05-09-00-00_c.sh": plays,
		}, "aroy:U_4_aroy_attempt_2026-10-05-09-00-00_c.sh:1 | z_park:U_4_z_park_attempt_2026-10-06-08-00-00_b.sh:1"},
		"Brightspace": {tree{
			"41-900 - Zoe Park-Lee - Oct 5, 2026 911 AM/main.sh": plays, "41-900 - Zoe Park-Lee - Oct 5, 2026 105 PM/b.sh": plays,
			"42-900 - Al Roy - Sep 30, 2026 1105 AM - old.sh": plays, "42-900 - Al Roy - Oct 1, 2026 905 AM - c.sh": plays, "index.html": "list",
		}, "Al Roy:42-900 - Al Roy - Oct 1, 2026 905 AM - c.sh:1 | Zoe Park-Lee:b.sh:1"},
		"a folder in a folder": {tree{"Maze/bot.sh": plays, "Maze/bot(1).sh": plays}, "bot(1):bot(1).sh:1 | bot:bot.sh:1"},
	} {
		unpacked := tree{"class.zip": c.files.zipped(), "downloads/class.zip": c.files.zipped()}
		for name, text := range c.files {
			unpacked["class/"+name] = text
		}
		for _, player := range []string{"class", "class.zip", "downloads"} {
			t.Run(platform+" as "+player, func(t *testing.T) {
				if got := summary(gather(t, unpacked, player)); got != c.want {
					t.Errorf("got %s", got)
				}
			})
		}
	}
}

func TestClassOfOnePupilIsNotTakenForAWrapper(t *testing.T) {
	field := gather(t, tree{"c/Al Roy/Maze/Version 1/a.sh": plays, "c/Al Roy/Maze/Version 2/b.sh": plays}, "c")

	if got := summary(field); got != "Al Roy:b.sh:1" {
		t.Errorf("got %s", got)
	}
}

func TestProgramAmongOthersIsGivenItsHelpersButNoRival(t *testing.T) {
	field := gather(t, tree{"ann.sh": "source turns.sh\nsource bob.sh\ncat marks.csv\n" + plays, "turns.sh": helper, "bob.sh": plays, "marks.csv": "x"}, "ann.sh")

	if files := field.Entries[0].Command.Sandbox.Files; len(files) != 2 || filepath.Base(files[1]) != "turns.sh" {
		t.Errorf("it is given %v", files)
	}
}

func TestProgramThatReadsThroughAModuleIsNoFunction(t *testing.T) {
	field := gather(t, tree{"c/main.py": "import loop\ndef move(s): pass\nloop.run(move)", "c/loop.py": "import sys\ndef run(f): sys.stdin.read()", "c/z/a.txt": ""}, "ann=c")

	if len(field.Entries) == 0 {
		t.Skip("it needs Python")
	}
	if e := field.Entries[0]; e.Command.Function || filepath.Base(e.File) != "main.py" {
		t.Errorf("%s is run as a function: %v", e.File, e.Command.Function)
	}
}

func TestZipCannotWriteOutsideItsFolder(t *testing.T) {
	field := gather(t, tree{"ann.zip": tree{"../../out.sh": plays, `..\out.sh`: plays, "a.sh": plays}.zipped()}, "ann.zip")

	if outside, _ := filepath.Glob(field.scratch + "/out.sh"); summary(field) != "ann:a.sh:1" || outside != nil {
		t.Errorf("got %s and %v", summary(field), outside)
	}
}

func TestZipThatHoldsTooMuchIsRefusedUnread(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	_, _ = archive.CreateRaw(&zip.FileHeader{Name: "a.sh", Method: zip.Deflate, UncompressedSize64: MaxUnpacked + 1})
	_ = archive.Close()

	field := gather(t, tree{"ann.zip": packed.String()}, "ann.zip")

	if !slices.Equal(field.Skipped, []Skip{{Path: "ann.zip", Reason: TooLarge}}) {
		t.Errorf("skipped %v", field.Skipped)
	}
}

func TestIdenticalProgramsAreFoundWhateverTheirLineEnds(t *testing.T) {
	field := gather(t, tree{"c/a.sh": plays, "c/b.sh": plays + "exit", "c/c/main.sh": "\r\n" + strings.ReplaceAll(plays, "\n", " \r\n")}, "c")

	if got := fmt.Sprint(field.Identical()); got != "[[a c]]" {
		t.Errorf("got %s", got)
	}
}

func TestProgramIsNamedAfterItsPupilOnlyWhereThatIsSure(t *testing.T) {
	class := []classlist.Pupil{{Name: "Zoë Park"}, {Name: "Al O'Roy"}, {Name: "Ann Lee"}, {Name: "Ann Wu"}, {Name: "Cy Day", ID: "s1042"}}
	for work, want := range map[string]string{
		"parkzoe": "Zoë Park", "Park, Zoe": "Zoë Park", "aoroy": "Al O'Roy", "bot - Ann Lee": "Ann Lee", "S1042": "Cy Day", "zoe_bot": "Zoë Park",
		"ann": "ann", "Zoe Jones": "Zoe Jones",
	} {
		field := Field{Entries: []Entry{{Name: work}}}

		_, unlisted := field.NameAfter(class)

		if got := field.Entries[0].Name; got != want || (unlisted != nil) != (want == work) {
			t.Errorf("%s became %s; unlisted: %v", work, got, unlisted)
		}
	}
}

func FuzzUploadName(f *testing.F) {
	f.Add("a_123_456_b-1.py")
	f.Add("1-2 - A - Oct 5, 2026 911 AM - b.py")
	f.Add("A_b_attempt_2026-10-05-09-00-00_..")
	f.Fuzz(func(t *testing.T, name string) {
		if _, _, pupils := uploadsAmong([]string{name}, nil); len(pupils) > 0 && !strings.Contains(name, pupils[0][0].pupil) {
			t.Errorf("%q is given to %q", name, pupils[0][0].pupil)
		}
	})
}
