// Package command_test runs the built command as its users do.
package command_test

import (
	"errors"
	"log"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// The exit codes that these tests look for.
const exitBadInput, exitStopped, exitFailure = 2, 3, 4

// TestMain builds the command, and puts it first on the PATH.
func TestMain(m *testing.M) {
	bin, err := os.MkdirTemp("", "inlay-bin")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(bin)
	if output, err := exec.Command("go", "build", "-C", "../..", "-o", bin, "./cmd/inlay").CombinedOutput(); err != nil {
		log.Panicf("%v: %s", err, output)
	}
	if err := os.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH")); err != nil {
		log.Panic(err)
	}
	m.Run()
}

func TestTranscripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "same-mode": sameMode, "photograph": photograph,
			"pieces": pieces, "sheet": sheet},
	})
}

// exits runs "exits CODE PROGRAM ARG...", which must end with that exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// sameMode runs "same-mode FILE FILE", whose permissions must be equal.
func sameMode(ts *testscript.TestScript, _ bool, args []string) {
	mode := func(name string) os.FileMode {
		info, err := os.Stat(ts.MkAbs(name))
		ts.Check(err)
		return info.Mode()
	}
	if one, other := mode(args[0]), mode(args[1]); one != other {
		ts.Fatalf("the modes are %v and %v", one, other)
	}
}
