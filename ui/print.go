package ui

import (
	"encoding/json"
	"io"
	"strings"

	"maze/ui/terminal/canvas"
)

// printTable aligns rows of equal length by the width that they take on screen.
// text/tabwriter counts code points, which Chinese and emoji put out of line.
func printTable(w io.Writer, rows [][]string) error {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], canvas.Width(cell))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		last := len(row) - 1
		for i, cell := range row[:last] {
			table.WriteString(canvas.Pad(cell, widths[i]+2))
		}
		table.WriteString(row[last] + "\n")
	}
	_, err := io.WriteString(w, table.String())
	return err
}

// printJSON prints a value as one line.
func printJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
