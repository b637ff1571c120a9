package gate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// A kindKey is a key that only pieces or only tiles may have.
type kindKey struct {
	name            string
	given, forTiles bool
}

func kindKeys(p *puzzle.Puzzle) []kindKey {
	return []kindKey{
		{"fit", p.Fit != "", true}, {"border", p.Border != "", true}, {"clue", len(p.Clues) > 0, true}, {"directed", p.Directed, true},
		{"gaps", p.Gaps, false}, {"optional", len(p.Optional) > 0, false}, {"labels", len(p.Labels) > 0, false},
		{"allow", len(p.Allow) > 0, false}, {"laid", len(p.Laid) > 0, false}, {"spacing", p.Spacing != 0, false},
	}
}

// passPieceKeys refuses what means nothing for pieces.
func passPieceKeys(p *puzzle.Puzzle) error {
	if err := refuseOtherKeys(p, false); err != nil {
		return err
	}
	if p.Goal == puzzle.Best {
		return &puzzle.Error{Key: "goal", Message: `the goal "best" is for tiles, and this puzzle has none`, Suggestion: `"fullest" covers the most cells with pieces`}
	}
	return nil
}

// passJigsawKeys refuses what means nothing for tiles.
func passJigsawKeys(p *puzzle.Puzzle) error {
	if len(p.Pieces) > 0 {
		return faultf("piece", "a puzzle has either pieces or tiles, and this has both")
	}
	if err := refuseOtherKeys(p, true); err != nil {
		return err
	}
	if p.Goal != puzzle.Fit && p.Goal != puzzle.Best {
		return &puzzle.Error{Key: "goal", Message: fmt.Sprintf("the goal %q is for pieces, and this puzzle has tiles", p.Goal), Suggestion: `use "fit" or "best"`}
	}
	return TileLattice(p.Lattice)
}

// TileLattice refuses a lattice on which tiles cannot lie.
func TileLattice(lattice puzzle.Lattice) error {
	if lattice.Solid() {
		return faultf("lattice", "tiles are flat, so they cannot lie on the %s lattice", lattice)
	}
	return nil
}

func refuseOtherKeys(p *puzzle.Puzzle, isJigsaw bool) error {
	for _, key := range kindKeys(p) {
		if key.given && key.forTiles != isJigsaw {
			return WrongKind(key.name, isJigsaw)
		}
	}
	return nil
}

// WrongKind is the fault of a key that belongs to the other kind of puzzle.
func WrongKind(key string, isJigsaw bool) error {
	if !isJigsaw {
		return faultf(key, "%q is for tiles, and this puzzle has none", key)
	}
	err := faultf(key, "%q is for pieces, and this puzzle has tiles", key)
	if key == "laid" || key == "start" {
		err.Suggestion = "give a tile's place in a [[clue]]"
	}
	return err
}

func passJigsawRules(p *puzzle.Puzzle) error {
	fit, err := JoinRule(p.Fit)
	if err != nil {
		return err
	}
	p.Fit, p.Border = cmp.Or(fit, puzzle.Equal), Border(p.Border)
	if fault := labelFault(p, p.Border); fault != "" || p.Border == puzzle.UnknownSide {
		err := faultf("border", "the border %.40q %s", p.Border, cmp.Or(fault, "is no label"))
		err.Suggestion = `use "flat", "free" or the label that faces the outside`
		return err
	}
	if slices.Contains(p.Board.Colors(), puzzle.SpareColor) {
		return &puzzle.Error{Key: "board", Message: `a jigsaw's board cannot have "?", a cell that may stay empty`, Suggestion: `write "#" for a cell and "." for none`}
	}
	return nil
}

// passPolygons sees that the tiles have their cells' sides, and moves square ones to Tiles.
func passPolygons(p *puzzle.Puzzle) error {
	switch {
	case len(p.Tiles) > 0 && len(p.Polygons) > 0:
		return faultf("tiles", "a jigsaw has either Tiles or Polygons, and this has both")
	case len(p.Tiles) > 0 && p.Lattice != puzzle.Square:
		return faultf("lattice", "these tiles are square, so they cannot lie on the %s lattice", p.Lattice)
	}
	degree := tile.Degree(p.Lattice)
	for i, sides := range p.Polygons {
		if len(sides) != degree {
			err := WrongSides(p.Lattice, i+1, len(sides))
			err.Key = fmt.Sprint("tiles.", i)
			return err
		}
	}
	if p.Lattice == puzzle.Square && len(p.Polygons) > 0 {
		tiles := make([]puzzle.Tile, len(p.Polygons))
		for i, s := range p.Polygons {
			tiles[i] = puzzle.Tile{Top: s[puzzle.Top], Right: s[puzzle.Right], Bottom: s[puzzle.Bottom], Left: s[puzzle.Left]}
		}
		p.Tiles, p.Polygons = tiles, nil
	}
	return nil
}

// WrongSides is the fault of a tile, by its number, that has too few or too many sides for a lattice.
func WrongSides(lattice puzzle.Lattice, number, sides int) *puzzle.Error {
	const special = `"0" for a flat side and "?" for an unreadable one`
	fault := &puzzle.Error{Message: fmt.Sprintf("tile %d has %s, and a tile needs %d", number, words.Count(sides, "side"), tile.Degree(lattice)),
		Suggestion: "give top, right, bottom and left, with " + special}
	if lattice != puzzle.Square {
		fault.Message += fmt.Sprintf(" on the %s lattice", lattice)
		fault.Suggestion = "give its labels clockwise, with " + special
	}
	return fault
}

func passTiles(p *puzzle.Puzzle) error {
	if err := TileCount(tile.Count(p)); err != nil {
		return err
	}
	var labels []string
	for i := range tile.Count(p) {
		labels = tile.AppendWritten(labels[:0], p, i)
		for side, label := range labels {
			if fault := labelFault(p, label); fault != "" {
				return faultf(fmt.Sprint("tiles.", i), "tile %d: the label %.40q on its %v side %s", i+1, label, tile.WrittenSide(p.Lattice, side), fault)
			}
		}
	}
	return nil
}

// labelFault returns the end of a sentence on what is wrong with a label, or "".
func labelFault(p *puzzle.Puzzle, label string) string {
	switch {
	case label == "":
		return `is empty; write "0" for a flat side and "?" for an unreadable one`
	case len(label) > maxNameLength && utf8.RuneCountInString(label) > maxNameLength:
		return fmt.Sprintf("is past the limit of %d characters", maxNameLength)
	case !isWord(label):
		return "is not one word of UTF-8 text"
	case len(label) == 1 || !isSign(label[0]) || !tile.HasSigns(p):
		return ""
	case isSign(label[1]):
		return "has two signs"
	case label[1:] == puzzle.UnknownSide || tile.IsFlat(p, label[1:]):
		return "cannot have a sign, being neither tab nor blank"
	}
	return ""
}

func isSign(b byte) bool { return b == '+' || b == '-' }

// SeparatesLabels reports whether a character may stand between labels, and so not in one.
func SeparatesLabels(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }

func isWord(label string) bool {
	for i := range len(label) {
		if b := label[i]; b <= ' ' || b > '~' || b == ',' || b == ';' {
			return isText(label) && !strings.ContainsFunc(label, SeparatesLabels)
		}
	}
	return true
}

func passClues(p *puzzle.Puzzle) error {
	p.Clues = slices.Clone(p.Clues)
	ofTile, onCell := map[int]int{}, map[puzzle.Cell]int{}
	for i := range p.Clues {
		clue := &p.Clues[i]
		err := passClue(p, clue)
		switch {
		case err != nil:
		case ofTile[clue.Tile] > 0:
			err = faultf("tile", "tile %d is already laid by clue %d", clue.Tile, ofTile[clue.Tile])
		case onCell[clue.At] > 0:
			err = faultf("at", "the cell %v is already taken by clue %d", clue.At, onCell[clue.At])
		}
		if err != nil {
			err.Key, err.Message = fmt.Sprintf("clue.%d.%s", i, err.Key), fmt.Sprintf("clue %d: %s", i+1, err.Message)
			return err
		}
		ofTile[clue.Tile], onCell[clue.At] = i+1, i+1
	}
	return nil
}

func passClue(p *puzzle.Puzzle, clue *puzzle.Clue) *puzzle.Error {
	fault := func(key, suggestion, format string, args ...any) *puzzle.Error {
		return &puzzle.Error{Key: key, Message: fmt.Sprintf(format, args...), Suggestion: suggestion}
	}
	width, height, _ := p.Board.Size()
	tiles, sides := tile.Count(p), tile.Degree(p.Lattice)
	switch {
	case clue.Tile < 1 || clue.Tile > tiles:
		return fault("tile", "the puzzle has "+words.Count(tiles, "tile")+", numbered from 1", "there is no tile %d", clue.Tile)
	case !p.Board.Has(clue.At):
		return fault("at", "a position is [column, row], counted from 0", "%v is not a cell of the %dx%d board", clue.At, width, height)
	case clue.Turns < -sides || clue.Turns > sides:
		parts := map[int]string{3: "thirds of a turn", 4: "quarter turns", 6: "sixths of a turn"}[sides]
		return fault("turns", fmt.Sprintf("count %s clockwise, from 0 to %d", cmp.Or(parts, "sides"), sides-1), "a tile cannot have %d turns", clue.Turns)
	case clue.Turns%sides != 0 && p.Turn == puzzle.NoTurn:
		return fault("turns", "", `the tile is turned, but turn is "none"`)
	case clue.Flipped && p.Turn != puzzle.Flip:
		return fault("flipped", `set turn = "flip"`, "the tile is flipped, but turn is %q", p.Turn)
	}
	clue.Turns = tile.Turns(clue.Turns, sides)
	return nil
}
