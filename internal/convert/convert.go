// Package convert writes a puzzle in any format. Those of other solvers need its placements, and
// are written here. Package format writes the rest.
package convert

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/convert/reduce"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

type writer struct {
	name string
	// write finds any fault before its first byte. It is nil if package format has the writer.
	write func(*bufio.Writer, *puzzle.Puzzle) error
	suits func(*puzzle.Puzzle) bool
	// boardless says that the format can hold a problem that is only items and options.
	boardless bool
	// sized says that it holds a box as its size, so that the box needs no cells.
	sized bool
}

var writers = []writer{
	{name: "toml", suits: hasBoard, sized: true},
	{name: "json", suits: hasBoard, sized: true},
	{name: "dlx", write: writeDLX, suits: suitsDLX, boardless: true},
	{name: "xmpuzzle", suits: format.SuitsBurrTools},
	{name: "cnf", write: writeCNF, suits: suitsCNF, boardless: true},
	{name: "lp", write: writeLP, suits: suitsLP},
}

func hasBoard(p *puzzle.Puzzle) bool { return model.KindOf(p).HasBoard() }

func suitsDLX(p *puzzle.Puzzle) bool { return isFitWithin(p, maxTerms) }

func suitsCNF(p *puzzle.Puzzle) bool { return isFitWithin(p, maxClauses/clausesPerTileEntry) }

// isFitWithin reports whether a puzzle asks for any solution and, if it is a jigsaw, has at most about so many entries.
func isFitWithin(p *puzzle.Puzzle, entries float64) bool {
	return p.Goal == puzzle.Fit && (model.KindOf(p) != model.Jigsaw || reduce.TileEntries(p) <= entries)
}

// hasFewPlacements reports whether the pieces keep within maxTerms, even if each orientation fits at every cell.
func hasFewPlacements(p *puzzle.Puzzle) bool {
	terms := func(orientations func(puzzle.Piece) int) (sum float64) {
		for i := 0; i < len(p.Pieces) && sum <= maxTerms; i++ {
			if once := float64(p.Board.Len()) * float64(p.Pieces[i].Shape.Len()+1); once > maxTerms {
				sum += once
			} else {
				sum += once * float64(orientations(p.Pieces[i]))
			}
		}
		return sum
	}
	atMost := func(piece puzzle.Piece) int { return len(grid.Of(p.Lattice).Moves(piece.Turn)) }
	exactly := func(piece puzzle.Piece) int {
		return len(grid.FrameOf(p.Lattice, piece.Shape).Orientations(piece.Turn, slices.Collect(piece.Shape.Cells()), nil))
	}
	return terms(atMost) <= maxTerms || terms(exactly) <= maxTerms
}

// writerOf returns the zero writer for a name that it does not know.
func writerOf(name string) (w writer) {
	if i := slices.IndexFunc(writers, func(w writer) bool { return strings.EqualFold(w.name, name) }); i >= 0 {
		w = writers[i]
	}
	return w
}

// Formats returns the names of the formats that can be written.
func Formats() (names []string) {
	for _, w := range writers {
		names = append(names, w.name)
	}
	return names
}

// Suits reports whether one of Formats can say a puzzle that has passed the gate. It is quick
// because it places next to nothing, so near the limits on size it may differ from Write.
func Suits(p *puzzle.Puzzle, name string) bool {
	to := writerOf(name)
	return (to.sized || gate.FitsCells(p)) && to.suits(p) && (to.write == nil || hasFewPlacements(p))
}

// Write writes a puzzle in the format of the given name.
func Write(w io.Writer, p *puzzle.Puzzle, name string) error {
	to := writerOf(name)
	if to.name != "" && !to.boardless && p != nil && !hasBoard(p) {
		fault := gate.NoBoard(fmt.Sprintf("the format %q", to.name))
		fault.Suggestion = `it can be written as "dlx" or "cnf"`
		return fault
	}
	if to.name != "" && !to.sized && p != nil && model.OfBoxes(p) {
		checked, err := gate.Pass(p)
		if err == nil {
			err = gate.NeedCells(checked.Puzzle, fmt.Sprintf("the format %q", to.name))
		}
		if err != nil {
			return err
		}
	}
	if to.write == nil {
		return format.Write(w, p, name)
	}
	out := bufio.NewWriter(w) // it keeps its first error
	if err := to.write(out, p); err != nil {
		return err
	}
	return out.Flush()
}
