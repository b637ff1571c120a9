//go:build linux

package command_test

import (
	"crypto/rand"
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/inlay/inlay/internal/testkit/testprogram"
)

// A requeued job waits for cred_expire seconds, by default 120.
const slurmConf = `ClusterName=inlay
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort=%[2]d
SlurmdPort=%[3]d
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
SlurmUser=%[4]s
SlurmdUser=%[4]s
AuthType=auth/munge
AuthInfo=socket=%[1]s/munge.socket,cred_expire=10
StateSaveLocation=%[1]s/state
SlurmdSpoolDir=%[1]s/spool
SlurmctldPidFile=%[1]s/slurmctld.pid
SlurmdPidFile=%[1]s/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
ReturnToService=2
MessageTimeout=60
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 RealMemory=8000
PartitionName=main Nodes=localhost Default=YES State=UP
`

// startSlurm starts a private cluster of one node on the loopback address.
func startSlurm(t *testing.T) {
	if testing.Short() {
		t.Skip("starting Slurm takes too long for -short")
	}
	for _, program := range []string{"munged", "slurmctld", "slurmd", "sbatch"} {
		testprogram.Path(t, program)
	}
	me, err := user.Current()
	must(t, err)
	dir := t.TempDir()
	conf, key, socket := filepath.Join(dir, "slurm.conf"), filepath.Join(dir, "munge.key"), filepath.Join(dir, "munge.socket")
	ports := freePorts(t, 2)
	must(t, os.WriteFile(conf, fmt.Appendf(nil, slurmConf, dir, ports[0], ports[1], me.Username), 0o600))
	must(t, os.WriteFile(key, []byte(rand.Text()+rand.Text()), 0o600))
	t.Setenv("SLURM_CONF", conf)

	startDaemon(t, "munged", "-F", "-f", "--key-file="+key, "--socket="+socket, "--pid-file="+dir+"/munged.pid", "--seed-file="+dir+"/munged.seed")
	await(t, "munge's socket", func() bool { return exists(socket) })
	startDaemon(t, "slurmctld", "-D")
	startDaemon(t, "slurmd", "-D", "-N", "localhost")
	await(t, "an idle node", func() bool {
		state, _ := exec.Command("sinfo", "--noheader", "--format=%T").Output()
		return string(state) == "idle\n"
	})
	t.Cleanup(func() {
		printed(t, "scancel", "--partition=main")
		awaitEmptyQueue(t)
	})
}

func freePorts(t *testing.T, n int) (ports []int) {
	for range n {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		must(t, err)
		defer listener.Close()
		ports = append(ports, listener.Addr().(*net.TCPAddr).Port)
	}
	return ports
}

func startDaemon(t *testing.T, name string, args ...string) {
	var log strings.Builder
	cmd := exec.Command(name, args...)
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &log, &log, time.Second
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		if t.Failed() {
			t.Logf("%s:\n%s", name, &log)
		}
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func textOf(path string) string {
	text, _ := os.ReadFile(path)
	return string(text)
}

// printed runs a program that must succeed.
func printed(t *testing.T, name string, args ...string) string {
	t.Helper()
	text, err := exec.Command(name, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", name, args, err, text)
	}
	return string(text)
}

func await(t *testing.T, what string, ready func() bool) {
	t.Helper()
	for start := time.Now(); !ready(); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > 3*time.Minute {
			t.Fatal("gave up waiting for", what)
		}
	}
}

func awaitEmptyQueue(t *testing.T) {
	t.Helper()
	await(t, "an empty queue", func() bool {
		time.Sleep(300 * time.Millisecond)
		return printed(t, "squeue", "--noheader") == ""
	})
}

func TestSlurmCountSurvivesAKilledTask(t *testing.T) {
	startSlurm(t)
	t.Chdir(t.TempDir())
	const folder = "-a 'b' \"c\" $d `e` %a\n;f"
	in := func(name string) string { return "./" + folder + "/" + name }
	printed(t, "inlay", "slurm", "bedlam", "--shards=3", "--tasks=2", "--checkpoint-every=20ms", "--sbatch=--partition=main", "--sbatch=--mem-per-cpu=3G", "--output="+folder)
	printed(t, in("submit.sh"), "--time-min=30")

	process := regexp.MustCompile(`shard 1/3 is process (\d+)`)
	var started []string
	await(t, "a checkpoint", func() bool {
		started = process.FindStringSubmatch(textOf(in("logs/task-0.log")))
		return started != nil && exists(in("work/1.checkpoint"))
	})
	pid, err := strconv.Atoi(started[1])
	must(t, err)
	must(t, syscall.Kill(pid, syscall.SIGKILL))
	if said, err := exec.Command(in("submit.sh")).CombinedOutput(); err == nil || !strings.Contains(string(said), "still in the queue") {
		t.Errorf("a second submission gave %v: %s", err, said)
	}
	awaitEmptyQueue(t)

	if log := textOf(in("logs/task-0.log")); len(process.FindAllString(log, -1)) != 2 {
		t.Errorf("shard 1 did not run twice:\n%s", log)
	}
	if total := textOf(in("total.json")); !strings.Contains(total, `"total":"460464","distinct":"19186"`) {
		t.Errorf("total.json holds %q, and the merge said:\n%s", total, textOf(in("logs/merge.log")))
	}
}
