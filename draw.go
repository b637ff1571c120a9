package inlay

import (
	"cmp"
	"io"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/internal/render/mesh"
	"github.com/inlay/inlay/puzzle"
)

// DrawOptions says how Draw pictures a puzzle. The zero value gives plain text.
type DrawOptions struct {
	// Format is a file extension without its dot: "txt" (the default), "svg", "png" or "pdf". For
	// rectangles, boxes and a bitmap's tiles, "csv" lists the positions. "stl" and "3mf" are solids to print.
	Format string
	// Paper is a PDF's: "a4" (the default) or "letter".
	Paper string
	// View chooses how an image shows a solid. Text always shows layers, and instructions have views of their own.
	View View
	// Pieces adds each of the puzzle's pieces below the board, or its first 600 tiles.
	Pieces bool
	// Color paints text with the escapes of a 256-colour terminal.
	Color bool

	// Cell is the real width of a cell in millimetres, by default 12 for solids. If it is set, "svg" and
	// "pdf" are sheets to cut out, with the frame and the loose pieces.
	Cell float64
	// Gap is the clearance between two solids, by default 0.15 mm.
	Gap float64
	// Bevel is what the edge of a solid takes from each of its faces: by default 0.5 mm, or less if
	// the cells are too small for that. Below 0 there is none.
	Bevel float64
}

// A View is a way to show a solid in an image.
type View string

// The views.
const (
	BothViews     View = "both" // the default
	LayerView     View = "layers"
	IsometricView View = "isometric" // with layer 0 at the bottom
)

// Draw pictures an answer to a puzzle. If the answer is nil or has no placements, it pictures the
// board with the pieces already laid or the clues, and marks the cells of any evidence. Rectangles and
// boxes that are too large to read as cells are drawn to scale, with their names and sizes.
//
// An answer with Moves becomes instructions in "svg" and "pdf", which put the puzzle together step by step.
//
// Solids are the answer's assembly or, without one, every copy of every piece, flat side down. A flat
// puzzle comes with its tray. CheckDraw tells of pieces that will not print well.
func Draw(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer, opts DrawOptions) error {
	write, known := render.Writers[cmp.Or(opts.Format, "txt")]
	if opts.Format == "csv" {
		write = writePositions
	} else if !known {
		return words.Errorf("there is no picture format %q; use txt, svg, png, pdf, csv, stl or 3mf", opts.Format)
	}
	checked, style, err := opts.prepare(onItsBoard(p, a))
	if err != nil {
		return err
	}
	return write(w, checked, a, style)
}

// CheckDraw tells, before any search, whether Draw can make a puzzle's solids or its sheet to cut out at
// these sizes. It also warns of what the solids will lack, as when a piece's cells meet only at an edge.
func CheckDraw(p *puzzle.Puzzle, opts DrawOptions) (warnings []string, err error) {
	checked, style, err := opts.prepare(p)
	switch {
	case err != nil:
		return nil, err
	case opts.Format == "stl" || opts.Format == "3mf":
		return render.CheckPrint(checked, style.Sizes)
	case opts.Cell != 0 && (opts.Format == "svg" || opts.Format == "pdf"):
		return nil, render.CheckCutting(checked, opts.Cell)
	}
	return nil, nil
}

// prepare checks what every picture needs.
func (opts DrawOptions) prepare(p *puzzle.Puzzle) (checked model.Checked, style render.Options, err error) {
	view := cmp.Or(opts.View, BothViews)
	if view != BothViews && view != LayerView && view != IsometricView {
		return checked, style, words.Errorf("there is no view %q; use both, layers or isometric", view)
	}
	if checked, err = gate.Pass(p); err == nil && !checked.Kind.HasBoard() {
		err = gate.NoBoard("a picture")
	}
	return checked, render.Options{Layers: view != IsometricView, Isometric: view != LayerView, Pieces: opts.Pieces, Color: opts.Color, Paper: opts.Paper,
		Sizes: mesh.Sizes{Cell: opts.Cell, Gap: opts.Gap, Bevel: opts.Bevel}}, err
}

func writePositions(w io.Writer, p model.Checked, a *puzzle.Answer, _ render.Options) error {
	return format.WritePositions(w, p.Puzzle, cmp.Or(a, new(puzzle.Answer)))
}
