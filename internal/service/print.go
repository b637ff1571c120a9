package service

import (
	"cmp"
	"context"
	"io"
	"math"
	"strconv"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/internal/render/mesh"
	"github.com/inlay/inlay/puzzle"
)

// A printKind is what a file for the workshop holds.
type printKind int

const (
	solids       printKind = iota // the loose pieces, or an answer's assembly
	cuttingSheet                  // the frame and the pieces, at real size
	instructions                  // an answer's moves
)

// prints are the exports that take real sizes, or a size of paper.
var prints = map[string]struct {
	kind                printKind
	format, contentType string
}{
	"stl":              {solids, "stl", "model/stl"},
	"3mf":              {solids, "3mf", "model/3mf"},
	"sheet.svg":        {cuttingSheet, "svg", "image/svg+xml"},
	"sheet.pdf":        {cuttingSheet, "pdf", "application/pdf"},
	"instructions.pdf": {instructions, "pdf", "application/pdf"},
}

// usualCutCell is in millimetres, and puts a board of eight cells and its frame across a page.
const usualCutCell = 20

// cutCell returns the size at which a puzzle is cut out unless the request says.
func cutCell(p *puzzle.Puzzle) float64 {
	if render.ToScale(p) {
		return render.RealCell(p.Unit)
	}
	return usualCutCell
}

// printsFor takes a puzzle that has passed the gate.
func printsFor(p *puzzle.Puzzle) (names []string) {
	checked := model.Checked{Puzzle: p, Kind: model.KindOf(p)}
	if !checked.Kind.HasBoard() {
		return nil
	}
	if !render.ToScale(p) {
		if _, err := render.CheckPrint(checked, mesh.Sizes{}); err == nil {
			names = append(names, "stl", "3mf")
		}
	}
	if render.CheckCutting(checked, cutCell(p)) == nil && !(p.Lattice.Solid() && render.ToScale(p)) {
		names = append(names, "sheet.svg", "sheet.pdf")
	}
	if mayInterlock(p) {
		names = append(names, "instructions.pdf")
	}
	return names
}

// A printJob is a request for one of the prints.
type printJob struct {
	kind   printKind
	puzzle *puzzle.Puzzle // with its defaults spelt out
	opts   inlay.DrawOptions
}

func printJobOf(r Request, s source) (job printJob, err error) {
	to, known := prints[r.Options["format"]]
	if !known {
		return job, words.Errorf("the format %.40q is not one to print", r.Options["format"])
	}
	p, err := s.passed()
	cell, badCell := r.length("cell")
	gap, badGap := r.length("gap")
	bevel, badBevel := r.length("bevel")
	if err = cmp.Or(err, badCell, badGap, badBevel); err != nil {
		return job, err
	}
	job = printJob{to.kind, p, inlay.DrawOptions{Format: to.format, Paper: r.Options["paper"]}}
	switch to.kind {
	case solids:
		job.opts.Cell, job.opts.Gap, job.opts.Bevel = cell, gap, bevel
	case cuttingSheet:
		job.opts.Cell = cmp.Or(cell, cutCell(p))
	}
	return job, nil
}

// length reads an option in millimetres as the library takes it: 0 if it is left out, and below 0 for no bevel.
func (r Request) length(name string) (float64, error) {
	if r.Options[name] == "" {
		return 0, nil
	}
	length, err := strconv.ParseFloat(r.Options[name], 64)
	switch {
	case err != nil || math.IsInf(length, 0) || !(length >= 0):
		return 0, words.Errorf("the %s must be a length in millimetres, and not %.40q", name, r.Options[name])
	case length == 0 && name == "bevel":
		return -1, nil
	case length == 0:
		return 0, words.Errorf("the %s must be more than 0 mm", name)
	}
	return length, nil
}

func exportPrint(r Request, request answeredSource, w Reply) error {
	job, err := printJobOf(r, request.source)
	if err != nil {
		return err
	}
	a := request.Answer
	if job.kind == instructions && (a == nil || len(a.Moves) == 0) {
		return words.Errorf("instructions need an answer with moves, so take the puzzle apart first")
	}
	if a != nil {
		if err := inlay.Check(job.puzzle, a); err != nil {
			return err
		}
	}
	return w.file(prints[r.Options["format"]].contentType, func(file io.Writer) error { return inlay.Draw(file, job.puzzle, a, job.opts) })
}

// preflight tells the sizes at which a print would be made, and what it will lack.
func preflight(_ context.Context, r Request, w Reply) error {
	var request source
	if err := r.decode(&request); err != nil {
		return err
	}
	job, err := printJobOf(r, request)
	if err != nil {
		return err
	}
	warnings, err := inlay.CheckDraw(job.puzzle, job.opts)
	if err != nil {
		return err
	}
	sizes := mesh.Sizes{Cell: job.opts.Cell, Gap: job.opts.Gap, Bevel: job.opts.Bevel}
	if job.kind == solids {
		sizes = sizes.InForce(grid.Plain(job.puzzle.Lattice))
	}
	return w.json(object{"cell": sizes.Cell, "gap": sizes.Gap, "bevel": sizes.Bevel, "warnings": append([]string{}, warnings...)})
}
