package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/render/mesh"
	"github.com/inlay/inlay/puzzle"
)

// mostPrinted limits the cells of a board, and of all copies of all pieces. It keeps a file within
// 100 MB, and its making within seconds.
func mostPrinted(frame grid.Frame) int {
	if frame.HasBalls() || frame.Staggered() { // a ball takes a thousand triangles, and a hexagon six blocks
		return 2_000
	}
	return 10_000
}

// CheckPrint refuses a puzzle or sizes that make no solids to print, and warns of what the solids will lack.
func CheckPrint(p model.Checked, sizes mesh.Sizes) (warnings []string, err error) {
	switch {
	case p.Kind != model.Pieces:
		return nil, words.Errorf("only a puzzle of pieces makes solids to print")
	case p.Wrap != "":
		return nil, words.Errorf("a board that wraps cannot be printed")
	}
	if err := gate.NeedCells(p.Puzzle, "printing"); err != nil {
		return nil, err
	}
	frame := grid.Plain(p.Lattice)
	if most := mostPrinted(frame); p.Board.Len() > most {
		return nil, words.Errorf("the board has %s, and the limit for printing is %d", words.Count(p.Board.Len(), "cell"), most)
	}
	if err := sizes.Check(frame); err != nil {
		return nil, err
	}
	for _, piece := range p.Pieces {
		warnings = append(warnings, printWarnings(p.Lattice, piece)...)
	}
	if len(p.Labels) > 0 || len(plainColors(p.Board)) > 1 {
		warnings = append(warnings, "the board's labels and colours are not printed; add them by hand")
	}
	return warnings, nil
}

func printWarnings(lattice puzzle.Lattice, piece puzzle.Piece) (warnings []string) {
	if piece.Hole || piece.Shape.Len() > mostPrinted(grid.Plain(lattice)) { // neither is ever printed
		return nil
	}
	frame, cells := grid.FrameOf(lattice, piece.Shape), slices.Collect(piece.Shape.Cells())
	if parts := mesh.LooseParts(frame, cells); parts > 1 {
		warnings = append(warnings, fmt.Sprintf("piece %q prints as %d loose parts, since its cells meet only at an edge, at a corner or not at all", piece.Name, parts))
	}
	if lattice.Solid() && piece.Turn == puzzle.Flip && len(frame.Orientations(puzzle.Flip, cells, nil)) > len(frame.Orientations(puzzle.Rotate, cells, nil)) {
		warnings = append(warnings, fmt.Sprintf("a solution may mirror piece %q, which no hand can do to a solid", piece.Name))
	}
	return warnings
}

// printed returns the Writer of a format for 3D printers. It writes an answer's assembly or, without one, the loose pieces.
func printed(write func(mesh.Scene, io.Writer) error) Writer {
	return func(w io.Writer, p model.Checked, a *puzzle.Answer, opts Options) error {
		if _, err := CheckPrint(p, opts.Sizes); err != nil {
			return err
		}
		l, err := layOutPieces(p.Puzzle, a)
		if err != nil {
			return err
		}
		parts, arrange := l.looseSolids, mesh.Scene.Spread
		if a != nil && len(a.Placements) > 0 {
			parts, arrange = l.laidSolids, mesh.Scene.Ground
		}
		scene := mesh.Scene{Title: Printable(p.Title)}
		if scene.Parts, err = parts(opts.Sizes); err != nil {
			return err
		}
		if len(scene.Parts) == 0 {
			return words.Errorf("there is no piece to print")
		}
		if !p.Lattice.Solid() {
			solid, err := mesh.Tray(l.frame, slices.Collect(l.board.Cells()), opts.Sizes)
			if err != nil {
				return err
			}
			scene.Parts = append(scene.Parts, mesh.Part{Mesh: solid, Name: "tray", Color: tray, Copies: make([]grid.Vector, 1)})
		}
		arrange(scene)
		return write(scene, w)
	}
}

// copiesToMake returns how many of each piece an answer uses or, without one, how many a solution can.
func copiesToMake(p *puzzle.Puzzle, a *puzzle.Answer) (copies []int) {
	used := map[string]int{}
	for _, placement := range cmp.Or(a, new(puzzle.Answer)).Placements {
		used[placement.Piece]++
	}
	for _, piece := range p.Pieces {
		count := used[piece.Name]
		if piece.Hole {
			count = 0
		} else if len(used) == 0 {
			count = max(piece.Count.Min, min(piece.Count.Max, p.Board.Len()/piece.Shape.Len()))
		}
		copies = append(copies, count)
	}
	return copies
}

// checkCopies refuses copies that have too many cells in all.
func checkCopies(p *puzzle.Puzzle, copies []int, mostCells int) error {
	cells := 0.0
	for kind, count := range copies {
		cells += float64(count) * float64(p.Pieces[kind].Shape.Len())
	}
	if cells > float64(mostCells) {
		return &puzzle.Error{Message: fmt.Sprintf("all the copies of the pieces have %.0f cells, and the limit is %d", cells, mostCells), Suggestion: fewerCopies}
	}
	return nil
}

const fewerCopies = "give the pieces smaller counts"

func (l *layout) looseSolids(sizes mesh.Sizes) (parts []mesh.Part, err error) {
	copies := copiesToMake(l.puzzle, nil)
	if err := checkCopies(l.puzzle, copies, mostPrinted(l.frame)); err != nil {
		return nil, err
	}
	for kind, count := range copies {
		if count == 0 {
			continue
		}
		piece := l.puzzle.Pieces[kind]
		solid, err := mesh.LaidFlat(grid.FrameOf(l.puzzle.Lattice, piece.Shape), slices.Collect(piece.Shape.Cells()), sizes)
		if err != nil {
			return nil, err
		}
		parts = append(parts, mesh.Part{Mesh: solid, Name: Printable(piece.Name), Color: l.paintOf(kind, 0), Copies: make([]grid.Vector, count)})
	}
	return parts, nil
}

func (l *layout) laidSolids(sizes mesh.Sizes) (parts []mesh.Part, err error) {
	for _, piece := range l.pieces {
		if l.puzzle.Pieces[piece.kind].Hole {
			continue
		}
		solid, err := mesh.Piece(l.frame, slices.Collect(piece.Covered()), sizes)
		if err != nil {
			return nil, err
		}
		parts = append(parts, mesh.Part{Mesh: solid, Name: Printable(piece.Piece), Color: piece.paint, Copies: make([]grid.Vector, 1)})
	}
	return parts, nil
}
