package puzzle

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

// A Unit says what the whole numbers in a puzzle of rectangles or boxes measure. It changes no answer,
// only how drawings and text write lengths. The zero Unit writes them as they are.
type Unit struct {
	Name string // such as "mm"; it may be empty
	// Divisions is how many of the puzzle's steps make one of Name: with 10, a side of 235 is 23.5.
	// By default it is 1.
	Divisions int
	// Fractions writes 23 1/2 in place of 23.5.
	Fractions bool
}

const (
	// finestFraction is the finest mark on a ruler.
	finestFraction = 128
	// roundedPlaces are written of a decimal that does not end.
	roundedPlaces = 4
)

// Length writes a number of the puzzle's steps in the unit, without its name.
func (u Unit) Length(steps int) string {
	divisions := max(u.Divisions, 1)
	if steps%divisions == 0 {
		return strconv.Itoa(steps / divisions)
	}
	length := big.NewRat(int64(steps), int64(divisions))
	if d := int(length.Denom().Int64()); u.Fractions && steps > 0 && d <= finestFraction && (d&(d-1) == 0 || d%3 == 0) {
		return strings.TrimPrefix(fmt.Sprintf("%d %d/%d", steps/divisions, steps%divisions/(divisions/d), d), "0 ")
	}
	places, exact := length.FloatPrec()
	if !exact {
		places = roundedPlaces
	}
	return length.FloatString(places)
}

// String writes one of the puzzle's steps as the puzzle file does: "mm", "0.1 mm" or "1/8 in".
func (u Unit) String() string {
	if u.Divisions <= 1 {
		return u.Name
	}
	step := big.NewRat(1, int64(u.Divisions))
	if places, exact := step.FloatPrec(); exact && !u.Fractions {
		return strings.TrimSpace(step.FloatString(places) + " " + u.Name)
	}
	return strings.TrimSpace(step.String() + " " + u.Name)
}
