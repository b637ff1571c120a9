package tiles

import (
	"image"

	"github.com/inlay/inlay/internal/assemble/layout"
	"github.com/inlay/inlay/internal/search"
)

const (
	commonSides = 256  // a sample, whose mean lesson is added to each side's own
	looks       = 1000 // the sketches that a side is compared with
	candidates  = 48   // the nearest of those, which are graded
)

// readSides returns every side's forecasts, in the order of layout.Side.
func readSides(run search.Run, tiles []*image.NRGBA) []side {
	sides := make([]side, 4*len(tiles))
	planes := func(s int) [channels]plane {
		return planesOf(tiles[layout.Side(s).Piece()], layout.Side(s).Direction())
	}
	var common [channels]lesson
	sample := run.Rand(0).Perm(len(sides))[:min(len(sides), commonSides)]
	for _, s := range sample {
		for c, p := range planes(s) {
			common[c].learn(p, reach[c], 1/float32(len(sample)))
		}
	}
	run.Each(len(sides), func(s int) {
		if run.Err() == nil {
			sides[s] = newSide(planes(s), common)
		}
	})
	return sides
}

// findCandidates returns for each side those that look most like its partner.
func findCandidates(run search.Run, sides []side, turning layout.Turning) [][]layout.Side {
	kinds := 1 << turning // of sides, by the directions that they can be turned to
	entries := make([][]entry, kinds)
	for s := range sides {
		entries[s%kinds] = append(entries[s%kinds], entry{sketchOf(&sides[s], false), layout.Side(s)})
	}
	indexes := make([]*index, kinds)
	run.Each(kinds, func(kind int) { indexes[kind] = newIndex(entries[kind]) })
	found := make([][]layout.Side, len(sides))
	run.Each(len(sides), func(s int) {
		if run.Err() == nil {
			wanted := sketchOf(&sides[s], true)
			found[s] = indexes[(s+2)%kinds].near(&wanted, looks, candidates)
		}
	})
	return found
}
