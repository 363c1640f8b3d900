package screen

import "maze/internal/message"

// Why the screen cannot take an answer or a key.
var (
	errNoAddress   = message.Errorf("type an address first")
	errNoPasscode  = message.Errorf("type the passcode first")
	errNoPath      = message.Errorf("type the name of a file first")
	errNoYesOrNo   = message.Errorf("type yes or no")
	errCodesDiffer = message.Errorf("the two codes differ; start again")
	errNoSuchPath  = message.Errorf("no file or folder begins like that")
	errNoTeams     = message.Errorf("the game has no teams")
	errNoResults   = message.Errorf("there are no results until a round has ended")
)
