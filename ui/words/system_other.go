//go:build !windows

package words

import golocale "github.com/jeandeaual/go-locale"

func displayLanguages() ([]string, error) { return golocale.GetLocales() }
