package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/inlay/inlay/puzzle"
)

const (
	maxTiles = 1 << 26   // 256 MiB, decompressed
	idMask   = 1<<28 - 1 // the top four bits flip and turn a tile
	maxKinds = 1 << 16   // of tile that are remembered for the notes; more than any tileset has
)

// A chunk is a rectangle of tiles. Where a file lists them in XML or JSON, data holds them as CSV.
type chunk struct {
	x, y, width, height int32
	data                []byte
}

// A Layer is a tile layer, read as a board.
type Layer struct {
	Board  *puzzle.Shape
	Origin puzzle.Cell // the board's top left corner on the map, in tiles

	in     *Map
	source *layer
	chosen bool            // the tiles that are cells were listed by id
	isCell map[uint32]bool // for each global id in the layer, up to maxKinds
}

// Layer reads the tile layer with a name or a path, or for "" the only one. Its cells are the tiles
// with the global ids listed, such as "1,5-9", or for "" all its tiles. admit may refuse the size of the
// board before it is built.
func (m *Map) Layer(name, ids string, admit func(positions float64) error) (*Layer, error) {
	wanted, err := parseIDs(ids)
	if err != nil {
		return nil, err
	}
	source, err := m.find(name)
	if err != nil {
		return nil, err
	}
	l := &Layer{in: m, source: source, chosen: ids != "", isCell: map[uint32]bool{}}
	if err := l.fill(wanted, admit); err != nil {
		return nil, m.faultAt(source.from, "layer %.80q: %v", source.name, err)
	}
	if l.Board.Len() == 0 && ids != "" {
		return nil, m.faultAt(source.from, "layer %.80q has no tile with the ids %.80s", source.name, ids)
	}
	return l, nil
}

type idRange struct{ low, high uint64 }

func parseIDs(list string) (ranges []idRange, _ error) {
	if list == "" {
		return []idRange{{1, idMask}}, nil
	}
	for item := range strings.SplitSeq(list, ",") {
		first, last, isRange := strings.Cut(item, "-")
		if !isRange {
			last = first
		}
		low, badLow := strconv.ParseUint(strings.TrimSpace(first), 10, 28)
		high, badHigh := strconv.ParseUint(strings.TrimSpace(last), 10, 28)
		if badLow != nil || badHigh != nil || low < 1 || high < low {
			return nil, &puzzle.Error{Message: fmt.Sprintf("%.40q is not a tile id or a range of them", item), Suggestion: "list ids from 1 up, such as 1,5-9"}
		}
		ranges = append(ranges, idRange{low, high})
	}
	return ranges, nil
}

func (l *Layer) fill(wanted []idRange, admit func(positions float64) error) error {
	chunks := l.source.chunks
	if len(chunks) == 0 && len(bytes.TrimSpace(l.source.whole.data)) == 0 { // as an infinite map saves an empty layer
		l.Board = new(puzzle.Shape)
		return nil
	} else if len(chunks) == 0 {
		chunks = []chunk{l.source.whole}
	}
	box, err := bounds(chunks, admit)
	if err != nil {
		return err
	}
	l.Origin = puzzle.Cell{X: box.X, Y: box.Y}
	if l.Board, err = puzzle.NewShape(box.Width, box.Height, 1); err != nil {
		return err
	}
	for _, c := range chunks {
		tiles, err := l.source.decode(c)
		last, isCell := uint32(0), false
		for i := 0; i < len(tiles)/4 && err == nil; i++ {
			id := binary.LittleEndian.Uint32(tiles[4*i:]) & idMask
			if id != last {
				last, isCell = id, l.meet(id, wanted)
			}
			if isCell {
				err = l.Board.Set(puzzle.Cell{X: int(c.x) - box.X + i%int(c.width), Y: int(c.y) - box.Y + i/int(c.width)}, puzzle.PlainColor)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// meet remembers a kind of tile, and reports whether it is a cell.
func (l *Layer) meet(id uint32, wanted []idRange) bool {
	isCell := slices.ContainsFunc(wanted, func(r idRange) bool { return r.low <= uint64(id) && uint64(id) <= r.high })
	if id != 0 && len(l.isCell) < maxKinds {
		l.isCell[id] = isCell
	}
	return isCell
}

// bounds returns the box around chunks, if it and they are within the limit.
func bounds(chunks []chunk, admit func(positions float64) error) (puzzle.Rect, error) {
	left, top := int(chunks[0].x), int(chunks[0].y)
	right, bottom, tiles := left, top, 0.0
	for _, c := range chunks {
		if c.width < 1 || c.height < 1 {
			return puzzle.Rect{}, fmt.Errorf("it has data of %dx%d tiles", c.width, c.height)
		}
		left, right = min(left, int(c.x)), max(right, int(c.x)+int(c.width))
		top, bottom = min(top, int(c.y)), max(bottom, int(c.y)+int(c.height))
		tiles += float64(c.width) * float64(c.height)
	}
	box := puzzle.Rect{X: left, Y: top, Width: right - left, Height: bottom - top}
	if tiles = max(tiles, float64(box.Width)*float64(box.Height)); tiles > maxTiles {
		return box, fmt.Errorf("it spans %dx%d tiles, and is past the limit of %d", box.Width, box.Height, maxTiles)
	}
	return box, admit(tiles)
}

// decode returns the tiles of a chunk, in four little-endian bytes each.
func (l *layer) decode(c chunk) (tiles []byte, err error) {
	size := 4 * int(c.width) * int(c.height)
	switch l.encoding {
	case "", "csv":
		tiles, err = decodeCSV(c.data, size)
	case "base64":
		tiles, err = decodeBase64(c.data, l.compression, size)
	default:
		err = fmt.Errorf("the encoding %.40q is neither csv nor base64", l.encoding)
	}
	switch {
	case err != nil:
		return nil, err
	case len(tiles) > size:
		return nil, fmt.Errorf("its data goes past the limit of %d tiles that its size of %dx%d sets", size/4, c.width, c.height)
	case len(tiles) < size:
		return nil, fmt.Errorf("its data ends after %d of %dx%d tiles", len(tiles)/4, c.width, c.height)
	}
	return tiles, nil
}

// decodeCSV stops once it has more than size bytes, as decodeBase64 does.
func decodeCSV(data []byte, size int) (tiles []byte, _ error) {
	for field := range bytes.SplitSeq(bytes.TrimRight(data, ","+space), []byte(",")) {
		field = bytes.TrimSpace(field)
		id, err := strconv.ParseUint(string(field), 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%.40q is not a tile id", field)
		}
		if tiles = binary.LittleEndian.AppendUint32(tiles, uint32(id)); len(tiles) > size {
			break
		}
	}
	return tiles, nil
}

func decodeBase64(data []byte, compression string, size int) (tiles []byte, err error) {
	data = bytes.Map(func(r rune) rune {
		if r == ' ' || r == '\t' { // the decoder skips only line ends
			return -1
		}
		return r
	}, data)
	r := base64.NewDecoder(base64.StdEncoding, bytes.NewReader(data))
	switch compression {
	case "":
	case "gzip":
		r, err = gzip.NewReader(r)
	case "zlib":
		r, err = zlib.NewReader(r)
	case "zstd":
		var z *zstd.Decoder
		if z, err = zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(4*maxTiles)); err == nil {
			defer z.Close()
		}
		r = z
	default:
		return nil, fmt.Errorf("the compression %.40q is not gzip, zlib or zstd", compression)
	}
	if err == nil {
		tiles, err = io.ReadAll(io.LimitReader(r, int64(size)+1))
	}
	if err != nil {
		return nil, fmt.Errorf("its data is truncated or damaged: %v", err)
	}
	return tiles, nil
}
