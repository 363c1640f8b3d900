// Bench measures the real binary on sealed LANs, beside BSD hunt and a bare
// quic-go host, and prints the table of docs/performance.md as Markdown.
//
//	go run ./internal/bench [-only REGEXP] [-list]
//
// The table goes to standard output, and progress to standard error. The status
// is 1 if a row falls short of its target or could not be measured.
package main
