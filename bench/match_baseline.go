package main

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/puzzle"
)

// The baseline's tables are indexed by bytes. Its labels are few, so that the tables stay in the cache.
const (
	maxScanLabels = 32
	maxScanCells  = 256
)

// matchBaseline is the textbook solver: a recursive row scan along the short side, with one table
// look-up a cell and one corner tile fixed. It runs inside bench, so only its search is timed.
type matchBaseline struct {
	jigsaw *jigsaw.Square
	limit  time.Duration
}

func newMatchBaseline(p *puzzle.Puzzle, limit time.Duration) (matchBaseline, error) {
	j := jigsaw.New(p).Square()
	width, height, _ := p.Board.Size()
	plain := p.Turn == puzzle.Rotate && p.Border == puzzle.FlatBorder && len(p.Clues) == 0 && j.TileCount == width*height && len(j.Cells) == j.TileCount &&
		!j.HasUnknown()
	if !plain || min(width, height) < 2 || len(j.Cells) >= maxScanCells || len(j.Mate) > maxScanLabels {
		return matchBaseline{}, errors.New("the row scan takes a small, plain rectangle with few labels")
	}
	return matchBaseline{j, limit}, nil
}

// A scanFace is a kind with the labels that it asks of the cells to its right and below.
type scanFace struct{ kind, right, below uint8 }

// A scanTable lists faces by their top and left labels.
type scanTable [maxScanLabels * maxScanLabels][]scanFace

type rowScan struct {
	ctx          context.Context
	width, cells uint8
	tables       [maxScanCells]*scanTable
	tops, left   [maxScanCells]uint8 // the label that each cell needs on top; the stock of each kind
}

func (b matchBaseline) run(ctx context.Context) (result, error) {
	return timeWithin(ctx, b.limit, func(ctx context.Context) (facts, error) {
		return facts{"total": strconv.Itoa(b.count(ctx))}, nil
	})
}

func (b matchBaseline) count(ctx context.Context) int {
	j := b.jigsaw
	width, height, _ := j.Puzzle.Board.Size()
	width, height = min(width, height), max(width, height)
	s := &rowScan{ctx: ctx, width: uint8(width), cells: uint8(len(j.Cells))}
	for kind, k := range j.Kinds {
		s.left[kind] = uint8(k.Count)
	}
	tables := map[[2]bool]*scanTable{}
	for cell := range len(j.Cells) {
		outside := [2]bool{cell%width == width-1, cell/width == height-1}
		if tables[outside] == nil {
			tables[outside] = b.table(outside)
		}
		s.tables[cell], s.tops[cell] = tables[outside], uint8(j.Rim)
	}

	// A corner tile that is unlike the others can be turned to the first cell or, on an oblong, to
	// one end of the first row.
	corners := &s.tables[0][j.Rim*maxScanLabels+j.Rim]
	fixed := slices.IndexFunc(*corners, func(f scanFace) bool { return s.left[f.kind] == 1 })
	if fixed < 0 {
		return s.fill(0, uint8(j.Rim))
	}
	kind := (*corners)[fixed].kind
	with := func(cell int) int {
		s := *s
		only := *s.tables[cell]
		for key, faces := range only {
			only[key] = slices.DeleteFunc(slices.Clone(faces), func(f scanFace) bool { return f.kind != kind })
		}
		s.tables[cell] = &only
		return s.fill(0, uint8(j.Rim))
	}
	if width == height {
		return 4 * with(0)
	}
	return 2 * (with(0) + with(width-1))
}

// table lists the faces for cells whose right and bottom sides are or are not outside.
func (b matchBaseline) table(outside [2]bool) *scanTable {
	j, table := b.jigsaw, new(scanTable)
	beyond := func(label jigsaw.Label) uint8 {
		if label == j.Rim {
			return uint8(j.Rim)
		}
		return uint8(j.Mate[label])
	}
	for kind := range int32(len(j.Kinds)) {
		for face := range j.Faces(kind) {
			if s := j.Sides(face); outside == [2]bool{s[puzzle.Right] == j.Rim, s[puzzle.Bottom] == j.Rim} {
				key := s[puzzle.Top]*maxScanLabels + s[puzzle.Left]
				table[key] = append(table[key], scanFace{uint8(kind), beyond(s[puzzle.Right]), beyond(s[puzzle.Bottom])})
			}
		}
	}
	return table
}

func (s *rowScan) fill(cell, left uint8) (found int) {
	if cell == s.cells {
		return 1
	}
	if cell%32 == 8 && s.ctx.Err() != nil {
		return 0
	}
	for _, f := range s.tables[cell][(uint(s.tops[cell])*maxScanLabels+uint(left))%uint(len(scanTable{}))] {
		if s.left[f.kind] > 0 {
			s.left[f.kind]--
			s.tops[cell+s.width] = f.below
			found += s.fill(cell+1, f.right)
			s.left[f.kind]++
		}
	}
	return found
}
