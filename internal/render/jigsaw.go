package render

import (
	"image/color"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/verify"
	"github.com/inlay/inlay/puzzle"
)

// A jigsaw is a layout of tiles. Its owners are indexes into tiles.
type jigsaw struct {
	*layout
	tiles    []laidTile
	spare    []laidTile
	needs    map[puzzle.Cell]puzzle.Tile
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
	j := &jigsaw{layout: l, hues: map[string]int{}, needs: map[puzzle.Cell]puzzle.Tile{}}
	l.jigsaw = j
	if a == nil || len(a.Placements) == 0 {
		for _, clue := range l.puzzle.Clues {
			j.put(laidTile{clue.Tile, clue.Pose})
		}
		return nil
	}
	j.tiles = make([]laidTile, 0, len(a.Placements))
	used := make([]bool, len(l.puzzle.Tiles)+1)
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
			j.spare = append(j.spare, laidTile{number: number})
		}
	}
	if d := a.Diagnosis; d != nil {
		j.doubtful = setOf(d.Doubtful)
		for _, missing := range d.Missing {
			j.needs[missing.At] = missing.Needs
		}
	}
	return nil
}

func (j *jigsaw) put(tile laidTile) {
	j.tiles = append(j.tiles, tile)
	j.owners[j.index(tile.At)] = int32(len(j.tiles))
}

// loose returns the first tiles of the puzzle, as they are written.
func (j *jigsaw) loose() []laidTile {
	tiles := make([]laidTile, min(len(j.puzzle.Tiles), mostLoose))
	for i := range tiles {
		tiles[i].number = i + 1
	}
	return tiles
}

func (j *jigsaw) sides(tile laidTile) [4]string {
	return j.puzzle.Tiles[tile.number-1].In(tile.Pose).Sides()
}

// misfits says which sides of a laid tile fit neither the tile beyond nor the border.
func (j *jigsaw) misfits(tile laidTile) (bad [4]bool) {
	sides := j.sides(tile)
	for side, step := range j.steps(tile.At) {
		switch other := j.owner(grid.Add(tile.At, step)); other {
		case emptyCell:
		case offBoard:
			bad[side] = !verify.FacesOut(j.puzzle, sides[side])
		default:
			bad[side] = !verify.Joins(j.puzzle, sides[side], j.sides(j.tiles[other])[side^2])
		}
	}
	return bad
}

func (j *jigsaw) isFlatSide(label string) bool {
	return label == puzzle.FlatSide && j.puzzle.Border == puzzle.FlatBorder
}

// bulge returns 1 for a tab, -1 for a blank and 0 for a straight side, and the name without its sign.
func (j *jigsaw) bulge(label string) (bulge float64, name string) {
	if j.puzzle.Fit != puzzle.Opposite || j.isFlatSide(label) || label == puzzle.UnknownSide {
		return 0, label
	}
	name, blank := verify.Unsigned(label)
	if blank {
		return -1, name
	}
	return 1, name
}

// labelPaint gives a label that names a colour that colour, and the others the palette in turn.
func (j *jigsaw) labelPaint(label string) color.NRGBA {
	_, name := j.bulge(label)
	switch own, named := parseColor(name); {
	case j.isFlatSide(label):
		return flatPaint
	case label == puzzle.UnknownSide:
		return unknownPaint
	case named:
		return own
	}
	if len(j.hues) == 0 { // so that every picture of a puzzle has the same colours
		for _, tile := range j.loose() {
			for _, label := range j.sides(tile) {
				j.hue(label)
			}
		}
	}
	hue := j.hue(label)
	return shade(palette[hue%len(palette)], shades[hue/len(palette)%len(shades)])
}

func (j *jigsaw) hue(label string) int {
	_, name := j.bulge(label)
	hue, known := j.hues[name]
	if !known && !j.isFlatSide(label) && label != puzzle.UnknownSide {
		hue = len(j.hues)
		j.hues[name] = hue
	}
	return hue
}
