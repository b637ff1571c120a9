package command_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestTimeEndsAReadingThatNeverDoes(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "inlay", "count", "-", "--time", "1ms", "--json")
	if _, err := cmd.StdinPipe(); err != nil {
		t.Fatal(err)
	}
	out, err := cmd.Output()
	if cmd.ProcessState.ExitCode() != exitStopped || !strings.Contains(string(out), `"status":"stopped"`) {
		t.Errorf("ended with %v and %s", err, out)
	}
}

func TestAnswerOfEndlessPlacementsIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "answer.json")
	if err := os.WriteFile(path, []byte(`{"status": "solved", "placements": [`+strings.Repeat("{},", 2<<20)+"{}]}"), 0o666); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), "inlay", "check", "soma", path)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != exitBadInput || !strings.Contains(string(out), "limit of 1049008 lists and objects") {
		t.Errorf("ended with %v and %s", err, out)
	}
}
