package layout

import "image"

// The frame is the rectangle that the puzzle is taken to fill.
const (
	snugShare  = 0.7  // of its cells: a row that is less full is no part of a snug rectangle
	blockShare = 0.35 // of all pieces: a snug rectangle with fewer, as in a ring, says nothing about the frame

	framedGain = 3 // for each join in the frame, on top of its own: a picture is compact
	cellCost   = 1 // for each cell of the frame, or the roomiest would always win
)

// A census counts a group's pieces in any rectangle, from running sums.
type census struct {
	box  image.Rectangle
	sums []int
}

func (t *table) census(g *group) census {
	c := census{g.box, make([]int, area(g.box.Size().Add(image.Pt(1, 1))))}
	for _, i := range g.pieces {
		*c.before(cellAt(t.poses[i].at).Max) = 1
	}
	for y := c.box.Min.Y + 1; y <= c.box.Max.Y; y++ {
		inRow := 0
		for x := c.box.Min.X + 1; x <= c.box.Max.X; x++ {
			inRow += *c.before(image.Pt(x, y))
			*c.before(image.Pt(x, y)) = inRow + *c.before(image.Pt(x, y-1))
		}
	}
	return c
}

// before returns the count of the pieces above and to the left of a corner.
func (c census) before(corner image.Point) *int {
	return &c.sums[(corner.Y-c.box.Min.Y)*(c.box.Dx()+1)+corner.X-c.box.Min.X]
}

func (c census) within(r image.Rectangle) int {
	r = r.Intersect(c.box)
	if r.Empty() {
		return 0
	}
	return *c.before(r.Max) - *c.before(image.Pt(r.Min.X, r.Max.Y)) - *c.before(image.Pt(r.Max.X, r.Min.Y)) + *c.before(r.Min)
}

// fullest returns the rectangle of a size that has the most pieces.
func (c census) fullest(size image.Point) (best image.Rectangle) {
	room, most := c.box.Size().Sub(size), 0
	for y := 0; y <= max(room.Y, 0); y++ {
		for x := 0; x <= max(room.X, 0); x++ {
			r := image.Rectangle{Max: size}.Add(c.box.Min).Add(image.Pt(x, y))
			if count := c.within(r); count > most {
				best, most = r, count
			}
		}
	}
	return best
}

// snug returns the rectangle with the most pieces and the fewest empty cells. For each top and
// bottom, that is the run of columns with the greatest sum, which Kadane's method finds in one pass.
func (c census) snug() (best image.Rectangle) {
	most := 0.0
	for top := c.box.Min.Y; top < c.box.Max.Y; top++ {
		for bottom := top + 1; bottom <= c.box.Max.Y; bottom++ {
			for r := image.Rect(c.box.Min.X, top, c.box.Min.X+1, bottom); r.Max.X <= c.box.Max.X; r.Max.X++ {
				worth := float64(c.within(r)) - snugShare*float64(area(r.Size()))
				if worth > most {
					best, most = r, worth
				} else if worth < 0 {
					r.Min.X = r.Max.X
				}
			}
		}
	}
	return best
}

// suggestsFrame reports whether many of the pieces form one block.
func (t *table) suggestsFrame() bool {
	c := t.census(t.largest())
	return float64(c.within(c.snug())) >= blockShare*float64(len(t.poses))
}

// sizes guesses the size of the puzzle from the largest group. Where that is ragged, as in a sky,
// its snug rectangle is too short, but tends to reach from rim to rim the other way. So the
// rectangle is drawn out, each way, until it has room for all pieces with the same share of holes.
func (t *table) sizes() []image.Point {
	if t.Size != (image.Point{}) {
		return []image.Point{t.Size}
	}
	const rounding = 0.3 // below a half, since some of the empty cells are not holes
	c, pieces := t.census(t.largest()), len(t.poses)
	snug := c.snug()
	cells := float64(area(snug.Size())) * float64(pieces) / float64(c.within(snug))
	length := func(width int) int { return max(int(cells/float64(width)+rounding), (pieces+width-1)/width) }
	return []image.Point{{snug.Dx(), length(snug.Dx())}, {length(snug.Dy()), snug.Dy()}}
}

// A framing is a table with a frame on its largest group.
type framing struct {
	*table
	main  *group
	frame image.Rectangle
	value float64 // what the search makes greatest
}

func (t *table) framed(size image.Point) framing {
	f := framing{table: t, main: t.largest(), value: -cellCost * float64(area(size))}
	c := t.census(f.main)
	f.frame = c.fullest(size)
	if across := c.fullest(image.Pt(size.Y, size.X)); t.Turning == QuarterTurns && c.within(across) > c.within(f.frame) {
		f.frame = across
	}
	for j := range t.joins {
		f.value += float64(j.gain)
		if f.has(j.a) && f.has(j.b) {
			f.value += framedGain
		}
	}
	return f
}

// has reports whether a side's piece is in the frame.
func (f framing) has(s Side) bool {
	return f.groupWith(s) == f.main && f.poses[s.Piece()].at.In(f.frame)
}

// facesGap reports whether a side in the frame has an empty cell of the frame next to it.
func (f framing) facesGap(s Side) bool {
	return f.isOpen(s) && f.has(s) && !f.isFlat(s) && f.poses[s.Piece()].beyond(s).In(f.frame)
}

// isWhole reports whether all the pieces form one rectangle, with no holes.
func (t *table) isWhole() bool {
	g := t.largest()
	return len(g.pieces) == len(t.poses) && len(g.pieces) == area(g.box.Size())
}
