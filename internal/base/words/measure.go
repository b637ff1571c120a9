package words

import (
	"math/big"

	"github.com/inlay/inlay/puzzle"
)

// Measure writes a number of a puzzle's cells as an area or a volume in its unit.
func Measure(p *puzzle.Puzzle, value *big.Rat) string {
	axes, power := 2, "²"
	if p.Lattice.Solid() {
		axes, power = 3, "³"
	}
	measured := new(big.Rat).Set(value)
	for range axes {
		measured.Quo(measured, big.NewRat(int64(max(1, p.Unit.Divisions)), 1))
	}
	const roundedPlaces = 4
	text := Decimal(measured)
	if _, exact := measured.FloatPrec(); !exact {
		text = measured.FloatString(roundedPlaces)
	}
	if p.Unit.Name == "" {
		return text
	}
	return text + " " + p.Unit.Name + power
}
