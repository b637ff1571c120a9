// Package checkpoint keeps the state of a long run in a file, so that the run survives a crash.
package checkpoint

import (
	"bufio"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"

	"github.com/inlay/inlay/internal/base/atomicfile"
	"github.com/inlay/inlay/puzzle"
)

const (
	version = 1
	// heading is the first line. The rest is one JSON object, and the digest is its SHA-256.
	heading = "inlay checkpoint %d %x\n"
)

// A File is a run's checkpoint. A nil File keeps nothing.
type File struct {
	Every time.Duration

	path   string
	opened time.Time
	run    runName
	// saved is what the file held when it was opened.
	saved content
	// heading is the first line that it has now.
	heading string
}

// A runName tells one run from another.
type runName struct {
	Puzzle string `json:"puzzle"`
	Shard  string `json:"shard,omitempty"`
	// Apart is for a count that takes apart. It has what decides the findings besides the puzzle.
	Apart string `json:"apart,omitempty"`
}

type content struct {
	runName
	Count *storedCount   `json:"count,omitempty"`
	Best  *puzzle.Answer `json:"best,omitempty"`
}

// Open reads a run's checkpoint, if there is one yet. It refuses a file that is not this run's, and
// leaves it as it is.
func Open(path string, every time.Duration, p *puzzle.Puzzle, shard puzzle.Shard) (*File, error) {
	return open(path, every, runName{Puzzle: Digest(p)}, shard)
}

// OpenApart is Open for a count that takes apart the solutions which merge leaves distinct.
func OpenApart(path string, every time.Duration, p *puzzle.Puzzle, shard puzzle.Shard, merge puzzle.Turn) (*File, error) {
	return open(path, every, runName{Puzzle: Digest(p), Apart: string(merge) + DigestGroups(p)}, shard)
}

func open(path string, every time.Duration, run runName, shard puzzle.Shard) (*File, error) {
	f := &File{Every: every, path: path, opened: time.Now(), run: run}
	if shard.Of > 0 {
		f.run.Shard = fmt.Sprintf("%d/%d", shard.Number, shard.Of)
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		atomicfile.Sweep(path)
		return f, nil
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, f.refuse("is a folder")
	case !info.Mode().IsRegular():
		return nil, f.refuse("is not an ordinary file")
	case info.Size() == 0:
		return nil, f.refuse("is empty")
	}
	err = f.read()
	switch {
	case err != nil:
		return nil, err
	case f.saved.Puzzle != f.run.Puzzle:
		return nil, f.refuse("was made for another puzzle")
	case f.saved.Shard != f.run.Shard:
		return nil, f.refuse("was made for %s, and this run is %s", f.saved.part(), f.run.part())
	case f.saved.Apart == "" && f.run.Apart != "":
		return nil, f.refuse("was made by a run that takes nothing apart")
	case f.saved.Apart != "" && f.run.Apart == "":
		return nil, f.refuse("was made by a run that takes assemblies apart, and this one does not")
	case f.saved.Apart != f.run.Apart:
		return nil, f.refuse("was made with another symmetry, or other groups of pieces")
	}
	atomicfile.Sweep(path)
	return f, nil
}

// read holds none of the file in memory until its checksum is known to be right.
func (f *File) read() error {
	file, err := os.Open(f.path)
	if err != nil {
		return err
	}
	defer file.Close()
	text := bufio.NewReader(file)
	line, _ := text.ReadSlice('\n') // a line that is cut short is no heading
	f.heading = string(line)
	var written int
	_, err = fmt.Sscanf(f.heading, heading, &written, new([]byte))
	if written > version {
		return f.refuse("has version %d, and this release reads version %d", written, version)
	}
	if err != nil {
		return f.refuse("is damaged, or is no checkpoint: it lacks the first line of one")
	}
	hash := sha256.New()
	size, err := io.Copy(hash, text)
	if err != nil {
		return err
	}
	if f.heading != fmt.Sprintf(heading, version, hash.Sum(nil)) {
		return f.refuse("is damaged: its contents do not match its checksum")
	}
	if err := json.NewDecoder(io.NewSectionReader(file, int64(len(f.heading)), size)).Decode(&f.saved); err != nil {
		return f.refuse("is damaged: %v", err)
	}
	return nil
}

func (r runName) part() string {
	if r.Shard == "" {
		return "the whole search"
	}
	return "shard " + r.Shard
}

func (f *File) refuse(format string, args ...any) error {
	return &puzzle.Error{File: f.path, Message: "the checkpoint " + fmt.Sprintf(format, args...), Suggestion: "name another file to start again"}
}

// save replaces the file in one step, so that a crash or a full disk leaves the last good one.
func (f *File) save(c content) error {
	c.runName = f.run
	body, err := json.Marshal(c)
	if err != nil {
		return err
	}
	body = append(body, '\n')
	first := fmt.Sprintf(heading, version, sha256.Sum256(body))
	if first == f.heading {
		return nil
	}
	err = f.replace(f.path, func(file io.Writer) error {
		_, err := file.Write(append([]byte(first), body...))
		return err
	})
	if err == nil {
		f.heading = first
	}
	return err
}

func (f *File) replace(path string, write func(io.Writer) error) error {
	d, err := atomicfile.NewFor(f.path, path)
	if err == nil {
		defer d.Discard()
		err = write(d)
		if err == nil {
			err = d.Publish()
		}
	}
	if err != nil {
		return fmt.Errorf("the checkpoint is left as it was: %w", err)
	}
	return nil
}
