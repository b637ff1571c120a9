//go:build unix

package slurm

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay/internal/testkit/testprogram"
	"github.com/inlay/inlay/puzzle"
)

const awkward = "-a 'b' \"c\" $(echo d) `echo e` %j \\ *\n#SBATCH f"

// A cluster is a run's folder, with stand-ins for the programs that its scripts call.
type cluster struct {
	*testing.T
	folder, bin string
}

func newCluster(t *testing.T, shards, tasks int) cluster {
	testprogram.Path(t, "bash")
	c := cluster{t, filepath.Join(t.TempDir(), awkward), t.TempDir()}
	t.Setenv("PATH", c.bin+":"+os.Getenv("PATH"))
	t.Setenv("INLAY", "")
	run := Run{Name: awkward, Program: filepath.Join(c.bin, awkward), Shards: shards, Tasks: tasks, WallTime: time.Hour, Options: []string{"--comment=" + awkward}}
	if err := run.Write(c.folder, &puzzle.Puzzle{Items: []puzzle.Item{{Name: "a"}}, Options: []puzzle.Option{{"a"}}}); err != nil {
		t.Fatal(err)
	}
	c.standIn("sbatch", `printf '%s\0' "$@" >>sbatch.args; echo '7;north'`)
	c.standIn("squeue", "")
	c.standIn("scontrol", `echo "$@" >>scontrol.args`)
	c.run(Submit, 0)
	return c
}

func (c cluster) standIn(name, script string) {
	if err := os.WriteFile(filepath.Join(c.bin, name), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
		c.Fatal(err)
	}
}

func (c cluster) run(script string, task int, args ...string) (exitCode int) {
	cmd := exec.Command(filepath.Join(c.folder, script), args...)
	if script != Submit {
		cmd.Dir = c.folder
	}
	cmd.Env = append(os.Environ(), "SLURM_ARRAY_JOB_ID=7", fmt.Sprint("SLURM_ARRAY_TASK_ID=", task))
	said, err := cmd.CombinedOutput()
	c.Logf("%s: %v\n%s", script, err, said)
	return cmd.ProcessState.ExitCode()
}

// take returns what a stand-in has recorded since the last call.
func (c cluster) take(name string) string {
	path := filepath.Join(c.folder, name)
	defer os.Remove(path)
	text, _ := os.ReadFile(path)
	return string(text)
}

func (c cluster) wantSubmitted(want ...string) {
	c.Helper()
	got := strings.Split(c.take("sbatch.args"), "\x00")
	for _, word := range want {
		if !slices.Contains(got, word) {
			c.Errorf("sbatch got %q, without %q", got, word)
		}
	}
}

func TestAwkwardNamesStayText(t *testing.T) {
	c := newCluster(t, 2, 2)
	c.wantSubmitted("--job-name="+awkward, "--comment="+awkward, "--chdir="+c.folder, "--output=/dev/null", "--array=0,1", "--dependency=afterany:7")
}

func TestDefaultsGiveWayToTheirRivals(t *testing.T) {
	c := newCluster(t, 1, 1)
	c.wantSubmitted("--mem=256M", "--mem=1G", "--cpus-per-task=0")
	for rival, usual := range map[string]string{
		"--mem-per-cpu=4G": "--mem=", "--mem-per-c 4G": "--mem=", "--mem-per-gpu=4G": "--mem=", "--cpus-per-gpu=2": "--cpus-per-task",
	} {
		code := c.run(Submit, 0, strings.Fields(rival)...)
		if got := c.take("sbatch.args"); code != 0 || strings.Contains(got, usual) {
			t.Errorf("with %s, the exit code is %d and sbatch got %q", rival, code, got)
		}
	}
	if code := c.run(Submit, 0, "--quiet"); code != 2 || c.take("sbatch.args") != "" {
		t.Errorf("--quiet gave the exit code %d, or was submitted", code)
	}
}

func TestASecondSubmissionAsksTheRightCluster(t *testing.T) {
	c := newCluster(t, 1, 1)
	c.wantSubmitted("--clusters=north")
	for squeue, want := range map[string]int{
		`[ "$1" != --clusters=north ] || printf 'CLUSTER: north\njob=7_0\n'`: 2,
		`echo 'CLUSTER: north'`: 0,
		`echo 'slurm_load_jobs error: Invalid job id specified' >&2; exit 1`: 0,
		`echo 'Unable to contact slurm controller' >&2; exit 1`:              4,
	} {
		c.standIn("squeue", squeue)
		if code := c.run(Submit, 0); code != want || (c.take("sbatch.args") != "") != (want == 0) {
			t.Errorf("%s: got the exit code %d, want %d and a submission only with 0", squeue, code, want)
		}
	}
}

func TestTasksShareOutTheShardsAndSkipWhatIsDone(t *testing.T) {
	c := newCluster(t, 7, 3)
	c.standIn(awkward, `echo "$4" >>counted; : >"$6"`)
	for _, task := range []int{0, 2, 0} {
		if code := c.run("count.sh", task); code != 0 {
			t.Errorf("task %d ended with %d", task, code)
		}
	}
	if got := c.take("counted"); got != "1/7\n4/7\n7/7\n3/7\n6/7\n" {
		t.Errorf("counted %q", got)
	}
	c.run(Submit, 0)
	c.wantSubmitted("--array=1")
}

// Bash 5.2 mishandles a signal that comes during one, too rarely for a run to show it.
func TestTheScriptThatTakesSignalsHasNoCommandSubstitution(t *testing.T) {
	script, err := scriptFiles.ReadFile("scripts/count.sh.tmpl")
	if err != nil || strings.Contains(string(script), "$(") {
		t.Errorf("count.sh has $( ), or is missing: %v", err)
	}
}

func TestWhenATaskRequeuesItself(t *testing.T) {
	const warned = `trap 'exit 3' TERM; kill -USR1 $PPID; while :; do sleep 0.01; done`
	const tries = 6
	for name, test := range map[string]struct {
		count, state string
		requeues     int
	}{
		"bad input":             {"exit 2", "RUNNING", 0},
		"a full disk":           {"exit 4", "RUNNING", 0},
		"out of memory":         {"exit 3", "RUNNING", 4},
		"killed":                {"kill -KILL $$", "RUNNING", 4},
		"cancelled":             {"kill -TERM $PPID; exit 3", "COMPLETING", 0},
		"near the time limit":   {"echo more >>work/1.checkpoint; " + warned, "RUNNING", tries},
		"never saving anything": {warned, "RUNNING", 4},
	} {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t, 1, 1)
			c.standIn(awkward, test.count)
			c.standIn("squeue", "echo "+test.state)
			for range tries {
				if c.run("count.sh", 0) == 0 {
					t.Error("an unfinished task succeeded")
				}
			}
			if got := c.take("scontrol.args"); got != strings.Repeat("requeue 7_0\n", test.requeues) {
				t.Errorf("scontrol got %q, want %d requeues", got, test.requeues)
			}
		})
	}
}
