package format

import (
	"cmp"
	"math/big"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

// A resizing is the board and the spacing that the options ask for. A reader that needs one early
// takes it, and finish applies the rest.
type resizing struct {
	picture string   // the board, if a puzzle file could spell it so
	sides   []length // the board, if it is a size
	spacing []length // none or one
}

func parseResizing(board, spacing string) (*resizing, error) {
	r := new(resizing)
	if spacing = cleanField(spacing); spacing != "" {
		l, err := parseLength(spacing, true)
		if err != nil {
			return nil, about("the spacing", err)
		}
		r.spacing = []length{l}
	}
	if board == "" {
		return r, nil
	}
	sides, err := parseSize(cleanField(board), true)
	// Any text is a picture, so one with no plain cell is more likely a mistyped size.
	if picture.Size(board) != nil || picture.Implies(board) != "" || strings.Contains(board, puzzle.PlainColor) {
		r.picture, err = board, nil
	}
	if slices.ContainsFunc(sides, func(side length) bool { return side.value.Sign() == 0 }) {
		err = words.Errorf("%.40q has a side of 0", board)
	}
	r.sides = sides
	return r, about("the board", err)
}

func (r *resizing) hasBoard() bool { return r != nil && (r.picture != "" || r.sides != nil) }

// takePicture returns the board if it counts cells, and else "".
func (r *resizing) takePicture() (board string) {
	if r != nil && r.picture != "" {
		board, r.picture, r.sides = r.picture, "", nil
	}
	return board
}

// takeRectangle returns the board's two sides if it is a plain size, and else nil.
func (r *resizing) takeRectangle() []int {
	if r == nil || len(picture.Size(r.picture)) != 2 {
		return nil
	}
	return picture.Size(r.takePicture())
}

// standIn is a board that only says whether a puzzle is flat or solid.
func standIn(solid bool) string {
	if solid {
		return "1x1x2"
	}
	return "1x1"
}

// overrideBoard puts the options' board among the keys of a puzzle file, whose other keys may refer
// to it. One that must be measured first has a stand-in.
func (opts Options) overrideBoard(tree any) (overridden bool) {
	keys, _ := tree.(map[string]any)
	switch r := opts.resizing; {
	case keys == nil:
		return false
	case r.hasBoard() && r.picture != "" && (keys["unit"] == nil || r.sides == nil):
		keys["board"] = r.takePicture()
	case r.hasBoard():
		keys["board"] = standIn(len(r.sides) == 3)
	case opts.AnyBoard && keys["board"] == nil && keys["tiles"] == nil:
		keys["board"] = standIn(hasSolidPieces(keys))
	default:
		return false
	}
	return true
}

func hasSolidPieces(keys map[string]any) bool {
	pieces, _ := keys["piece"].([]any)
	return slices.ContainsFunc(pieces, func(piece any) bool {
		keys, _ := piece.(map[string]any)
		shape, _ := keys["shape"].(string)
		return picture.Implies(shape) == puzzle.Cube
	})
}

// finish gives a puzzle what its reader has not taken.
func (r *resizing) finish(p *puzzle.Puzzle, opts Options) (err error) {
	switch kind := model.KindOf(p); {
	case !r.hasBoard() && r.spacing == nil:
		return nil
	case !kind.HasBoard():
		return words.Errorf("an exact-cover problem has no board and no spacing to override")
	case kind == model.Bitmap && r.hasBoard() && !p.Board.IsBox():
		return words.Errorf("a bitmap is its own board, so it cannot be given another")
	case r.picture != "" && (p.Unit == puzzle.Unit{} || r.sides == nil):
		board := r.takePicture()
		if p.Board, err = picture.Parse(cmp.Or(p.Lattice, picture.Implies(board), puzzle.Square), board); err != nil {
			return err
		}
	}
	if unit := r.unit(); unit != "" && p.Unit.Name == "" {
		opts.warnf("assumed: that the puzzle's sizes are in %s, as the board's are", unit)
	}
	if r.sides != nil || r.spacing != nil {
		err = r.remeasure(p)
	}
	if err == nil {
		_, err = gate.Pass(p)
	}
	return err
}

// remeasure applies lengths that may need finer steps than the puzzle has.
func (r *resizing) remeasure(p *puzzle.Puzzle) error {
	ruler := newRuler(p.Unit)
	before := ruler.Divisions
	shapes := []*puzzle.Shape{p.Board}
	for _, piece := range p.Pieces {
		shapes = append(shapes, piece.Shape)
	}
	longest := p.Spacing
	for _, shape := range shapes {
		width, height, depth := shape.Size()
		longest = max(longest, width, height, depth)
	}
	ruler.longest = big.NewRat(int64(longest), int64(before))
	ruler.Name = cmp.Or(ruler.Name, r.unit())
	if err := r.admitTo(ruler); err != nil {
		return err
	}
	if ruler.unit() != p.Unit {
		if why := model.WhyCells(p); why != "" {
			return words.Errorf("lengths with a unit or a fraction are for plain rectangles and boxes, and here %s", why)
		} else if p.Catalog != nil && ruler.Divisions > before {
			return words.Errorf("a board that is covered from a catalogue must have whole sides")
		}
	}
	if factor := ruler.Divisions / before; factor > 1 {
		if err := enlarge(p, factor); err != nil {
			return err
		}
	}
	return r.apply(p, ruler)
}

// enlarge multiplies every length in a puzzle of rectangles or boxes.
func enlarge(p *puzzle.Puzzle, factor int) (err error) {
	_, _, layers := p.Board.Size()
	enlarged := func(shape *puzzle.Shape) *puzzle.Shape {
		width, height, depth := shape.Size()
		if layers > 1 || p.Lattice.Solid() {
			depth *= factor
		}
		shape, tooLarge := puzzle.Box(width*factor, height*factor, depth)
		err = cmp.Or(err, tooLarge)
		return shape
	}
	p.Board, p.Spacing = enlarged(p.Board), p.Spacing*factor
	for i := range p.Pieces {
		p.Pieces[i].Shape = enlarged(p.Pieces[i].Shape)
	}
	return err
}

// unit is the first that the board names. The spacing's would be a poor guess: a blade of 1/8 in cuts metric sheets too.
func (r *resizing) unit() string {
	for _, side := range r.sides {
		if side.unit != "" {
			return side.unit
		}
	}
	return ""
}

// admitTo turns the lengths into a ruler's unit, and makes its steps fine enough for them.
func (r *resizing) admitTo(ruler *ruler) error {
	return cmp.Or(about("the board:", ruler.admitAll(r.sides)), about("the spacing:", ruler.admitAll(r.spacing)))
}

// apply takes the lengths, which the ruler has admitted.
func (r *resizing) apply(p *puzzle.Puzzle, ruler *ruler) (err error) {
	if p.Unit = ruler.unit(); r.spacing != nil {
		p.Spacing = ruler.steps(r.spacing[0])
	}
	if r.sides != nil {
		p.Board, err = ruler.box(r.sides)
	}
	*r = resizing{}
	return err
}
