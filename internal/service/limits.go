package service

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"io"
	"math"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// MaxBody is the limit on a request's body, in bytes.
const MaxBody = 32 << 20

const (
	maxPositions = 1 << 20 // in the board's box, and in those of the pieces together
	maxPieces    = 1 << 16 // kinds of piece, or tiles
	maxBrackets  = 1 << 21 // in a request, where each may start a large value
	maxListed    = 1000
)

// ErrLargeBody refuses a body past MaxBody.
var ErrLargeBody = refuse(TooLarge, "the request is past the limit of %d MiB", MaxBody>>20)

// checkSize refuses a puzzle that is too large to show.
func checkSize(p *puzzle.Puzzle) error {
	switch {
	case !isPastCells(p):
		return checkCells(p)
	case mostCopies(p) > maxPieces:
		return tooLarge("a layout may be", maxPieces, "pieces")
	}
	return checkPieces(len(p.Pieces))
}

// isPastCells reports whether a puzzle is of plain boxes that the page can take only by their coordinates.
func isPastCells(p *puzzle.Puzzle) bool {
	return model.KindOf(p) == model.Pieces && model.OfBoxes(p) && checkCells(p) != nil
}

// mostCopies bounds the pieces in a layout of boxes, by their counts and by the room for them.
func mostCopies(p *puzzle.Puzzle) (copies float64) {
	volume := func(shape *puzzle.Shape) float64 {
		width, height, depth := shape.Size()
		return float64(width) * float64(height) * float64(depth)
	}
	passed, err := gate.Pass(p)
	if err != nil {
		return 0 // the fault is told later
	}
	room := 0.0
	for _, piece := range passed.Pieces {
		copies, room = copies+float64(piece.Count.Max), max(room, volume(p.Board)/volume(piece.Shape))
	}
	return min(copies, room)
}

func checkCells(p *puzzle.Puzzle) error {
	inPieces := 0
	for _, piece := range p.Pieces {
		inPieces += positions(piece.Shape)
	}
	switch {
	case positions(p.Board) > maxPositions:
		return tooLarge("the board is", maxPositions, "cells")
	case inPieces > maxPositions:
		return tooLarge("the pieces are together", maxPositions, "cells")
	}
	return checkPieces(len(p.Pieces) + tile.Count(p))
}

func checkPieces(count int) error {
	if count > maxPieces {
		return tooLarge("the puzzle is", maxPieces, "pieces or tiles")
	}
	return nil
}

func readPuzzle(file []byte, name string, opts format.Options) (*puzzle.Puzzle, error) {
	return withinLimits(format.Read, file, name, opts)
}

func readMap(file []byte, opts format.Options) (*format.Map, error) {
	return withinLimits(format.ReadMap, file, "", opts)
}

// withinLimits reads a file. What is too large is refused before it is unpacked or built.
func withinLimits[T any](read func(io.Reader, string, format.Options) (T, error), file []byte, name string, opts format.Options) (T, error) {
	const mostPictures = 5 // the board, optional, start, the pieces and their colours
	var refused error
	total := 0.0
	opts.Limits = format.Limits{Input: MaxBody, Admit: func(positions float64) error {
		if total += positions; positions > maxPositions {
			refused = tooLarge("the board or a piece is", maxPositions, "cells")
		} else if total > mostPictures*maxPositions {
			refused = tooLarge("the pieces are together", maxPositions, "cells")
		}
		return refused
	}}
	result, err := read(bytes.NewReader(file), name, opts)
	return result, cmp.Or(refused, err)
}

// checkImage refuses an image by its header, since a small file may hold very many pixels.
func checkImage(file []byte) error {
	header, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err == nil && float64(header.Width)*float64(header.Height) > maxPositions {
		return &refusal{TooLarge, puzzle.Error{Message: fmt.Sprintf("the image is past the page's limit of %d pixels", maxPositions),
			Suggestion: "scale it down, or make a mosaic of it", Remedy: words.Set("mosaic")}}
	}
	return nil
}

func tooLarge(subject string, limit int, unit string) error {
	return refuse(TooLarge, "%s past the page's limit of %d %s; the command line takes more", subject, limit, unit)
}

func positions(shape *puzzle.Shape) int {
	if shape == nil {
		return 0
	}
	width, height, depth := shape.Size()
	return int(min(float64(width)*float64(height)*float64(depth), math.MaxInt32)) // so that sums cannot overflow
}
