package main

import (
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

//go:embed testdata
var testdata embed.FS

// A lab holds the programs and files of one run.
type lab struct {
	dir         string // for scratch files
	peers       string
	baselineCap time.Duration
	off         []string // the names of the techniques that Inlay does without
}

// setUp unpacks the puzzles and builds Inlay.
func (l *lab) setUp(ctx context.Context) error {
	if l.peers != "" {
		if _, err := os.ReadDir(l.peers); err != nil {
			return fmt.Errorf("-peers: %w", err)
		}
	}
	if err := os.CopyFS(l.dir, testdata); err != nil {
		return err
	}
	return buildInlay(ctx, l.dir)
}

const module = "github.com/inlay/inlay"

// buildInlay writes the command to a file, or into a folder, with some more settings of the environment.
func buildInlay(ctx context.Context, to string, env ...string) error {
	build := exec.CommandContext(ctx, "go", "build", "-o", to, module+"/cmd/inlay")
	build.Env = slices.Concat(os.Environ(), env, []string{"CGO_ENABLED=0"}) // as a release is built
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building Inlay: %w\n%s", err, output)
	}
	return nil
}

func (l *lab) puzzleFile(name string) string {
	return filepath.Join(l.dir, "testdata", name+".toml")
}

// load reads a puzzle file, with every default spelt out.
func load(file string) (*puzzle.Puzzle, error) {
	p, err := inlay.Load(file, inlay.LoadOptions{})
	if err != nil {
		return nil, err
	}
	return inlay.Validate(p)
}

// peer returns the path of a peer's program, if it is there.
func (l *lab) peer(program string) (path string, ok bool) {
	dir, err := filepath.Abs(l.peers)
	if l.peers == "" || err != nil {
		return "", false
	}
	path, err = exec.LookPath(filepath.Join(dir, program))
	return path, err == nil
}

// inlay returns a run of the command. GOMAXPROCS keeps its garbage collector to the same threads.
func (l *lab) inlay(threads int, args ...string) process {
	n := strconv.Itoa(threads)
	if l.off != nil && !slices.Contains(args, "--time") { // it may never finish
		args = append(args, "--time", l.baselineCap.String())
	}
	return process{
		path:    filepath.Join(l.dir, "inlay"),
		args:    append(args, "--json", "--threads", n),
		env:     []string{"GOMAXPROCS=" + n, search.OffVariable + "=" + strings.Join(l.off, " ")},
		mayStop: l.off != nil,
		read:    inlayFacts,
	}
}

func inlayFacts(stdout, _ string) (facts, error) {
	var answer struct {
		Status, Total, Distinct, Apart string
		Value, Bound                   json.Number
	}
	err := json.Unmarshal([]byte(stdout), &answer)
	return facts{"status": answer.Status, "total": answer.Total, "distinct": answer.Distinct, "apart": answer.Apart,
		"value": answer.Value.String(), "bound": answer.Bound.String()}, err
}
