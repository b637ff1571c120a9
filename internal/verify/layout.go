package verify

import (
	"errors"
	"fmt"
	"slices"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// A layout is a board on which placements are laid one by one.
type layout struct {
	*puzzle.Puzzle
	frame   grid.Frame
	stocks  map[string]*stock
	allowed map[puzzle.ColorPair]bool
	taken   []uint64 // a bit for each position of the board's box
	covered int
	cells   []puzzle.Cell // of the placement in hand
	drawn   []puzzle.Cell // of the piece in hand
	room    []puzzle.Cell // for turning it
}

// A stock is a piece and what is known of it so far.
type stock struct {
	*puzzle.Piece
	used int
	seen bool // in any answer so far
	// Its forms as it is drawn and as it may turn, once they are needed.
	still, turned []grid.Form
}

func newLayout(p *puzzle.Puzzle) *layout {
	width, height, depth := p.Board.Size()
	l := &layout{
		Puzzle:  p,
		frame:   grid.BoardFrame(p),
		stocks:  make(map[string]*stock, len(p.Pieces)),
		allowed: map[puzzle.ColorPair]bool{},
		taken:   make([]uint64, width*height*depth/64+1),
	}
	stocks := make([]stock, len(p.Pieces))
	for i := range p.Pieces {
		stocks[i].Piece, l.stocks[p.Pieces[i].Name] = &p.Pieces[i], &stocks[i]
	}
	for _, pair := range p.Allow {
		l.allowed[pair] = true
	}
	return l
}

func (l *layout) check(a *puzzle.Answer) error {
	l.clear()
	for i, placement := range a.Placements {
		if err := l.lay(placement); err != nil {
			return fmt.Errorf("placement %d: %w", i+1, err)
		}
	}
	if err := keepsLaid(l.Laid, a.Placements); err != nil {
		return err
	}
	if err := l.usesEnough(); err != nil {
		return err
	}
	if err := l.coversBoard(); err != nil {
		return err
	}
	return checkClaims(l.Goal, l.value(), a)
}

func (l *layout) clear() {
	clear(l.taken)
	l.covered = 0
	for _, s := range l.stocks {
		s.used = 0
	}
}

func (l *layout) lay(placement puzzle.Placement) error {
	s := l.stocks[placement.Piece]
	if s == nil {
		return fmt.Errorf("the puzzle has no piece %q", placement.Piece)
	}
	s.used++
	if s.used > s.Count.Max {
		return fmt.Errorf("piece %q is used more often than its count of %d allows", s.Name, s.Count.Max)
	}
	for _, check := range [...]func(*layout, *stock, puzzle.Placement) error{
		(*layout).take, (*layout).checkShape, (*layout).checkColors,
	} {
		if err := check(l, s, placement); err != nil {
			return fmt.Errorf("piece %q %w", s.Name, err)
		}
	}
	return nil
}

// take marks the cells of a placement as covered, and leaves them in l.cells in reading order.
func (l *layout) take(s *stock, placement puzzle.Placement) error {
	rect, size := placement.Rect, s.Shape.Len()
	if placement.Pose != nil {
		return errors.New(`is laid with "at", which is for the tiles of a jigsaw`)
	}
	if placement.Box != nil {
		if err := checkBox(s.Shape, placement); err != nil {
			return err
		}
	} else if rect != (puzzle.Rect{}) {
		if len(placement.Cells) > 0 {
			return errors.New("has both cells and a rect")
		}
		if min(rect.Width, rect.Height) < 1 || size%rect.Width != 0 || size/rect.Width != rect.Height {
			return fmt.Errorf("has an area of %d, but is laid as a rectangle of %dx%d", size, rect.Width, rect.Height)
		}
	} else if len(placement.Cells) != size {
		return fmt.Errorf("has an area of %d, but is laid on an area of %d", size, len(placement.Cells))
	}
	l.cells = l.cells[:0]
	for c := range placement.Covered() {
		if !l.Board.Has(c) {
			return fmt.Errorf("lies on %v, which is not a cell of the board", c)
		}
		if !l.mark(c) {
			if slices.Contains(l.cells, c) {
				return fmt.Errorf("lists the cell %v twice", c)
			}
			return fmt.Errorf("overlaps another piece at %v", c)
		}
		l.cells = append(l.cells, c)
	}
	l.covered += size
	slices.SortFunc(l.cells, puzzle.Cell.Compare)
	return nil
}

// checkBox says whether a placement's Box has the volume of a shape.
func checkBox(shape *puzzle.Shape, placement puzzle.Placement) error {
	box, full := placement.AsBox()
	if !full {
		return errNoBox
	}
	if volume := box.Volume(); !volume.IsInt64() || volume.Int64() != int64(shape.Len()) {
		return fmt.Errorf("has an area of %d, but is laid as a box of %s", shape.Len(), sizeText(box.Width, box.Height, box.Depth))
	}
	return nil
}

// mark takes a cell of the board, and reports whether it was free.
func (l *layout) mark(c puzzle.Cell) bool {
	width, height, _ := l.Board.Size()
	i := (c.Z*height+c.Y)*width + c.X
	word, bit := &l.taken[i/64], uint64(1)<<(i%64)
	free := *word&bit == 0
	*word |= bit
	return free
}

func (l *layout) checkShape(s *stock, _ puzzle.Placement) error {
	// The forms of a piece are worth keeping only if it is laid more than once.
	if !s.seen {
		s.seen = true
		l.drawn = slices.AppendSeq(l.drawn[:0], s.Shape.Cells())
		l.room = append(l.room[:0], l.drawn...)
		if grid.FrameOf(l.Lattice, s.Shape).CanTurn(s.Turn, l.drawn, l.room, l.liesAs) {
			return nil
		}
	}
	switch {
	// Trying the piece as it is drawn first often spares turning a large one.
	case slices.ContainsFunc(l.forms(s, puzzle.NoTurn), l.liesAs), slices.ContainsFunc(l.forms(s, s.Turn), l.liesAs):
		return nil
	case slices.ContainsFunc(l.forms(s, puzzle.Rotate), l.liesAs):
		return fmt.Errorf("is rotated at %v, but its turn is %q", l.cells[0], s.Turn)
	case slices.ContainsFunc(l.forms(s, puzzle.Flip), l.liesAs):
		return fmt.Errorf("is flipped at %v, but its turn is %q", l.cells[0], s.Turn)
	}
	return fmt.Errorf("does not have the shape that is laid at %v", l.cells[0])
}

func (l *layout) forms(s *stock, turn puzzle.Turn) []grid.Form {
	known := new([]grid.Form)
	switch turn {
	case puzzle.NoTurn:
		known = &s.still
	case s.Turn:
		known = &s.turned
	}
	if *known == nil {
		l.drawn = slices.AppendSeq(l.drawn[:0], s.Shape.Cells())
		var colors []string
		for i := 0; s.Pattern != nil && i < len(l.drawn); i++ {
			colors = append(colors, s.Pattern.Color(l.drawn[i]))
		}
		*known = l.frame.WithSplits(grid.FrameOf(l.Lattice, s.Shape).Orientations(turn, l.drawn, colors))
	}
	return *known
}

func (l *layout) liesAs(form grid.Form) bool {
	for i, step := range form.Steps {
		if grid.Add(l.cells[0], step) != l.cells[i] {
			return false
		}
	}
	return form.Class == l.frame.Class(l.cells[0])
}

func (l *layout) checkColors(s *stock, placement puzzle.Placement) error {
	if s.Pattern != nil && !slices.ContainsFunc(l.forms(s, s.Turn), l.matchesPattern) {
		return fmt.Errorf("does not match the colours of the board at %v", l.cells[0])
	}
	first, namedRightly := "", placement.Color == ""
	for _, c := range l.cells {
		color := l.Board.Color(c)
		namedRightly = namedRightly || color == placement.Color
		switch {
		case isWild(color):
		case s.On != "" && !l.goesOn(s.On, color):
			return fmt.Errorf("must lie on the colour %q, but %v has the colour %q", s.On, c, color)
		case first == "":
			first = color
		case color != first && s.On == "" && s.Pattern == nil:
			return fmt.Errorf("must lie on one colour, but lies on %q and, at %v, on %q", first, c, color)
		}
	}
	if !namedRightly && first != "" {
		return fmt.Errorf("is said to lie on the colour %q at %v, but lies on %q", placement.Color, l.cells[0], first)
	}
	return nil
}

func (l *layout) matchesPattern(form grid.Form) bool {
	for i, color := range form.Colors {
		if !l.goesOn(color, l.Board.Color(l.cells[i])) {
			return false
		}
	}
	return l.liesAs(form)
}

func (l *layout) goesOn(piece, board string) bool {
	return piece == board || piece == puzzle.AnyColor || isWild(board) || l.allowed[puzzle.ColorPair{Piece: piece, Board: board}]
}

func isWild(color string) bool { return color == puzzle.AnyColor || color == puzzle.SpareColor }

func (l *layout) usesEnough() error {
	for _, piece := range l.Pieces {
		if used := l.stocks[piece.Name].used; used < piece.Count.Min {
			return tooFew(piece, used)
		}
	}
	return nil
}

func tooFew(piece puzzle.Piece, used int) error {
	return fmt.Errorf("piece %q has a count of at least %d, but the answer uses %d", piece.Name, piece.Count.Min, used)
}

// coversBoard is the last check to look at l.taken, since it marks further cells.
func (l *layout) coversBoard() error {
	if l.Gaps || l.Goal == puzzle.Fullest || l.covered == l.Board.Len() {
		return nil
	}
	for _, c := range l.Optional {
		l.mark(c)
	}
	for c := range l.Board.Cells() {
		if l.mark(c) && l.Board.Color(c) != puzzle.SpareColor {
			return fmt.Errorf("the cell %v is not covered", c)
		}
	}
	return nil
}

func (l *layout) value() (value puzzle.Amount) {
	if l.Goal == puzzle.Fullest {
		return puzzle.Amount(l.covered) * puzzle.One
	}
	for _, s := range l.stocks {
		each := puzzle.One
		if l.Goal == puzzle.Cheapest {
			each = *s.Cost
		}
		value += puzzle.Amount(s.used) * each
	}
	return value
}
