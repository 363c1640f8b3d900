package prefs

import (
	"os"
	"os/user"
	"slices"
	"strings"

	"maze/internal/text"
	"maze/session/view"
)

// sharedAccounts are those that a whole lab logs in to, and so name nobody.
var sharedAccounts = []string{
	"student", "students", "pupil", "user", "guest", "learner",
	"schueler", "schüler", "eleve", "élève", "alumno", "aluno", "leerling", "elev",
}

// accountName returns the login name, without a Windows or directory domain. For
// a shared account it returns "", which leaves the name to the host.
func accountName() string {
	name := os.Getenv("USER")
	if name == "" {
		if account, err := user.Current(); err == nil {
			name = account.Username
		}
	}
	name = name[strings.LastIndex(name, `\`)+1:]
	name, _, _ = strings.Cut(name, "@")
	name = text.Clean(name, view.MaxName)
	if slices.Contains(sharedAccounts, strings.ToLower(name)) {
		return ""
	}
	return name
}
