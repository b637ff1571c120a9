package inlay

import (
	"context"
	"image"
	"io"
	"slices"
	"sync/atomic"
	"time"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/cover/mosaic"
	"github.com/inlay/inlay/internal/format/orders"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/internal/render/booklet"
	"github.com/inlay/inlay/puzzle"
)

// MosaicOptions say how a picture becomes a mosaic of LEGO plates. The zero value suits a first try.
type MosaicOptions struct {
	// Width and Height are in studs, and a picture of another shape is cropped to its centre. With no
	// Height, Width is the longer side. By default that is 48, or a small picture's own.
	Width, Height int
	// Crop, unless it is empty, is the pixels to show, counted from the top left of the upright picture.
	Crop image.Rectangle
	// Colors is the most colours to use; by default, all.
	Colors int
	// Dither mixes colours for smoother shades, which takes more plates.
	Dither bool

	// Catalog has the plates, their stock and the panels; by default, the 14 common sizes.
	Catalog *puzzle.Catalog
	// Goal is Fewest or Cheapest; by default Cheapest, if the plates have costs.
	Goal puzzle.Goal
	// UseStock changes colours to keep within the stock. Without it, a plan lists what is short.
	UseStock bool
	// Warn, if set, is told of the catalogue's colours that are passed over.
	Warn func(string)
}

// A Mosaic is a picture in plate colours, which has yet to be tiled.
type Mosaic struct {
	// Notes tell in sentences what a user may not expect, such as that the picture was cropped.
	Notes []string

	picture  *mosaic.Picture
	useStock bool
}

// ReadMosaic reads a JPEG, PNG, WebP, TIFF, GIF or BMP image, shrinks it and maps it to plate colours.
// The name gives the title, and is the File of any error. If the context ends, it returns the context's error.
func ReadMosaic(ctx context.Context, r io.Reader, name string, opts MosaicOptions) (*Mosaic, error) {
	picture, notes, err := mosaic.Read(ctx, r, name, mosaic.Options{Width: opts.Width, Height: opts.Height, Crop: opts.Crop,
		Colors: opts.Colors, Dither: opts.Dither, Catalog: opts.Catalog, Goal: opts.Goal, Warn: opts.Warn})
	if err != nil {
		return nil, err
	}
	hasStock := func(part puzzle.Part) bool { return part.Stock != nil }
	if opts.UseStock && !slices.ContainsFunc(picture.Puzzle.Catalog.Parts, hasStock) {
		notes = append(notes, "No plate has a stock, so each was taken to be unlimited.")
	}
	return &Mosaic{Notes: notes, picture: picture, useStock: opts.UseStock}, nil
}

// A MosaicPlan is a tiled mosaic. If its Answer has no Value, that says why there is no layout, and
// there is nothing to write.
type MosaicPlan struct {
	// Puzzle is the bitmap that the Answer solves. Any plates that are short are added to its stock.
	Puzzle *puzzle.Puzzle
	Answer *puzzle.Answer
	// Short is how many plates the stock lacks.
	Short int
	// Shift comes with UseStock.
	Shift *ColorShift
	// Summary tells in a few sentences what the mosaic takes. Notes tell what the part lists leave out.
	Summary, Notes []string

	plan *lego.Plan
}

// A ColorShift says how far a stock moved a mosaic's colours, in CIEDE2000 units: black to white is 100.
type ColorShift struct {
	// Changed of the Studs have another colour than with no limit on the stock. Mean and Largest are
	// how far those moved.
	Studs   int     `json:"studs"`
	Changed int     `json:"changed"`
	Mean    float64 `json:"mean"`
	Largest float64 `json:"largest"`
	// Distance is the root mean square difference from the picture, and Unlimited is the same with no
	// limit on the stock. No mosaic within the stock is nearer than Bound, unless that is nil.
	Distance  float64  `json:"distance"`
	Unlimited float64  `json:"unlimited"`
	Bound     *float64 `json:"bound,omitempty"`
	// Nearest says that the colours are unchanged, or proved to be the nearest that the stock allows.
	Nearest bool `json:"nearest"`
}

// Plan tiles the mosaic with the fewest or cheapest plates. By default the search gets 10 seconds.
func (m *Mosaic) Plan(ctx context.Context, opts Options) (*MosaicPlan, error) {
	if m.picture == nil {
		return nil, words.Errorf("only a mosaic that ReadMosaic has returned can be planned")
	}
	if err := opts.refuse("a mosaic", everyExtra...); err != nil {
		return nil, err
	}
	build, err := m.tile(ctx, tilerWith(opts))
	if err != nil {
		return nil, err
	}
	if build.Answer.Value == nil {
		return &MosaicPlan{Puzzle: build.Puzzle, Answer: build.Answer}, nil
	}
	plan, err := mosaic.NewPlan(build.Puzzle, build.Answer, Check)
	if err != nil {
		return nil, err
	}
	planned := &MosaicPlan{Puzzle: plan.Puzzle, Answer: build.Answer, Short: plan.Missing(), Shift: (*ColorShift)(build.Shift), Summary: plan.Summary(), plan: plan}
	if build.Shift != nil {
		planned.Summary = append(planned.Summary, build.Shift.Summary()...)
	}
	if unlisted := plan.Unlisted(); unlisted != "" {
		planned.Notes = []string{unlisted}
	}
	return planned, nil
}

func (m *Mosaic) tile(ctx context.Context, tiler mosaic.Solver) (mosaic.Build, error) {
	if m.useStock {
		return m.picture.WithinStock(ctx, tiler)
	}
	answer, err := mosaic.Solve(ctx, m.picture.Puzzle, tiler)
	return mosaic.Build{Puzzle: m.picture.Puzzle, Answer: answer}, err
}

func tilerWith(opts Options) mosaic.Solver {
	var tiled atomic.Bool
	show := opts.Progress
	opts.Progress = func(progress Progress) {
		tiled.Store(progress.Value != nil)
		if show != nil {
			show(progress)
		}
	}
	solve := func(ctx context.Context, p *puzzle.Puzzle, limit time.Duration) (*puzzle.Answer, error) {
		tiled.Store(false)
		opts.Time = limit
		return Solve(ctx, p, opts)
	}
	return mosaic.Solver{Solve: solve, Tiled: tiled.Load, Check: Check, Time: opts.Time, Seed: opts.Seed}
}

// WritePreview writes a PNG of the built mosaic.
func (p *MosaicPlan) WritePreview(w io.Writer) error { return p.write(w, booklet.WritePreview) }

// WriteInstructions writes a PDF to build from, on the paper "a4" (the default) or "letter".
func (p *MosaicPlan) WriteInstructions(w io.Writer, paper string) error {
	return p.write(w, func(w io.Writer, plan *lego.Plan) error { return booklet.WriteInstructions(w, plan, paper) })
}

// WriteParts lists every plate: in the format "xml" for BrickLink, or "csv" for Rebrickable.
func (p *MosaicPlan) WriteParts(w io.Writer, format string) error {
	return p.writeList(w, format, orders.WriteBrickLink, orders.WriteRebrickable)
}

// WriteShort lists the plates that the stock lacks: in the format "xml" for BrickLink, or "csv" for a spreadsheet.
func (p *MosaicPlan) WriteShort(w io.Writer, format string) error {
	return p.writeList(w, format, orders.WriteShortBrickLink, orders.WriteShort)
}

type planWriter func(io.Writer, *lego.Plan) error

func (p *MosaicPlan) writeList(w io.Writer, format string, xml, csv planWriter) error {
	switch format {
	case "xml":
		return p.write(w, xml)
	case "csv":
		return p.write(w, csv)
	}
	return words.Errorf("a list of plates has no format %q; use xml or csv", format)
}

func (p *MosaicPlan) write(w io.Writer, write planWriter) error {
	if p.plan == nil {
		return words.Errorf("the mosaic has no layout, so there is nothing to write")
	}
	return write(w, p.plan)
}
