//go:build unix

package command_test

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestServeHoldsItsPortUntilInterrupted(t *testing.T) {
	cmd, stderr := exec.CommandContext(t.Context(), "inlay", "serve", "--addr", ":0"), new(strings.Builder)
	cmd.Stderr = stderr
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	_, address, _ := strings.Cut(strings.TrimSuffix(line, "/\n"), "http://")
	if !strings.HasPrefix(address, "127.0.0.1:") {
		t.Fatalf("it printed %q", line)
	}
	for wrong, want := range map[string]string{address: "already in use; choose another", "8080": "is not HOST:PORT", "localhost:99999": "is not HOST:PORT"} {
		if said, err := exec.CommandContext(t.Context(), "inlay", "serve", "--addr", wrong).CombinedOutput(); err == nil || !strings.Contains(string(said), want) {
			t.Errorf("--addr %s: %s", wrong, said)
		}
	}
	response, err := http.Post("http://"+address+"/api/search", "application/json",
		strings.NewReader(`{"verb": "count", "text": "board = '10x10'\nsets = ['pentominoes']\n[[piece]]\nshape = '#'\ncount = 40"}`))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if stream, _ := io.ReadAll(response.Body); response.StatusCode != http.StatusOK || !strings.Contains(string(stream), `{"search":`) {
		t.Errorf("the search gave %s", stream)
	}
	if err := cmd.Wait(); err != nil || stderr.Len() > 0 {
		t.Errorf("ended with %v and %q", err, stderr)
	}
}
