package prefs

import (
	"os"
	"os/user"
	"strings"

	"maze/internal/text"
	"maze/session"
)

// accountName returns the login name, without a Windows or directory domain.
func accountName() string {
	name := os.Getenv("USER")
	if name == "" {
		if account, err := user.Current(); err == nil {
			name = account.Username
		}
	}
	name = name[strings.LastIndex(name, `\`)+1:]
	name, _, _ = strings.Cut(name, "@")
	return text.Clean(name, session.MaxName)
}
