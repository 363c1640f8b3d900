package maps_test

import (
	"fmt"
	"log"
	"strings"

	"maze/maps"
)

func Example() {
	const drawing = `
		My maze

		+--+--+--+
		|S    |  |
		+--+  +  +
		|        |
		+--+--+--+`

	m, report, err := maps.Read(strings.NewReader(drawing), maps.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s, %dx%d\n%s", report.Format, m.Width(), m.Height(), m)

	at := m.Cell(0)
	for m.Open(at.Next(maps.Right)) {
		at = at.Next(maps.Right)
	}
	fmt.Println("a runner heading right stops at", at)
	// Output:
	// posts, 7x5
	// #######
	// #...#.#
	// ###.#.#
	// #.....#
	// #######
	// a runner heading right stops at {3 1}
}

func ExampleDecode() {
	sent, err := maps.Random(30, 7).MarshalBinary()
	if err != nil {
		log.Fatal(err)
	}

	m, err := maps.Decode(sent)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Width(), m.Height())
	// Output: 57 21
}
