// Package slurm lays out a folder from which a Slurm job array counts a puzzle in shards.
//
// Users' text reaches a script only as a quoted word. #SBATCH lines and output patterns, which have
// rules of their own, hold only numbers and fixed names within the folder.
package slurm

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"text/template"
	"time"

	"github.com/natefinch/atomic"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/convert"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/search/checkpoint"
	"github.com/inlay/inlay/puzzle"
)

const (
	// MostTasks is Slurm's default MaxArraySize, which allows the indices 0 to 1000.
	MostTasks = 1001
	// Submit is the script that starts the run.
	Submit = "submit.sh"

	// A task is warned this long before its time limit, and Slurm may be a minute early.
	warning       = time.Minute
	leastWallTime = 5 * time.Minute
	// markFile says which run a folder belongs to.
	markFile = "run.txt"
)

// A Run is a count on a cluster.
type Run struct {
	Name    string // of the jobs
	Program string // the path of inlay on the nodes
	Shards  int
	Tasks   int // at most Shards

	Threads         int
	Memory          int64
	Symmetry        string
	Apart           bool
	CheckpointEvery time.Duration

	WallTime time.Duration
	Options  []string // for sbatch
}

// reserved has the patterns of the options that would change what is submitted, or hide its id.
var reserved = []string{"--array", "-a*", "--wrap", "--quiet", "-Q"}

//go:embed scripts
var scriptFiles embed.FS

// Write makes the folder. If that holds the same count already, it renews the scripts and keeps the work.
func (r Run) Write(folder string, p *puzzle.Puzzle) error {
	if r.WallTime < leastWallTime {
		return words.Errorf("a wall time of %v leaves no time to count; use at least 5m", r.WallTime)
	}
	for _, option := range r.Options {
		if !strings.HasPrefix(option, "-") {
			return words.Errorf("%q is not an option of sbatch; write each as one word, such as --partition=long", option)
		}
		name, _, _ := strings.Cut(option, "=")
		for _, pattern := range reserved {
			if prefix, open := strings.CutSuffix(pattern, "*"); name == pattern || open && strings.HasPrefix(name, prefix) {
				return words.Errorf("the run cannot work with %q, since %s sets what is submitted and reads the job's id", option, Submit)
			}
		}
	}
	valid, err := gate.Pass(p)
	if err != nil {
		return err
	}
	kind := "json"
	if valid.Kind == model.Items {
		kind = "dlx"
	}
	var text bytes.Buffer
	if err := convert.Write(&text, p, kind); err != nil {
		return err
	}
	// Shards add up only if they agree on these.
	mark := fmt.Sprintf("puzzle %s\nshards %d\nsymmetry %s\nmemory %d\n", checkpoint.Digest(valid.Puzzle), r.Shards, r.Symmetry, r.Memory)
	if r.Apart {
		mark += "apart" + checkpoint.DigestGroups(valid.Puzzle) + "\n"
	}
	if err := claim(folder, mark); err != nil {
		return err
	}
	if err := replace(filepath.Join(folder, "puzzle."+kind), &text, 0o644); err != nil {
		return err
	}
	return r.writeScripts(folder, "puzzle."+kind)
}

// claim marks a new or empty folder, and refuses any other that lacks the same mark.
func claim(folder, mark string) error {
	path := filepath.Join(folder, markFile)
	found, unmarked := os.ReadFile(path)
	entries, err := os.ReadDir(folder)
	switch {
	case string(found) == mark:
		return nil
	case unmarked == nil:
		return &puzzle.Error{File: folder, Message: "the folder holds a run with another puzzle, --shards, --symmetry, --apart or --memory", Suggestion: "name a new folder"}
	case len(entries) > 0:
		return &puzzle.Error{File: folder, Message: "the folder holds other files", Suggestion: "name a new folder"}
	case errors.Is(err, fs.ErrNotExist):
		err = os.MkdirAll(folder, 0o777)
	}
	if err != nil {
		return err
	}
	return replace(path, bytes.NewBufferString(mark), 0o644)
}

func (r Run) writeScripts(folder, puzzleFile string) error {
	scripts, err := template.New("").Funcs(template.FuncMap{"quote": Quote}).ParseFS(scriptFiles, "scripts/*")
	if err != nil {
		return err
	}
	values := struct {
		Run
		Puzzle                             string
		Reserved                           []string
		Minutes, WarningSeconds, Mebibytes int64
	}{
		Run:            r,
		Puzzle:         puzzleFile,
		Reserved:       reserved,
		Minutes:        int64((r.WallTime-1)/time.Minute) + 1,
		WarningSeconds: int64(warning / time.Second),
		Mebibytes:      r.Memory>>20*5/4 + 256, // Memory bounds the search, not the process
	}
	for _, name := range []string{"count.sh", "merge.sh", Submit} {
		var text bytes.Buffer
		if err := scripts.ExecuteTemplate(&text, name+".tmpl", values); err != nil {
			return err
		}
		if err := replace(filepath.Join(folder, name), &text, 0o755); err != nil {
			return err
		}
	}
	return nil
}

// replace writes a file in one step, since tasks may be reading it.
func replace(path string, text *bytes.Buffer, mode fs.FileMode) error {
	if err := atomic.WriteFile(path, text); err != nil {
		return err
	}
	return os.Chmod(path, mode)
}

// Quote makes text one word of a shell.
func Quote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
