//go:build unix

package command_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// startEndlessList starts a list of 258,584,046,368 solutions, and reads the first.
func startEndlessList(t *testing.T) (cmd *exec.Cmd, pipe io.Closer, lines *bufio.Scanner, stderr *strings.Builder) {
	cmd, stderr = exec.CommandContext(t.Context(), "inlay", "solve", "-", "--all", "--json"), new(strings.Builder)
	cmd.Stdin = strings.NewReader("board = '10x10'\n[[piece]]\nshape = '2x1'\ncount = 50")
	cmd.Stderr = stderr
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	if lines = bufio.NewScanner(stdout); !lines.Scan() {
		t.Fatal("no first solution:", cmd.Wait(), stderr)
	}
	return cmd, stdout, lines, stderr
}

func TestSignalEndsAListWithWhatItHas(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		cmd, _, lines, _ := startEndlessList(t)
		if err := cmd.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		listed, last := 0, ""
		for ; lines.Scan(); listed++ {
			last = lines.Text()
		}
		if want := fmt.Sprintf(`"status":"stopped","found":"%d"`, listed); !strings.Contains(last, want) {
			t.Errorf("%v: the last line is %s, want %s", signal, last, want)
		}
		if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitStopped {
			t.Errorf("%v: ended with %v", signal, err)
		}
	}
}

func TestClosedPipeEndsAListQuietly(t *testing.T) {
	cmd, pipe, _, stderr := startEndlessList(t)
	pipe.Close()
	if err := cmd.Wait(); err != nil || stderr.Len() > 0 {
		t.Errorf("ended with %v and %q", err, stderr)
	}
}
