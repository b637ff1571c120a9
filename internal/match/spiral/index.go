package spiral

import (
	"context"
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/base/hugepage"
	"github.com/inlay/inlay/internal/match/jigsaw"
)

// A piece is a tile in a pose: the tile, then a bit for a flip if tiles may flip, then its turns.
type piece int32

const (
	noPiece  piece = -1
	turnBits       = 3
	turnMask       = 1<<turnBits - 1
	// maxDegree is the most sides that turnBits can count.
	maxDegree = 1 << turnBits
	// classes keep inner tiles, rim tiles and corners apart, by their number of flat sides.
	classes = 3
	// rowsPerLook are indexed between two looks at the context. A row is the labels of a piece that is not turned.
	rowsPerLook = 1 << 9
)

// An Index is a jigsaw made ready for these methods. All threads share it.
//
// It is a sorted list of each tile's labels, read clockwise from each of its sides. So the tiles that
// fit any arc of a cell's sides, however long, lie together.
type Index struct {
	*jigsaw.Jigsaw
	flipBits int
	turning  bool
	flat     jigsaw.Label   // the label that no join may have, or Nothing
	labels   []jigsaw.Label // of each piece that is not turned
	given    []piece        // by cell: the clues
	order    []int32        // of the other cells

	// An entry has a key, above the piece that shows the key's labels from side 0 on. A key's first
	// digit is its shelf, and the others are as many labels as 32 bits hold.
	entries []uint64
	// spans[n] is how many keys share a shelf and their first n labels.
	spans []uint64
	// starts has the first entry for each value of a key's upper bits.
	starts []int32
	shift  int
}

// New returns a jigsaw's index, in time and memory that are linear in its tiles, unless the context ends first.
func New(ctx context.Context, j *jigsaw.Jigsaw) (*Index, error) {
	x := &Index{Jigsaw: j, turning: j.PoseCount() > 1, flat: j.Flat()}
	if j.Flips(j.PoseCount() - 1) {
		x.flipBits = 1
	}
	x.labels = hugepage.Make[jigsaw.Label](j.TileCount << x.flipBits * j.Degree)[:0]
	for tile := range j.TileCount {
		x.labels = append(x.labels, j.Written(j.KindOf(tile))...)
		if x.flipBits > 0 {
			for _, label := range j.Shows(jigsaw.FaceOf(j.KindOf(tile), j.PoseOf(0, true))) {
				x.labels = append(x.labels, label)
			}
		}
	}
	x.given = slices.Repeat([]piece{noPiece}, len(j.Cells))
	for i, clue := range j.Clues {
		x.given[clue.Cell] = x.pieceOf(int32(j.Puzzle.Clues[i].Tile-1), clue.Face)
	}
	x.order = slices.DeleteFunc(wind(j), x.isClue)
	if err := x.shelve(ctx); err != nil {
		return nil, err
	}
	return x, nil
}

func (x *Index) isClue(cell int32) bool { return x.given[cell] != noPiece }

func (x *Index) pieceOf(tile int32, face jigsaw.Face) piece {
	pose := int32(face.Pose())
	return piece((tile<<x.flipBits|pose/int32(x.Degree))<<turnBits | pose%int32(x.Degree))
}

// tile returns a piece's tile, or -1 for noPiece.
func (x *Index) tile(p piece) int32 { return int32(p) >> (turnBits + x.flipBits) }

// around brings a number below twice the degree back to a side.
func (x *Index) around(side int) int {
	if side >= x.Degree {
		return side - x.Degree
	}
	return side
}

func (x *Index) label(p piece, side int) jigsaw.Label {
	return x.labels[int(p>>turnBits)*x.Degree+x.around(side+x.Degree-int(p&turnMask))]
}

func (x *Index) turned(p piece, turns int) piece {
	return p&^turnMask | piece(x.around(int(p&turnMask)+turns))
}

func (x *Index) layoutOf(on []piece) jigsaw.Layout {
	layout := make(jigsaw.Layout, len(on))
	for cell, p := range on {
		if p == noPiece {
			layout[cell] = jigsaw.Empty
			continue
		}
		kind, pose := x.KindOf(int(x.tile(p))), jigsaw.Pose(int(p&turnMask)+int(p>>turnBits)&x.flipBits*x.Degree)
		layout[cell] = jigsaw.FaceOf(kind, pose)
		if x.Kinds[kind].Poses>>pose&1 == 0 { // an earlier pose looks the same
			layout[cell], _ = x.Turned(jigsaw.FaceOf(kind, 0), pose)
		}
	}
	return layout
}

func (x *Index) piecesOf(layout jigsaw.Layout) []piece {
	tiles, _ := x.Tiles(layout)
	on := slices.Repeat([]piece{noPiece}, len(layout))
	for cell, tile := range tiles {
		if tile >= 0 {
			on[cell] = x.pieceOf(tile, layout[cell])
		}
	}
	return on
}

// shelf returns the first digit of a key. Tiles that may not turn have a shelf for each side to read from.
func (x *Index) shelf(class, from int) uint64 {
	if x.turning {
		return uint64(class)
	}
	return uint64(class*x.Degree + from)
}

// shelve sorts the entries: by counting on their keys' upper bits, and then each of those short runs.
func (x *Index) shelve(ctx context.Context) error {
	keys := x.sizeKeys()
	x.starts = hugepage.Make[int32](int(keys>>x.shift) + 2)
	for batch := range x.batches(ctx) {
		for _, entry := range batch {
			x.starts[entry>>32>>x.shift]++
		}
	}
	for i := 1; i < len(x.starts); i++ {
		x.starts[i] += x.starts[i-1]
	}
	x.entries = hugepage.Make[uint64](len(x.labels))
	for batch := range x.batches(ctx) {
		for _, entry := range batch {
			start := &x.starts[entry>>32>>x.shift]
			*start--
			x.entries[*start] = entry
		}
	}
	for i, end := range x.starts[1:] {
		if i%rowsPerLook == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if end-x.starts[i] > 1 {
			slices.Sort(x.entries[x.starts[i]:end])
		}
	}
	return nil
}

// sizeKeys sets the spans and the shift, and returns the number of keys. One span is rounded up to a power
// of two, so that starts alone tells where the tiles for a short arc lie.
func (x *Index) sizeKeys() uint64 {
	// A key has so many labels as digits. The first direct of them make no more keys than there are entries.
	radix, digits, direct := uint64(len(x.Mate)), 0, 0
	for keys := x.shelf(classes, 0) * radix; digits < x.Degree && keys <= math.MaxUint32/2; keys *= radix {
		digits++
		if keys <= uint64(len(x.labels)) {
			direct = digits
		}
	}
	x.spans = make([]uint64, digits+1)
	for n, span := digits, uint64(1); n >= 0; n, span = n-1, span*radix {
		if n == direct {
			span = 1 << bits.Len64(span-1)
		}
		x.spans[n] = span
	}
	keys := x.shelf(classes, 0) * x.spans[0]
	x.shift = min(max(bits.Len64(keys)-bits.Len(uint(len(x.labels))), 0), bits.TrailingZeros64(x.spans[direct]))
	return keys
}

// batches yields the entries many at a time, since a tight loop over those overlaps its cache misses.
func (x *Index) batches(ctx context.Context) iter.Seq[[]uint64] {
	return func(yield func([]uint64) bool) {
		var batch []uint64
		for first, rows := 0, len(x.labels)/x.Degree; first < rows && ctx.Err() == nil; first += rowsPerLook {
			batch = batch[:0]
			for row := first; row < min(first+rowsPerLook, rows); row++ {
				batch = x.appendEntries(batch, row)
			}
			if !yield(batch) {
				return
			}
		}
	}
}

func (x *Index) appendEntries(entries []uint64, row int) []uint64 {
	labels, flats := x.labels[row*x.Degree:][:x.Degree], 0
	for _, label := range labels {
		if label == x.flat {
			flats++
		}
	}
	for from := range labels {
		key := x.shelf(min(flats, classes-1), from) * x.spans[0]
		for i, span := range x.spans[1:] {
			key += uint64(labels[x.around(from+i)]) * span
		}
		entries = append(entries, key<<32|uint64(row<<turnBits|x.around(x.Degree-from)))
	}
	return entries
}

// fitting returns the range of entries in a class that have what a site wants on an arc of its sides.
// If the arc is longer than a key, they may differ at its end.
func (x *Index) fitting(s *site, class, from, length int) (first, end int32) {
	length = min(length, len(x.spans)-1)
	key := x.shelf(class, from) * x.spans[0]
	for i := range length {
		key += uint64(s.wants[x.around(from+i)]) * x.spans[i+1]
	}
	return x.firstFrom(key), x.firstFrom(key + x.spans[length])
}

func (x *Index) firstFrom(key uint64) int32 {
	low, high := x.starts[key>>x.shift], x.starts[key>>x.shift+1]
	for key&(1<<x.shift-1) != 0 && low < high {
		if middle := int32(uint32(low+high) >> 1); x.entries[middle]>>32 < key {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// pieceAt returns the piece that shows an entry's labels from a side on.
func (x *Index) pieceAt(entry int32, from int) piece {
	return x.turned(piece(uint32(x.entries[entry])), from)
}
