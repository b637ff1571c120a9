//go:build unix

package command_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

const longPuzzles = "../../internal/search/checkpoint/testdata/"

// signalWhen runs inlay, and signals it once ready says so, unless it ends first.
func signalWhen(t *testing.T, ready func() bool, signal os.Signal, env string, args ...string) (stdout string, code int) {
	cmd, out, ended := exec.CommandContext(t.Context(), "inlay", args...), new(strings.Builder), make(chan error, 1)
	cmd.Stdout, cmd.Stderr, cmd.Env = out, out, append(os.Environ(), "GODEBUG="+env)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() { ended <- cmd.Wait() }()
	for len(ended) == 0 && !ready() {
		time.Sleep(time.Millisecond)
	}
	_ = cmd.Process.Signal(signal) // it may have ended
	<-ended
	return out.String(), cmd.ProcessState.ExitCode()
}

func never() bool { return false }

func bytesIn(path string) []byte {
	data, _ := os.ReadFile(path) // nothing, before the first save
	return data
}

func holds(path, text string) func() bool {
	return func() bool { return bytes.Contains(bytesIn(path), []byte(text)) }
}

func TestACountThatIsKilledAgainAndAgainEndsRight(t *testing.T) {
	for name, little := range map[string]string{"pentominoes.toml": "400KiB", "ranges.toml": "60KiB", "jigsaw.toml": "1MiB", "queens.dlx": "100KiB"} {
		rng := rand.New(rand.NewPCG(1, 2))
		want, _ := signalWhen(t, never, os.Kill, "", "count", longPuzzles+name)
		folder := t.TempDir()
		path, got, code, kills := filepath.Join(folder, "checkpoint"), "", -1, -1
		for ; code == -1; kills++ {
			before := bytesIn(path)
			saved := func() bool {
				changed := !bytes.Equal(bytesIn(path), before)
				if changed {
					time.Sleep(time.Duration(rng.IntN(3+kills*kills)) * time.Millisecond)
				}
				return changed
			}
			got, code = signalWhen(t, saved, os.Kill, []string{"", "cpu.avx2=off", "cpu.all=off"}[rng.IntN(3)], "count", longPuzzles+name,
				"--checkpoint", path, "--checkpoint-every", "2ms", "--threads", fmt.Sprint(1+rng.IntN(3)), "--memory", []string{"2GiB", little}[rng.IntN(2)])
		}
		if t.Logf("%s: %d kills", name, kills); code != 0 || !strings.HasSuffix(got, want) {
			t.Errorf("%s: exit code %d and %q, want %q", name, code, got, want)
		}
		if files, _ := os.ReadDir(folder); len(files) != 1 {
			t.Errorf("%s: the folder holds %v", name, files)
		}
	}
}

func TestSignalSavesACount(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		path := filepath.Join(t.TempDir(), "checkpoint")
		out, code := signalWhen(t, holds(path, "total"), signal, "", "count", "tetris-cube", "--threads", "1", "--json", "--checkpoint", path, "--checkpoint-every", "1h")
		found := regexp.MustCompile(`"found":("\d+")`).FindStringSubmatch(out)
		if code != exitStopped || found == nil || !holds(path, `"total":`+found[1])() {
			t.Errorf("%v: exit code %d and %s, with %.300s", signal, code, out, bytesIn(path))
		}
	}
}

func TestAKilledOptimiserKeepsItsAnswer(t *testing.T) {
	path := filepath.Join(t.TempDir(), "checkpoint")
	args := []string{"solve", longPuzzles + "best.toml", "--threads", "1", "--json", "--checkpoint", path, "--checkpoint-every", "5ms", "--time"}
	signalWhen(t, holds(path, "placements"), os.Kill, "", append(args, "1h")...)
	value := func(text string) (n int) {
		_, rest, _ := strings.Cut(text, `"value":`)
		if _, err := fmt.Sscanf(rest, "%d", &n); err != nil {
			t.Fatalf("no value in %.300s", text)
		}
		return n
	}
	saved := value(string(bytesIn(path)))
	if out, _ := signalWhen(t, never, os.Kill, "", append(args, "1ns")...); value(out) < saved {
		t.Errorf("the value fell from %d to %d", saved, value(out))
	}
}

func TestAFullDiskKeepsTheLastCheckpoint(t *testing.T) {
	good, folder := bytesIn(longPuzzles+"v1/queens.dlx.checkpoint"), t.TempDir()
	path := filepath.Join(folder, "checkpoint")
	if err := os.WriteFile(path, good, 0o666); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("sh", "-c", `ulimit -f 0 && exec inlay "$@"`, "sh", "count", longPuzzles+"queens.dlx", "--checkpoint", path)
	out, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != exitFailure || !strings.Contains(string(out), "cannot write "+path) {
		t.Errorf("%v: %s", cmd.ProcessState, out)
	}
	if files, _ := os.ReadDir(folder); len(files) != 1 || !bytes.Equal(bytesIn(path), good) {
		t.Errorf("the checkpoint has changed, or the folder holds more: %v", files)
	}
}
