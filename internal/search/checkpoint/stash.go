package checkpoint

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/inlay/inlay/internal/search"
)

const (
	// After a save, a run goes on for stashPatience times as long as that took. So saving takes at most
	// 2.5% of its time.
	stashPatience = 40
	// bufferBytes makes the system calls few, for a file that may have gigabytes.
	bufferBytes = 1 << 20
)

// A stash has a file beside the checkpoint for each label: the label, the engine's bytes, and the
// SHA-256 of both.
type stash struct {
	*File
	due time.Time
}

// Stash returns the place for engines' own positions.
func (f *File) Stash() search.Stash {
	if f == nil {
		return nil
	}
	return &stash{File: f}
}

// ClearStash removes the stash's files. One that stays does no harm.
func (f *File) ClearStash() {
	if f == nil {
		return
	}
	entries, _ := os.ReadDir(filepath.Dir(f.path))
	for _, entry := range entries {
		if digest, ok := strings.CutPrefix(entry.Name(), filepath.Base(f.path)+".states-"); ok && len(digest) == 8 {
			os.Remove(f.path + ".states-" + digest)
		}
	}
}

func (s *stash) pathOf(label string) string {
	return fmt.Sprintf("%s.states-%08x", s.path, crc32.ChecksumIEEE([]byte(label)))
}

func (s *stash) Due() bool { return time.Now().After(s.due) }

func (s *stash) Save(label string, write func(io.Writer) error) error {
	began := time.Now()
	if s.heading == "" { // the checkpoint says whose stash it is
		if err := s.save(content{}); err != nil {
			return err
		}
	}
	err := s.replace(s.pathOf(label), func(file io.Writer) error {
		hash := sha256.New()
		both := bufio.NewWriterSize(io.MultiWriter(file, hash), bufferBytes)
		both.WriteString(label)
		if err := errors.Join(write(both), both.Flush()); err != nil {
			return err
		}
		_, err := file.Write(hash.Sum(nil))
		return err
	})
	s.due = time.Now().Add(max(s.Every, stashPatience*time.Since(began)))
	return err
}

func (s *stash) Load(label string, read func(io.Reader) error) error {
	defer func() { s.due = time.Now().Add(s.Every) }() // the interval starts with the work
	file, err := os.Open(s.pathOf(label))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	holds := func(want []byte, at int64) bool {
		got := make([]byte, len(want))
		_, err := file.ReadAt(got, at)
		return err == nil && bytes.Equal(got, want)
	}
	hash, start, end := sha256.New(), int64(len(label)), size-sha256.Size
	if !holds([]byte(label), 0) {
		return nil
	}
	_, err = io.Copy(hash, io.NewSectionReader(file, 0, end))
	if err != nil || !holds(hash.Sum(nil), end) {
		return err // nil for a damaged stash, whose work is done again
	}
	return read(bufio.NewReaderSize(io.NewSectionReader(file, start, end-start), bufferBytes))
}
