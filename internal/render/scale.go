package render

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/schedule"
	"github.com/inlay/inlay/puzzle"
)

// What a person can still read as cells.
const (
	longestCelledSheet  = 40 // as wide as a terminal's walls go
	longestCelledBox    = 12
	longestCelledBitmap = boardSide / 2
	// Pieces this small are polyominoes, not parts, on a board of any size that they fill.
	largestCelledPiece = 16
	largestCelledLoose = 1 << 16
)

// ToScale reports whether a puzzle that has passed the gate is drawn by its coordinates, and not cell by cell.
func ToScale(p *puzzle.Puzzle) bool {
	if !model.OfBoxes(p) {
		return false
	}
	width, height, depth := p.Board.Size()
	switch longest := max(width, height, depth); {
	case p.Unit != puzzle.Unit{} || !gate.FitsCells(p):
		return true
	case p.Catalog != nil:
		return longest > longestCelledBitmap && (p.Catalog.Family != "" ||
			slices.ContainsFunc(p.Catalog.Parts, func(part puzzle.Part) bool { return min(part.Width, part.Height) > largestCelledPiece }))
	case longest <= longestCelledBox || depth == 1 && longest <= longestCelledSheet:
		return false
	}
	return p.Gaps && p.Goal == puzzle.Fit && p.Board.Len() > largestCelledLoose ||
		slices.ContainsFunc(p.Pieces, func(piece puzzle.Piece) bool { return piece.Shape.Len() > largestCelledPiece })
}

// A drafter makes the figures of a drawing to scale.
type drafter struct {
	*schedule.Schedule
	reason string          // why the puzzle is impossible
	marked map[string]bool // the pieces that it names
	// Of the parts drawn so far, the key's entries for those whose labels are not whole, by their
	// numbers, and how many have none.
	keyed      map[int]string
	unlabelled int
	// bareSides says that a number by itself is the side of a square, and not a part's number.
	bareSides bool
}

func layOutToScale(p *puzzle.Puzzle, a *puzzle.Answer) (*layout, error) {
	s, err := schedule.New(p, a)
	if err != nil {
		return nil, err
	}
	d := &drafter{Schedule: s, marked: map[string]bool{}, keyed: map[int]string{}}
	d.bareSides = slices.ContainsFunc(s.Kinds, d.isBareSquare)
	if a != nil && a.Status == puzzle.Impossible {
		d.reason = "Impossible: " + a.Reason + "."
	}
	if a != nil && a.Evidence != nil {
		for _, name := range a.Evidence.Pieces {
			d.marked[name] = true
		}
	}
	return &layout{puzzle: p, drafter: d}, nil
}

func (d *drafter) isBareSquare(k schedule.Kind) bool {
	return !d.Solid && k.Size[schedule.X] == k.Size[schedule.Y] && k.IsNamedBySize()
}

// paintOf is pale, to be written on and to spare a printer's ink.
func (d *drafter) paintOf(kind int) color.NRGBA {
	if d.marked[d.Kinds[kind].Name] {
		return shade(markPaint, 0.2)
	}
	if own, given := parseColor(d.Kinds[kind].Color); given {
		return own
	}
	if len(d.marked) > 0 {
		return bareCell
	}
	return shade(palette[(kind+1)%len(palette)], 0.5)
}

// A scale has the pixels in a step along each axis. They differ only where a side would be too thin to see.
type scale [3]float64

const (
	thinnestSide  = 10 // in pixels; a thinner one is stretched
	stretchedSide = 60
)

// stretched returns the scale of so many pixels in a step, but for the sides that need more.
func (d *drafter) stretched(pixels float64, size schedule.Triple) scale {
	s := scale{pixels, pixels, pixels}
	for axis, side := range size[:d.Axes()] {
		if drawn := pixels * float64(side); drawn < thinnestSide && side < slices.Max(size[:]) {
			s[axis] *= roundUp(stretchedSide / drawn)
		}
	}
	return s
}

// roundUp returns the next number that a draughtsman would scale by.
func roundUp(n float64) float64 {
	decade := math.Pow(10, math.Floor(math.Log10(n)))
	for _, round := range []float64{1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 6, 8} {
		if round*decade >= n {
			return round * decade
		}
	}
	return 10 * decade
}

// distortion tells of the axes that are stretched, or is "".
func (d *drafter) distortion(s scale) string {
	var notes []string
	for axis, name := range []string{"x", "y", "z"}[:d.Axes()] {
		if factor := s[axis] / slices.Min(s[:]); factor > 1 {
			notes = append(notes, fmt.Sprintf("Lengths along %s are drawn %s times too large.", name, roughly(factor)))
		}
	}
	return strings.Join(notes, " ")
}

// roughly writes a round number without the errors of floating point.
func roughly(n float64) string {
	const digits = 3
	places := max(0, digits-1-int(math.Floor(math.Log10(n))))
	if text := fmt.Sprintf("%.*f", places, n); places > 0 {
		return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return fmt.Sprintf("%.0f", n)
}

// fitting returns the most pixels in a step with which a plan of the size stays within the room.
func fitting(size schedule.Triple, room point) float64 {
	return min(room.x/float64(size[schedule.X]), room.y/float64(size[schedule.Y]))
}

// corner returns the part of the board that the parts keep to, and whether it is so small that it needs a picture of its own.
func (d *drafter) corner() (used schedule.Triple, small bool) {
	const share = 5 // of the board's longest side
	for _, part := range d.Parts {
		for axis := range used {
			used[axis] = max(used[axis], part.End(axis))
		}
	}
	return used, len(d.Parts) > 0 && share*slices.Max(used[:]) <= slices.Max(d.Size[:])
}

func (d *drafter) cornerCaption(used schedule.Triple) string {
	return fmt.Sprintf("The corner that is used, %s, enlarged:", strings.TrimSpace(d.Sides(used)+" "+d.Unit.Name))
}

// Limits on what an image holds. A PDF has pages for more.
const (
	mostSteps     = 24
	mostKeyed     = 120
	mostInGallery = 200
)

// figures returns all that an image has below its title.
func (d *drafter) figures(opts Options) (parts []figure) {
	width := float64(boardSide)
	if d.isCrowded() && !d.Solid {
		width *= 1.5 // so that more labels fit
	}
	note := func(text string) {
		if text != "" {
			parts = append(parts, paragraph(text, width, captionSize, faintInk))
		}
	}
	parts = append(parts, paragraph(d.Summary(), width, summarySize, ink))
	if findings := d.findings(); findings != "" {
		parts = append(parts, paragraph(findings, width, summarySize, ink))
	}
	used, small := d.corner()
	whole := func(size schedule.Triple, labelled bool) {
		s := d.stretched(d.boardFitting(size, width), size)
		if d.Solid {
			parts = append(parts, d.overview(size, s))
		} else {
			parts = append(parts, d.dimensioned(size, s, d.plan(size, s, nil, d.Parts, labelled)))
		}
		note(d.distortion(s))
	}
	if !d.Solid || opts.Isometric || len(d.Parts) == 0 {
		if whole(d.Size, !small); small {
			note(d.cornerCaption(used))
			whole(used, true)
		}
	}
	if d.Solid && opts.Layers && len(d.Parts) > 0 {
		steps, remark := d.steps(mostSteps, point{width/2 - spacing, width / 3}, false)
		parts = append(parts, flow(width, spacing, steps))
		note(remark)
	}
	if len(d.keyed) > 0 && len(d.keyed) <= mostKeyed {
		parts = append(parts, d.key(width))
	} else if len(d.keyed) > 0 {
		note("The numbers are those of the table of positions, which the PDF and the CSV have.")
	}
	note(d.unlabelledNote())
	if (opts.Pieces || len(d.marked) > 0) && d.Catalog == nil {
		parts = append(parts, d.gallery(width))
		if len(d.Kinds) > mostInGallery {
			note(fmt.Sprintf("Those are %d of %d kinds of part.", mostInGallery, len(d.Kinds)))
		}
	}
	return parts
}

// boardFitting returns the pixels in a step for the main picture in an image of the width.
func (d *drafter) boardFitting(size schedule.Triple, width float64) float64 {
	const boxShare, sheetShape = 0.6, 0.75
	if d.Solid {
		return overviewFitting(size, point{width, width}.times(boxShare))
	}
	return fitting(size, point{width, sheetShape * width})
}

// findings are what stands under the summary: why there is no layout, or what it leaves out. They may be "".
func (d *drafter) findings() string { return cmp.Or(d.reason, d.Omissions()) }

func (d *drafter) unlabelledNote() string {
	switch d.unlabelled {
	case 0:
		return ""
	case 1:
		return "1 part is too small for a label."
	}
	return fmt.Sprintf("%d parts are too small for a label.", d.unlabelled)
}

// gallery shows each kind of part at one scale, those that a reason names first.
func (d *drafter) gallery(width float64) figure {
	var marked, others []int
	longest := slices.Max(d.Size[:])
	for kind, k := range d.Kinds {
		if longest = max(longest, slices.Max(k.Size[:])); d.marked[k.Name] {
			marked = append(marked, kind)
		} else {
			others = append(others, kind)
		}
	}
	pixels := min(width/float64(longest), d.boardFitting(d.Size, width))
	var figures []figure
	for _, kind := range append(marked, others...)[:min(len(d.Kinds), mostInGallery)] {
		k := d.Kinds[kind]
		picture := d.looseBox(kind, scale{pixels, pixels, pixels})
		if !d.Solid {
			size := point{max(2, pixels*float64(k.Size[schedule.X])), max(2, pixels*float64(k.Size[schedule.Y]))}
			picture = figure{size, func(c canvas, corner point) { c.block(corner, size, partEdge, d.paintOf(kind), ink) }}
		}
		figures = append(figures, column(2, captioned(picture, pieceCaption(k.Piece)), textFigure(d.Sides(k.Size), captionSize, faintInk)))
	}
	return flow(width, spacing, figures)
}

const summarySize = 15
