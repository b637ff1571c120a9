package format

import (
	"cmp"
	"fmt"
	"math"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// A size is a rectangle, and how many tiles must be lost or mistyped if it is the board.
type size struct{ width, height, faults int }

func (s size) String() string { return fmt.Sprintf("%dx%d", s.width, s.height) }

// A census is what the tiles say about their board.
type census struct {
	tiles, corners, unknown int
	flat                    [4]int // by side
	unpaired                int    // sides for which no mate is left
}

// inferBoard gives a jigsaw the rectangle that its tiles call for. If they do not tell, the error
// suggests how, in the given words, to state a size.
func inferBoard(p *puzzle.Puzzle, advice string) (err error) {
	var remedy *puzzle.Remedy
	unclear := func(format string, args ...any) error {
		return &puzzle.Error{Message: "the board's size is not given, and " + fmt.Sprintf(format, args...), Suggestion: advice, Remedy: remedy}
	}
	if err := gate.TileCount(len(p.Tiles)); err != nil {
		return err
	}
	c, side := takeCensus(p.Tiles), int(math.Sqrt(float64(len(p.Tiles))))
	best := size{width: side, height: side}
	switch {
	case gate.Border(p.Border) != puzzle.FlatBorder:
		if side*side != c.tiles {
			return unclear("%d tiles with no flat border do not make a square", c.tiles)
		}
	case c.flats() == 0:
		advice, remedy = advice+" and, if any side may face the outside, make the border free", words.Set("border", puzzle.FreeBorder)
		return unclear(`no side is flat ("0") to tell it`)
	default:
		var second size
		// Only a perfect reading can have a solution, so under Fit no other is its rival.
		if best, second = c.likeliest(); p.Goal == puzzle.Best || best.faults > 0 {
			c.unpaired = unpairedSides(p)
			best, second = c.likeliest()
		}
		const margin = 4 // a rival with up to a quarter more faults is too close to call
		if second.faults-best.faults <= best.faults/margin {
			return unclear("%s with %s could be %v or %v", words.Count(c.tiles, "tile"), words.Count(c.flats(), "flat side"), best, second)
		}
		if p.Turn != puzzle.NoTurn && len(p.Clues) > 0 && best.width != best.height {
			return unclear("the clues need to know which way round %v lies", best)
		}
		if p.Turn == puzzle.NoTurn && c.flat[puzzle.Left]+c.flat[puzzle.Right] > c.flat[puzzle.Top]+c.flat[puzzle.Bottom] {
			best.width, best.height = best.height, best.width
		}
	}
	p.Board, err = puzzle.Box(best.width, best.height, 1)
	return err
}

func takeCensus(tiles []puzzle.Tile) census {
	c := census{tiles: len(tiles)}
	for _, t := range tiles {
		before := c.flats()
		for side, label := range t.Sides() {
			switch label {
			case puzzle.FlatSide:
				c.flat[side]++
			case puzzle.UnknownSide:
				c.unknown++
			}
		}
		c.corners += [...]int{0, 0, 1, 2, 4}[c.flats()-before]
	}
	return c
}

func (c *census) flats() int { return c.flat[0] + c.flat[1] + c.flat[2] + c.flat[3] }

func unpairedSides(p *puzzle.Puzzle) (unpaired int) {
	surplus := map[string]int{}
	rules := *p
	rules.Fit, rules.Border = cmp.Or(p.Fit, puzzle.Equal), gate.Border(p.Border)
	p = &rules
	for _, t := range p.Tiles {
		for _, label := range t.Sides() {
			switch name, sign := tile.Split(p, label); {
			case label == puzzle.FlatSide || label == puzzle.UnknownSide:
			case sign != tile.Plain && p.Directed && p.Turn == puzzle.Flip: // it may show either sign
				surplus["+"+name] ^= 1
			case sign == tile.Plain || p.Fit == puzzle.Equal:
				surplus[label] ^= 1
			default:
				surplus[" "+name] += int(sign) // apart from a label with no sign
			}
		}
	}
	for _, n := range surplus {
		unpaired += max(n, -n)
	}
	return unpaired
}

// likeliest returns the two sizes that need the fewest faults, with at most a fifth of the tiles lost.
func (c *census) likeliest() (best, second size) {
	best.faults, second.faults = math.MaxInt, math.MaxInt
	most := c.tiles + c.tiles/4 + 1
	for height := 1; height*height <= most; height++ {
		for width := max(height, (c.tiles+height-1)/height); width*height <= most; width++ {
			switch s := (size{width, height, c.faults(width, height)}); {
			case s.faults < best.faults:
				best, second = s, best
			case s.faults < second.faults:
				second = s
			}
		}
	}
	return best, second
}

// faults returns the fewest lost and mistyped tiles that explain the census on a board.
func (c *census) faults(width, height int) int {
	lost, lacking := width*height-c.tiles, 2*(width+height)-c.flats()
	// A lost tile takes a flat side with it, or two if it is a corner, and leaves up to four unpaired.
	// A mistyped one leaves two.
	flatsLost := lost + min(lost, max(0, 4-c.corners))
	mistyped := cmp.Or(max(0, -lacking), max(0, lacking-flatsLost-c.unknown))
	return lost + max(mistyped, (c.unpaired-c.unknown-4*lost+1)/2)
}
