package match

import (
	"slices"

	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// An edge is one side of a cell.
type edge struct {
	cell int32
	side int
}

type doctor struct {
	*jigsaw.Jigsaw
	layout jigsaw.Layout
	tiles  []int32
	// all is every side, and bad is those in joins that do not fit, of which only the counts are kept.
	all, bad *pool
	faults   []uint8 // by cell: how many of its sides do not fit
}

// diagnose lists a layout's bad joins and missing tiles.
func diagnose(j *jigsaw.Jigsaw, layout jigsaw.Layout) *puzzle.Diagnosis {
	d := doctor{Jigsaw: j, layout: layout, all: fullPool(j), bad: newPool(j), faults: make([]uint8, len(layout))}
	d.tiles, _ = j.Tiles(layout)
	diagnosis := new(puzzle.Diagnosis)
	var edges []edge
	for cell, face := range j.Walk(layout) {
		if face == jigsaw.Empty {
			diagnosis.Missing = append(diagnosis.Missing, d.missing(cell))
			continue
		}
		for side, next := range j.Around(cell) {
			switch e := (edge{cell, side}); {
			case next == jigsaw.Outside && !j.FitsRim(d.label(e)):
				edges = append(edges, e)
				d.blame(e)
			case j.Leads(cell, side) && layout[next] != jigsaw.Empty && !j.Fits(d.label(e), d.label(d.across(e))):
				edges = append(edges, e)
				d.blame(e)
				d.blame(d.across(e))
			}
		}
	}
	diagnosis.BadJoins = slices.Grow(diagnosis.BadJoins, len(edges))
	for _, e := range edges {
		diagnosis.BadJoins = append(diagnosis.BadJoins, puzzle.BadJoin{At: j.Cells[e.cell], Side: j.SideName(e.cell, e.side), Suspects: d.suspects(e)})
	}
	return diagnosis
}

func (d doctor) blame(e edge) {
	d.bad.counts[d.bad.filed(d.label(e))]++
	d.faults[e.cell]++
}

func (d doctor) label(e edge) jigsaw.Label { return d.Label(d.layout[e.cell], e.side) }

func (d doctor) across(e edge) edge {
	return edge{d.Around(e.cell)[e.side], d.Opposite(e.cell, e.side)}
}

// wanted returns the label that would fit on an edge, or Unknown if nothing decides it.
func (d doctor) wanted(e edge) jigsaw.Label {
	switch other := d.across(e); {
	case other.cell == jigsaw.Outside:
		return d.Rim
	case d.layout[other.cell] == jigsaw.Empty || d.Mate[d.label(other)] == jigsaw.Nothing:
		return jigsaw.Unknown
	default:
		return d.Mate[d.label(other)]
	}
}

func (d doctor) missing(cell int32) puzzle.Missing {
	needs := make(puzzle.Polygon, d.Degree)
	for side := range needs {
		needs[side] = d.Names[d.wanted(edge{cell, side})]
	}
	if d.Puzzle.Lattice != puzzle.Square {
		return puzzle.Missing{At: d.Cells[cell], NeedsPolygon: new(needs)}
	}
	return puzzle.Missing{At: d.Cells[cell], Needs: puzzle.Tile{Top: needs[0], Right: needs[1], Bottom: needs[2], Left: needs[3]}}
}

// suspects returns the sides of a bad join that may be mistyped. If a tile has several bad joins,
// or another bad join holds a side's partner, the likelier cause is a tile in the wrong place.
func (d doctor) suspects(e edge) (suspects []puzzle.Suspect) {
	if d.faults[e.cell] > 1 {
		return nil
	}
	edges := []edge{e}
	if other := d.across(e); other.cell != jigsaw.Outside {
		edges = append(edges, other)
	}
	var strays []puzzle.Suspect
	for _, e := range edges {
		label := d.label(e)
		if d.faults[e.cell] > 1 || d.Mate[label] != jigsaw.Nothing && d.bad.surplus(label) == 0 {
			return nil
		}
		if wanted := d.wanted(e); wanted != jigsaw.Unknown {
			suspect := d.suspect(e, wanted)
			suspects = append(suspects, suspect)
			if d.stray(label) {
				strays = append(strays, suspect)
			}
		}
	}
	if len(strays) == 1 {
		return strays
	}
	return suspects
}

// suspect says what an edge's label is and should be, both as its tile is written.
func (d doctor) suspect(e edge, wanted jigsaw.Label) puzzle.Suspect {
	label := d.label(e)
	side, flipped := d.AsWritten(d.tiles[e.cell], d.layout[e.cell], e.side)
	if flipped {
		label, wanted = d.Flipped(label), d.Flipped(wanted)
	}
	return puzzle.Suspect{Piece: jigsaw.Name(d.tiles[e.cell]), Side: tile.WrittenSide(d.Puzzle.Lattice, side), Label: d.Names[label], ShouldBe: d.Names[wanted]}
}

// stray reports whether a label stands alone, in a set whose labels are mostly common.
func (d doctor) stray(label jigsaw.Label) bool {
	const commonCount = 4 // sides to a label, on average: a rough choice
	return d.all.count(label) == 1 && d.all.surplus(label) == 1 && d.all.sides >= commonCount*len(d.Names)
}
