package render

import (
	"image/color"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// A jigsaw is a layout of tiles. Its owners are indexes into tiles.
type jigsaw struct {
	*layout
	tiles    []laidTile
	spare    []laidTile
	needs    map[puzzle.Cell][]string
	doubtful map[puzzle.Cell]bool
	// hues numbers the labels as they are first written. A tab and its blank share a number.
	hues map[string]int
}

type laidTile struct {
	number int
	puzzle.Pose
}

// mostLoose is how many tiles are drawn beside the board.
const mostLoose = 600

var (
	flatPaint    = rgb(0x596173)
	doubtPaint   = rgb(0xffe27a)
	unknownPaint = white
)

// layTiles puts an answer's tiles on the board or, if it has none, the clues.
func (l *layout) layTiles(a *puzzle.Answer) error {
	j := &jigsaw{layout: l, hues: map[string]int{}, needs: map[puzzle.Cell][]string{}}
	l.jigsaw = j
	if a == nil || len(a.Placements) == 0 {
		for _, clue := range l.puzzle.Clues {
			j.put(laidTile{clue.Tile, clue.Pose})
		}
		return nil
	}
	j.tiles = make([]laidTile, 0, len(a.Placements))
	used := make([]bool, tile.Count(l.puzzle)+1)
	for _, placement := range a.Placements {
		number, err := strconv.Atoi(placement.Piece)
		switch {
		case err != nil || number < 1 || number >= len(used):
			return words.Errorf("the puzzle has no tile %.40q to draw", placement.Piece)
		case placement.Pose == nil || l.owner(placement.Pose.At) != emptyCell:
			return words.Errorf("tile %d cannot be drawn: it is not at a free cell of the board", number)
		}
		used[number] = true
		j.put(laidTile{number, *placement.Pose})
	}
	for number := 1; number < len(used); number++ {
		if !used[number] {
			j.spare = append(j.spare, j.asWritten(number))
		}
	}
	if d := a.Diagnosis; d != nil {
		j.doubtful = setOf(d.Doubtful)
		for _, missing := range d.Missing {
			if needs := missing.Sides(); len(needs) == tile.Degree(l.puzzle.Lattice) {
				j.needs[missing.At] = needs
			}
		}
	}
	return nil
}

func (j *jigsaw) put(t laidTile) {
	j.tiles = append(j.tiles, t)
	j.owners[j.index(t.At)] = int32(len(j.tiles))
}

// loose returns the first tiles of the puzzle, as they are written.
func (j *jigsaw) loose() []laidTile {
	tiles := make([]laidTile, min(tile.Count(j.puzzle), mostLoose))
	for i := range tiles {
		tiles[i] = j.asWritten(i + 1)
	}
	return tiles
}

// asWritten returns a tile that is not turned, on a cell of the first class.
func (j *jigsaw) asWritten(number int) laidTile {
	return laidTile{number, puzzle.Pose{At: j.frame.Home(0)}}
}

func (j *jigsaw) sides(t laidTile) []string { return tile.Lying(j.puzzle, t.number-1, t.Pose) }

// firstSide returns the side of its cell on which a tile's first label lies.
func (j *jigsaw) firstSide(t laidTile) int { return tile.Turns(t.Turns, len(j.steps(t.At))) }

// misfits returns the sides of a laid tile that fit neither the tile beyond nor the border.
func (j *jigsaw) misfits(t laidTile) (bad []int) {
	for side := range j.steps(t.At) {
		label, fits := tile.Label(j.puzzle, t.number-1, t.Pose, side), true
		switch owner := j.owner(j.frame.Neighbor(t.At, side)); owner {
		case emptyCell:
		case offBoard:
			fits = tile.FacesOut(j.puzzle, label)
		default:
			other := j.tiles[owner]
			fits = tile.Joins(j.puzzle, label, tile.Label(j.puzzle, other.number-1, other.Pose, j.frame.Opposite(t.At, side)))
		}
		if !fits {
			bad = append(bad, side)
		}
	}
	return bad
}

func (j *jigsaw) isFlatSide(label string) bool { return tile.IsFlat(j.puzzle, label) }

func (j *jigsaw) hasTabs() bool { return j.puzzle.Fit != puzzle.Equal }

// bulge returns 1 for a tab, -1 for a blank and 0 for a straight side, and the name without a sign
// that the shape shows.
func (j *jigsaw) bulge(label string) (bulge float64, name string) {
	if !j.hasTabs() {
		return 0, label
	}
	name, sign := tile.Split(j.puzzle, label)
	return float64(sign), name
}

// labelPaint gives a label that names a colour that colour, and the others the palette in turn.
func (j *jigsaw) labelPaint(label string) color.NRGBA {
	name, _ := tile.Split(j.puzzle, label)
	switch own, named := parseColor(name); {
	case j.isFlatSide(label):
		return flatPaint
	case label == puzzle.UnknownSide:
		return unknownPaint
	case named:
		return own
	}
	if len(j.hues) == 0 { // so that every picture of a puzzle has the same colours
		for _, t := range j.loose() {
			for _, label := range j.sides(t) {
				j.hue(label)
			}
		}
	}
	hue := j.hue(label)
	return shade(palette[hue%len(palette)], shades[hue/len(palette)%len(shades)])
}

func (j *jigsaw) hue(label string) int {
	name, _ := tile.Split(j.puzzle, label)
	hue, known := j.hues[name]
	if !known && !j.isFlatSide(label) && label != puzzle.UnknownSide {
		hue = len(j.hues)
		j.hues[name] = hue
	}
	return hue
}
