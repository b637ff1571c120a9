package grow

import (
	"runtime"
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// Rough choices.
const (
	// leastWaveCells take the complete search about a millisecond, so on fewer there is nothing to gain.
	leastWaveCells = 1 << 12
	// waveBatch is how many cells have their entries fetched together, and go to one thread.
	waveBatch = 64
	// mostReach is how many cells ahead a wave may look, to tell a cell's candidates apart.
	mostReach = 6
	// lookupsPerCell limits all the waves of a search, to the time in which backtracking lays each tile a few times.
	lookupsPerCell = 16
)

// A wave fills a rectangle from its top left corner, one diagonal after another, and takes nothing back.
//
//	# # # o .      Each o has its top and left neighbours, which nearly always name one tile. No o
//	# # o . .      depends on another, so their waits for memory overlap, and threads can share them.
//	# o . . .      Where several tiles fit, it looks a few cells ahead.
//
// It leaves the clues and the stock of tiles to be checked once the board is full.
type wave struct {
	*Index
	run           search.Run
	crew          *search.Crew
	width, height int
	layout        jigsaw.Layout
	rows          []row
	tops          []jigsaw.Label // by column: what its first empty cell needs on top
	lookups       int            // that are left
}

// A row is filled up to a column, where it needs a label on the left.
type row struct {
	x    int
	left jigsaw.Label
}

// A candidate is a face that fits a cell, with the labels that it shows to the cells that come later.
type candidate struct {
	face          jigsaw.Face
	right, bottom jigsaw.Label
}

// byWaves tries a wave from each tile that fits the first corner, with about so many look-ups at most.
// It proves nothing when it returns nil.
func (x *Index) byWaves(run search.Run, lookups uint64) jigsaw.Layout {
	j := x.jigsaw
	width, height, _ := j.Puzzle.Board.Size()
	if len(j.Cells) < leastWaveCells || len(j.Cells) != width*height || j.Rim == jigsaw.Unknown || x.wild || !x.sparse {
		return nil
	}
	w := wave{Index: x, run: run, crew: j.Limit(run).NewCrew(), width: width, height: height, layout: make(jigsaw.Layout, len(j.Cells)),
		lookups: int(min(lookups, lookupsPerCell*uint64(len(j.Cells))))}
	w.clear()
	corners := w.candidates(nil, 0)
	for i := 0; i < len(corners) && !w.spent(); i++ {
		w.clear()
		w.lay(0, corners[(run.Seed+uint64(i))%uint64(len(corners))])
		if w.spread() && w.isLegal() {
			return w.layout
		}
	}
	return nil
}

func (w *wave) spent() bool { return w.lookups <= 0 || w.run.Err() != nil }

func (w *wave) clear() {
	w.rows, w.tops = slices.Repeat([]row{{left: w.jigsaw.Rim}}, w.height), slices.Repeat([]jigsaw.Label{w.jigsaw.Rim}, w.width)
	w.lookups -= w.width + w.height
}

// spread fills the diagonals after the corner, and reports whether it got to the end.
func (w *wave) spread() bool {
	for diagonal := 1; diagonal < w.width+w.height-1; diagonal++ {
		first, end := max(diagonal-w.width+1, 0), min(diagonal+1, w.height)
		w.crew.Ranges(end-first, waveBatch, func(_, from, to int) { w.layForced(first+from, first+to) })
		w.lookups -= end - first
		w.run.AddNodes(uint64(end - first))
		for y := first; y < end; y++ {
			if w.rows[y].x+y == diagonal && !w.layLikeliest(y) {
				return false
			}
		}
		if w.spent() {
			return false
		}
	}
	return true
}

// layForced lays the next tile of each of some rows, where just one fits.
func (w *wave) layForced(first, end int) {
	w.prefetch(w.rows[first:end])
	var room [4]candidate
	for y := first; y < end; y++ {
		if found := w.candidates(room[:0], y); len(found) == 1 {
			w.lay(y, found[0])
		}
	}
}

// prefetch reads the entries that the next cells of some rows will ask for. In a loop this short the misses overlap.
func (w *wave) prefetch(rows []row) {
	shelves, last := w.starts[int(puzzle.Left)*w.stride:], int32(len(w.entries)-1)
	var sum jigsaw.Label
	for _, r := range rows {
		at := w.guess(span{shelves[r.left], shelves[r.left+1]}, w.tops[r.x])
		sum += w.entries[max(at-near, 0)].sides[1] + w.entries[min(at, last)].sides[1] + w.entries[min(at+near, last)].sides[1]
	}
	runtime.KeepAlive(sum)
}

// candidates appends those of a row's next cell.
func (w *wave) candidates(found []candidate, y int) []candidate {
	r := w.rows[y]
	needs := jigsaw.Sides{puzzle.Top: w.tops[r.x], puzzle.Left: r.left}
	if r.x == w.width-1 {
		needs[puzzle.Right] = w.jigsaw.Rim
	}
	if y == w.height-1 {
		needs[puzzle.Bottom] = w.jigsaw.Rim
	}
	var q query
	w.ask(&q, &needs)
	for at := q.spans[0].start; at < q.spans[0].end; at++ {
		if e := &w.entries[at]; w.meets(&e.sides, &q.needs) {
			sides := e.sides.From(4 - q.side)
			found = append(found, candidate{w.face(&q, e), sides[puzzle.Right], sides[puzzle.Bottom]})
		}
	}
	return found
}

func (w *wave) lay(y int, c candidate) {
	x := w.rows[y].x
	w.layout[y*w.width+x] = c.face
	w.rows[y], w.tops[x] = row{x + 1, w.jigsaw.Mate[c.right]}, w.jigsaw.Mate[c.bottom]
}

// layLikeliest looks ever further ahead of a row's next cell, until one candidate is left. It reports whether any is.
func (w *wave) layLikeliest(y int) bool {
	found := slices.DeleteFunc(w.candidates(nil, y), func(c candidate) bool { return w.isNeighbor(y, c) })
	for reach := 1; len(found) > 1 && reach <= mostReach; reach++ {
		ahead := view{top: max(y-reach, 0), bottom: min(y+reach, w.height-1), right: min(w.rows[y].x+reach, w.width-1)}
		found = slices.DeleteFunc(found, func(c candidate) bool { return !w.leadsOn(y, c, ahead) })
	}
	if len(found) == 0 {
		return false
	}
	w.lay(y, found[0])
	return true
}

// isNeighbor reports whether a candidate is the very tile that lies to the left or above. Along the rim that
// may fit again if it is flipped, and then so does the mirror image of all that is laid.
func (w *wave) isNeighbor(y int, c candidate) bool {
	cell, kind := y*w.width+w.rows[y].x, c.face.Kind()
	has := func(side puzzle.Side) bool {
		next := w.jigsaw.Next[cell][side]
		return next != jigsaw.Outside && w.layout[next].Kind() == kind
	}
	return (has(puzzle.Left) || has(puzzle.Top)) && w.jigsaw.Kinds[kind].Count == 1
}

// A view is some rows, up to a column. The rows above it are filled that far.
type view struct{ top, bottom, right int }

// leadsOn reports whether a view can be filled once a row has a candidate. It takes back all that it lays.
func (w *wave) leadsOn(y int, c candidate, v view) bool {
	was, top := w.rows[y], w.tops[w.rows[y].x]
	w.lay(y, c)
	for v.top <= v.bottom && w.rows[v.top].x > v.right {
		v.top++
	}
	filled := v.top > v.bottom
	if !filled && !w.spent() {
		var room [4]candidate
		found := w.candidates(room[:0], v.top)
		w.lookups -= 1 + len(found)
		filled = slices.ContainsFunc(found, func(next candidate) bool { return w.leadsOn(v.top, next, v) })
	}
	w.rows[y], w.tops[was.x] = was, top
	return filled
}

// isLegal reports whether the full layout keeps the clues, and has no more of a kind than there are.
func (w *wave) isLegal() bool {
	left := w.jigsaw.Counts()
	for _, face := range w.layout {
		left[face.Kind()]--
	}
	return slices.Min(left) >= 0 && !slices.ContainsFunc(w.jigsaw.Clues, func(clue jigsaw.Choice) bool { return w.layout[clue.Cell] != clue.Face })
}
