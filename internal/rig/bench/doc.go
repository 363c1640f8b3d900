// Bench measures the real binary on sealed LANs, beside BSD hunt, a bare quic-go
// host and a bare WebSocket broadcast. docs/performance.md shows its main rows,
// and -list describes them all, from methods.txt.
//
//	go run ./internal/rig/bench [-only REGEXP] [-skip REGEXP] [-list]
//
// The table goes to standard output, and progress to standard error. The status
// is 1 if a row falls short of its target or could not be measured.
package main
