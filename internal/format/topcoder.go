package format

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

const (
	maxSquarePieces = 9       // lets each cell of the result be one digit
	maxSquareRows   = 1 << 16 // of a piece, which is far more than the largest square has
)

// SquarePuzzle returns the contest problem: fit pieces, unturned and named "1" to "9", into a
// square. A side of 0 is the least that has room for them.
func SquarePuzzle(side int, pieces [][]string) (*puzzle.Puzzle, error) {
	if len(pieces) == 0 {
		return nil, &puzzle.Error{Message: "there are no pieces", Suggestion: `give each as a list of rows, such as {"##", "#."}`}
	}
	if len(pieces) > maxSquarePieces {
		return nil, &puzzle.Error{Key: fmt.Sprint("piece.", maxSquarePieces), Message: fmt.Sprintf("the puzzle is past the limit of %d pieces", maxSquarePieces)}
	}
	if side < 0 {
		return nil, &puzzle.Error{Key: "board", Message: fmt.Sprintf("the side %d is negative", side)}
	}
	p, area := &puzzle.Puzzle{Turn: puzzle.NoTurn}, 0
	for i, rows := range pieces {
		shape, err := picture.Parse(puzzle.Square, strings.Join(rows, "\n"))
		if fault, ok := errors.AsType[*puzzle.Error](err); ok {
			return nil, &puzzle.Error{Key: fmt.Sprintf("piece.%d.shape", i), Message: fmt.Sprintf(`piece "%d": %s`, i+1, fault.Message)}
		}
		p.Pieces, area = append(p.Pieces, puzzle.Piece{Name: strconv.Itoa(i + 1), Shape: shape}), area+shape.Len()
	}
	if side == 0 {
		side = max(1, int(math.Ceil(math.Sqrt(float64(area)))))
	}
	err := gate.BoardSize(float64(side)*float64(side), p.Goal)
	if err == nil {
		p.Board, err = puzzle.Box(side, side, 1)
	}
	if err == nil {
		_, err = gate.Pass(p)
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

// SquareRows returns the square of a SquarePuzzle with each cell showing its piece, or nil if the
// answer has no layout.
func SquareRows(p *puzzle.Puzzle, a *puzzle.Answer) []string {
	if len(a.Placements) == 0 {
		return nil
	}
	width, height, _ := p.Board.Size()
	digits := bytes.Repeat([]byte("."), width*height)
	for _, placement := range a.Placements {
		for c := range placement.Covered() {
			digits[c.Y*width+c.X] = placement.Piece[0]
		}
	}
	rows := make([]string, height)
	for y := range rows {
		rows[y] = string(digits[y*width:][:width])
	}
	return rows
}

func readTopcoder(text []byte, opts Options) (*puzzle.Puzzle, error) {
	s := topcoderScanner{rest: picture.Clean(strings.NewReplacer("“", `"`, "”", `"`).Replace(string(text))), line: 1}
	s.skip(0)
	lines := map[string]int{"board": s.line}
	side, err := s.side()
	var pieces [][]string
	for err == nil && s.rest != "" && len(pieces) <= maxSquarePieces {
		lines[fmt.Sprint("piece.", len(pieces))] = s.line
		var rows []string
		rows, err = s.piece()
		pieces = append(pieces, rows)
	}
	if err != nil {
		return nil, err
	}
	p, err := SquarePuzzle(side, pieces)
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		fault.Line = lines[strings.TrimSuffix(fault.Key, ".shape")]
		return nil, fault
	}
	opts.override(p)
	return p, nil
}

type topcoderScanner struct {
	rest string
	line int
}

// skip passes n bytes, and the white space and commas after them.
func (s *topcoderScanner) skip(n int) {
	rest := strings.TrimLeft(s.rest[n:], " \t\r\n,")
	s.line += strings.Count(s.rest[:len(s.rest)-len(rest)], "\n")
	s.rest = rest
}

func (s *topcoderScanner) expected(what string) error {
	found := "the end of the file"
	if line, _, _ := strings.Cut(s.rest, "\n"); line != "" {
		found = fmt.Sprintf("%.20q", strings.TrimSpace(line))
	}
	return &puzzle.Error{Line: s.line, Message: fmt.Sprintf("expected %s, but found %s", what, found)}
}

var (
	topcoderSide = lazy.Regexp(`^[-+]?\d+`)
	topcoderRow  = lazy.Regexp(`^"[^"\r\n]*"`)
)

// side returns 0 if none is given.
func (s *topcoderScanner) side() (int, error) {
	digits := topcoderSide().FindString(s.rest)
	side, _ := strconv.ParseInt(digits, 10, 32) // the largest there is if it is too long, which the gate refuses
	if digits != "" && side < 1 {
		return 0, s.expected("a side of at least 1")
	}
	s.skip(len(digits))
	return int(side), nil
}

func (s *topcoderScanner) piece() (rows []string, err error) {
	if !strings.HasPrefix(s.rest, "{") {
		return nil, s.expected(`a piece, such as {"##", "#."}`)
	}
	for s.skip(1); !strings.HasPrefix(s.rest, "}"); {
		row := topcoderRow().FindString(s.rest)
		if row == "" {
			return nil, s.expected(`a row in quotes, or "}"`)
		}
		rows = append(rows, row[1:len(row)-1])
		if len(rows) > maxSquareRows {
			return nil, &puzzle.Error{Line: s.line, Message: fmt.Sprintf("the piece is past the limit of %d rows", maxSquareRows)}
		}
		s.skip(len(row))
	}
	s.skip(1)
	return rows, nil
}
