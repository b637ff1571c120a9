package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/dustin/go-humanize"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// An extent measures JSON. Its lists and objects count too, since each may take far more memory than text.
type extent struct{ bytes, brackets int }

// mostPlacements is the cells of the largest bitmap. A board of boxes has more cells, but no more pieces.
const mostPlacements = 1 << 26

// answerLimit is the most that one answer to a puzzle may take. A large bitmap can need a placement
// for every cell.
func answerLimit(p *puzzle.Puzzle) extent {
	parts := len(p.Items) + len(p.Options)
	if p.Board != nil {
		parts = min(p.Board.Len(), mostPlacements)
	}
	cells := 0 // of the pieces, since an answer may bring a larger board
	for _, piece := range p.Pieces {
		copies := cmp.Or(piece.Count, puzzle.Exactly(1)).Min
		cells = min(cells+copies*min(piece.Shape.Len(), puzzle.MaxListedCells), puzzle.MaxListedCells)
	}
	parts = max(parts, cells)
	return extent{bytes: 256<<20 + 128*parts, brackets: 1<<20 + 16*parts}
}

// An answerFile reads any number of JSON answers, one at a time.
type answerFile struct {
	io.Closer
	name string
	line int // where the latest answer starts

	text     io.Reader
	newlines int    // in all that has been read
	pending  extent // of what has been read since the latest answer
	limit    extent // on pending
}

func openAnswers(path string, limit extent) (*answerFile, error) {
	file, name, err := openArgument(path)
	if err != nil {
		return nil, err
	}
	return &answerFile{Closer: file, name: name, limit: limit, text: transform.NewReader(file, unicode.BOMOverride(transform.Nop))}, nil
}

func (f *answerFile) Read(into []byte) (int, error) {
	switch {
	case f.pending.bytes > f.limit.bytes:
		return 0, errors.New("an answer is past the limit of " + humanize.IBytes(uint64(f.limit.bytes)))
	case f.pending.brackets > f.limit.brackets:
		return 0, fmt.Errorf("an answer is past the limit of %d lists and objects", f.limit.brackets)
	}
	n, err := f.text.Read(into[:min(len(into), 1<<16)]) // so that little of a later answer is counted
	f.newlines += bytes.Count(into[:n], []byte("\n"))
	f.pending.bytes += n
	f.pending.brackets += bytes.Count(into[:n], []byte("[")) + bytes.Count(into[:n], []byte("{"))
	return n, err
}

func (f *answerFile) all(yield func(*puzzle.Answer, error) bool) {
	decoder := json.NewDecoder(f)
	for {
		decoder.More() // skips white space
		ahead, _ := io.ReadAll(decoder.Buffered())
		f.line = 1 + f.newlines - bytes.Count(bytes.TrimLeft(ahead, " \t\r\n"), []byte("\n"))
		answer := new(puzzle.Answer)
		err := decoder.Decode(answer)
		if err == io.EOF {
			return
		}
		if err != nil {
			fault, explained := errors.AsType[*puzzle.Error](err)
			if !explained {
				fault = words.Errorf("cannot read an answer in JSON: %v", err)
			}
			fault.File, fault.Line = f.name, f.line
			yield(nil, fault)
			return
		}
		f.pending = extent{}
		if !yield(answer, nil) {
			return
		}
	}
}
