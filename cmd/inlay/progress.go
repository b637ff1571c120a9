package main

import (
	"fmt"
	"io"
	"math/big"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize"
	"golang.org/x/term"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

const quietFor = time.Second

func isTerminal(file *os.File) bool {
	return term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// A statusLine is the one line of progress on a terminal's standard error.
type statusLine struct {
	mu            sync.Mutex
	shown, closed bool
}

func (s *statusLine) show(progress inlay.Progress) {
	s.showText(progress.Elapsed, progressText(progress))
}

func (s *statusLine) showText(elapsed time.Duration, text string) {
	// A line is skipped while a write is under way, which may last as long as a pager waits.
	if elapsed < quietFor || !s.mu.TryLock() {
		return
	}
	defer s.mu.Unlock()
	if s.closed {
		return
	}
	// A line that wraps could not be erased.
	if width, _, err := term.GetSize(int(os.Stderr.Fd())); err == nil && 0 < width && width <= len(text) {
		text = text[:width-1]
	}
	fmt.Fprintf(os.Stderr, "\r%s\x1b[K", text)
	s.shown = true
}

func progressText(progress inlay.Progress) string {
	parts := []string{progress.Elapsed.Truncate(time.Second).String()}
	perSecond := func(n float64) string {
		value, prefix := n/progress.Elapsed.Seconds(), ""
		if value >= 1000 {
			value, prefix = humanize.ComputeSI(value)
		}
		return fmt.Sprintf("%.1f%s", value, prefix)
	}
	best := puzzle.Answer{Value: progress.Value, Bound: progress.Bound, Wide: progress.Wide}
	if value, bound := best.Standing(); value != nil && bound != nil {
		gap := new(big.Rat).Sub(value, bound)
		parts = append(parts, fmt.Sprintf("value %s, bound %s, gap %s", words.Decimal(value), words.Decimal(bound), words.Decimal(gap.Abs(gap))))
	} else if found := progress.Found; found != nil && found.Sign() > 0 {
		n, _ := new(big.Float).SetInt(found).Float64()
		parts = append(parts, fmt.Sprintf("%s (%s/s)", solutions(found), perSecond(n)))
	} else {
		parts = append(parts, "no solutions yet")
	}
	parts = append(parts, perSecond(float64(progress.Nodes))+" nodes/s")
	if progress.Share > 0 {
		parts = append(parts, fmt.Sprintf("about %.1f%% done", min(100*progress.Share, 99.9)))
	}
	return strings.Join(parts, ", ")
}

// write erases the line and then writes to w, which may lead to the same terminal.
func (s *statusLine) write(w io.Writer, text []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if w == os.Stdout && isTerminal(os.Stdout) {
		s.erase()
	}
	_, err := w.Write(text)
	return err
}

func (s *statusLine) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.erase()
	s.closed = true
}

func (s *statusLine) erase() {
	if s.shown {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		s.shown = false
	}
}
