// Package phrase holds the sentences about a game that the terminal, the page and the commands share.
package phrase
