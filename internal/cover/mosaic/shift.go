package mosaic

import (
	"fmt"
	"math"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// A Shift says how far a stock moved a mosaic's colours, in CIEDE2000 units.
type Shift struct {
	// Changed of the Studs have another colour than with no limit on the stock. Mean and Largest are
	// how far those moved.
	Studs   int     `json:"studs"`
	Changed int     `json:"changed"`
	Mean    float64 `json:"mean"`
	Largest float64 `json:"largest"`
	// Distance is the root mean square difference from the picture, and Unlimited is the same with no
	// limit on the stock. No mosaic within the stock is nearer than Bound.
	Distance  float64  `json:"distance"`
	Unlimited float64  `json:"unlimited"`
	Bound     *float64 `json:"bound,omitempty"`
	// Nearest says that the colours are unchanged, or proved to be the nearest that the stock allows.
	Nearest bool `json:"nearest"`
}

func (pic *Picture) shiftTo(board *puzzle.Shape) *Shift {
	shades := map[string]shade{}
	for _, s := range pic.palette {
		shades[s.Name] = s
	}
	shift := &Shift{Studs: board.Len()}
	width, _, _ := board.Size()
	var moves, errors, unlimitedErrors float64
	for c := range board.Cells() {
		wanted := pic.studs[c.Y*width+c.X].Clamped()
		was, is := shades[pic.Puzzle.Board.Color(c)], shades[board.Color(c)]
		errors += squaredUnits * is.distance(wanted)
		unlimitedErrors += squaredUnits * was.distance(wanted)
		if is.Name != was.Name {
			move := math.Sqrt(squaredUnits * is.distance(was.rgb))
			moves += move
			shift.Changed++
			shift.Largest = max(shift.Largest, hundredths(move))
		}
	}
	shift.Mean = hundredths(moves / float64(max(shift.Changed, 1)))
	shift.Distance = hundredths(math.Sqrt(errors / float64(shift.Studs)))
	shift.Unlimited = hundredths(math.Sqrt(unlimitedErrors / float64(shift.Studs)))
	shift.Nearest = shift.Changed == 0
	return shift
}

func hundredths(x float64) float64 { return math.Round(100*x) / 100 }

// Summary tells the shift in a sentence or two.
func (s *Shift) Summary() []string {
	if s.Changed == 0 {
		return []string{"The stock covers the picture with no change of colour."}
	}
	proof := ""
	if s.Nearest {
		proof = " The stock allows nothing nearer."
	} else if s.Bound != nil {
		proof = fmt.Sprintf(" The stock allows nothing below %.2f.", *s.Bound)
	}
	return []string{
		fmt.Sprintf("To keep within the stock, %d of %s changed colour, by %.1f on average and %.1f at most (CIEDE2000; black to white is 100).", s.Changed, words.Count(s.Studs, "stud"), s.Mean, s.Largest),
		fmt.Sprintf("A stud typically differs from the picture by %.2f, against %.2f with unlimited plates.%s", s.Distance, s.Unlimited, proof),
	}
}
