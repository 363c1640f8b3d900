package ui

import (
	"strings"

	"github.com/spf13/cobra"

	"maze/session/view"
)

// wordsAnnotation lists, on a flag, all that it can be given. The help adds them to its usage.
const wordsAnnotation = "words"

// addSetting adds the flag for one of view.AllSettings, whose default is what s holds.
func addSetting(cmd *cobra.Command, s *view.Settings, setting *view.Setting) {
	flag := cmd.Flags().VarPF(settingFlag{setting, s}, setting.Name, "", string(setting.Usage))
	if setting.IsSwitch() {
		flag.NoOptDefVal = "true"
	}
	if words := setting.Words(); words != nil {
		flag.Annotations = map[string][]string{wordsAnnotation: {strings.Join(words, ", ")}}
		complete(cmd, setting.Name, oneOf(words...))
	}
}

// A settingFlag is a pflag.Value.
type settingFlag struct {
	setting  *view.Setting
	settings *view.Settings
}

func (f settingFlag) String() string         { return f.setting.Choice(f.setting.Of(f.settings)).Typed }
func (f settingFlag) Set(typed string) error { return f.setting.Parse(f.settings, typed) }

func (f settingFlag) Type() string {
	if f.setting.IsSwitch() {
		return "bool"
	}
	return "word"
}
