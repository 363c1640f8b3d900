package process

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"testing"
	"time"
)

// roleVariable has this executable stand in for a program, or for the child that it starts at once.
const roleVariable = "MAZE_PROCESS_ROLE"

func TestMain(m *testing.M) {
	switch os.Getenv(roleVariable) {
	case "program":
		child := exec.Command(os.Args[0])
		child.Env, child.Stdout = append(child.Environ(), roleVariable+"=child"), os.Stdout
		_ = child.Run() // the test reads what it prints
	case "child":
		fmt.Println("started")
		time.Sleep(20 * time.Second)
		fmt.Println("outlived its program")
	default:
		m.Run()
	}
}

func TestChildThatIsStartedAtOnceEndsWithItsProgram(t *testing.T) {
	self, errSelf := os.Executable()
	output, stdout, err := os.Pipe()
	if err != nil || errSelf != nil {
		t.Fatal(err, errSelf)
	}
	tree, err := Start(Spec{Path: self, Env: []string{roleVariable + "=program"}, Stdin: os.Stdin, Stdout: stdout})
	_ = stdout.Close() // the program has its own copy
	if err != nil {
		t.Fatal(err)
	}
	printed := bufio.NewReader(output)
	first, _ := printed.ReadString('\n')

	_ = tree.Stop() // it is killed

	if rest, _ := io.ReadAll(printed); first != "started\n" || len(rest) > 0 {
		t.Errorf("the child printed %q, and then %q", first, rest)
	}
}
