package words

import "golang.org/x/sys/windows"

// displayLanguages are those of Windows' menus. Its locale is the format of dates and numbers, which may differ.
func displayLanguages() ([]string, error) {
	return windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
}
