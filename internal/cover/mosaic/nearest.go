package mosaic

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/cover/recolor"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

const (
	// How much of the time may go to tiling the picture as it is, and how much of the rest to its colours.
	// These and leastTime are rough choices.
	unchangedShare, recolorShare = 0.2, 0.8
	// leastTime is what a step gets even if those before it took all of the time.
	leastTime = 100 * time.Millisecond
	// squaredUnits turns the palette's distances into the usual scale, on which black to white is 100.
	squaredUnits = 100 * 100
)

// A Build is a picture in the colours that a stock allows.
type Build struct {
	Puzzle *puzzle.Puzzle
	// Answer has the value and bound of the plates for those colours. Without a Value, it says why
	// there is no layout.
	Answer *puzzle.Answer
	Shift  *Shift // nil without a layout
}

// WithinStock changes the picture's colours as little as it can, so that the stock covers it: it makes
// the sum of the squares of the studs' colour differences least. Then it spares plates or their cost.
func (pic *Picture) WithinStock(ctx context.Context, solver Solver) (Build, error) {
	p, err := validated(pic.Puzzle)
	if err != nil {
		return Build{}, err
	}
	if p.Catalog.Family != "" {
		return Build{}, words.Errorf("all %s are no stock; list the plates that you own in a catalogue", p.Catalog.Family)
	}
	deadline := time.Now().Add(cmp.Or(solver.Time, usualTime))
	budget := func(share float64) Solver {
		solver.Time = max(time.Duration(share*float64(time.Until(deadline))), leastTime)
		return solver
	}
	unchanged, err := budget(unchangedShare).solve(ctx, p)
	if err != nil {
		return Build{}, err
	}
	build := Build{Puzzle: p, Answer: unchanged}
	if unchanged.Value != nil {
		build.Shift = pic.shiftTo(p.Board)
	} else {
		build, err = pic.recolored(ctx, p, budget)
		if err != nil || build.Shift == nil {
			return build, err
		}
	}
	if build.Answer.Status != puzzle.Optimal {
		again, err := budget(1).solve(ctx, build.Puzzle)
		if err != nil {
			return Build{}, err
		}
		build.improve(again)
	}
	if !build.Shift.Nearest {
		build.Answer.Reason = "that is for the plates in these colours, which are not proved to be the nearest"
	}
	return build, solver.Check(build.Puzzle, build.Answer)
}

// improve takes the better layout and the better bound.
func (b *Build) improve(other *puzzle.Answer) {
	bound := max(*b.Answer.Bound, *cmp.Or(other.Bound, b.Answer.Bound))
	if other.Value != nil && *other.Value <= *b.Answer.Value {
		b.Answer = other
	}
	b.Answer.Bound = &bound
	if bound == *b.Answer.Value {
		b.Answer.Status = puzzle.Optimal
	}
}

// recolored chooses which colours to use, finds any tiling within their stock, and has package
// recolor bring it near to the picture.
func (pic *Picture) recolored(ctx context.Context, p *puzzle.Puzzle, budget func(share float64) Solver) (Build, error) {
	whole := recolor.Problem{Puzzle: p, Colors: pic.palette.names(), Errors: pic.palette.errors(ctx, pic.studs)}
	start, err := anyTiling(ctx, whole, budget(recolorShare))
	if err != nil || start.Value == nil {
		return Build{Puzzle: p, Answer: start}, err
	}
	stocked := len(slices.DeleteFunc(whole.Areas(), func(area int) bool { return area == 0 }))
	most := min(cmp.Or(pic.opts.Colors, stocked), stocked)
	var chosen palette
	for _, i := range whole.Choose(ctx, most) {
		chosen = append(chosen, pic.palette[i])
	}
	if chosen == nil {
		why := impossible("the stock cannot cover the picture in %s; allow more", words.Count(most, "colour"))
		why.Remedy = words.Set("colors")
		return Build{Puzzle: p, Answer: why}, nil
	}
	problem, err := pic.problemIn(ctx, whole, chosen)
	if err == nil && most < stocked {
		start, err = anyTiling(ctx, problem, budget(recolorShare))
	}
	if err != nil || start.Value == nil {
		reason := fmt.Sprintf("no way was found to cover the picture in %s, though the whole stock covers it; allow more colours", words.Count(most, "colour"))
		return Build{Puzzle: p, Answer: &puzzle.Answer{Status: puzzle.Stopped, Reason: reason, Remedy: words.Set("colors")}}, err
	}
	unchosen := Build{Puzzle: p, Answer: &puzzle.Answer{Status: puzzle.Stopped, Reason: "the search was stopped before it had chosen the colours"}}
	if ctx.Err() != nil { // the errors may be unfinished
		return unchosen, nil
	}
	solver := budget(recolorShare)
	hurried, cancel := search.NewRun(ctx, 1, 0, solver.Seed).WithTimeout(solver.Time) // on WebAssembly, only a run lets a timer fire
	defer cancel()
	result := problem.Search(hurried, start.Placements, solver.Seed)
	if result.Raw && ctx.Err() != nil {
		return unchosen, nil
	}
	build, err := built(p, result.Placements)
	if err != nil {
		return Build{}, err
	}
	build.Shift = pic.shiftTo(build.Puzzle.Board)
	// The bound says nothing of other choices of colours, and dithering aims beside the picture.
	if most == stocked && !pic.opts.Dither {
		build.Shift.Nearest = build.Shift.Nearest || recolor.Meets(result.Error, result.Bound)
		distance := math.Sqrt(max(result.Bound, 0) / float64(p.Board.Len()))
		build.Shift.Bound = new(math.Floor(100*distance) / 100) // rounded down, so that it stays a bound
	}
	return build, nil
}

// problemIn keeps to some of the colours. With dithering, each stud aims at its own colour plus the
// error that its neighbours pass on.
func (pic *Picture) problemIn(ctx context.Context, whole recolor.Problem, colors palette) (_ recolor.Problem, err error) {
	if !pic.opts.Dither && len(colors) == len(pic.palette) {
		return whole, nil
	}
	aims := slices.Clone(pic.studs)
	if width, _, _ := whole.Puzzle.Board.Size(); pic.opts.Dither {
		_, err = colors.paint(ctx, aims, width, true)
	}
	return recolor.Problem{Puzzle: whole.Puzzle, Colors: colors.names(), Errors: colors.errors(ctx, aims)}, err
}

// anyTiling covers the board with the stock, whatever the colours.
func anyTiling(ctx context.Context, problem recolor.Problem, solver Solver) (*puzzle.Answer, error) {
	const cannot = "the stock cannot cover the picture in any colours: "
	pooled, area, studs := problem.Colorless(), 0, problem.Puzzle.Board.Len()
	if pooled == nil {
		return impossible(cannot + "it has no plate that fits"), nil
	}
	for _, part := range pooled.Catalog.Parts {
		area += *part.Stock * place.PartArea(part)
	}
	if area < studs {
		why := impossible(cannot+"its plates cover at most %d of the %d studs; make the mosaic smaller", area, studs)
		why.Remedy = words.Set("size")
		return why, nil
	}
	answer, err := solver.solve(ctx, pooled)
	switch {
	case err != nil || answer.Value != nil:
		return answer, err
	case answer.Status == puzzle.Impossible:
		return impossible(cannot+"%s", answer.Reason), nil
	}
	return &puzzle.Answer{Status: puzzle.Stopped, Reason: "no way to cover the picture with the stock, in any colours, was found before the search stopped"}, nil
}

func impossible(format string, args ...any) *puzzle.Answer {
	return &puzzle.Answer{Status: puzzle.Impossible, Lattice: puzzle.Square, Reason: fmt.Sprintf(format, args...)}
}

// built paints the board in the colours of some tiles, which are then its answer.
func built(p *puzzle.Puzzle, tiles []puzzle.Placement) (_ Build, err error) {
	painted, parts, value := *p, place.IndexParts(p), puzzle.Amount(0)
	painted.Board, err = puzzle.NewShape(p.Board.Size())
	if err != nil {
		return Build{}, err
	}
	for _, tile := range tiles {
		for c := range tile.Covered() {
			err = cmp.Or(err, painted.Board.Set(c, tile.Color))
		}
		if p.Goal == puzzle.Cheapest {
			value += *parts.PartOf(parts.LotOf(tile, tile.Color)).Cost
		} else {
			value += puzzle.One
		}
	}
	answer := &puzzle.Answer{Status: puzzle.Feasible, Lattice: puzzle.Square, Placements: tiles, Value: &value, Bound: new(puzzle.Amount)}
	return Build{Puzzle: &painted, Answer: answer}, err
}

func (p palette) names() (names []string) {
	for _, s := range p {
		names = append(names, s.Name)
	}
	return names
}

// errors returns each opaque stud's distance from each colour. Once stopped, it gives zeros.
func (p palette) errors(ctx context.Context, studs []stud) (rows [][]float32) {
	known := map[stud][]float32{}
	for _, s := range studs {
		if !s.opaque {
			continue
		}
		if known[s] == nil {
			known[s] = make([]float32, len(p))
			for i := 0; i < len(p) && ctx.Err() == nil; i++ {
				known[s][i] = float32(squaredUnits * p[i].distance(s.Clamped()))
			}
		}
		rows = append(rows, known[s])
	}
	return rows
}
