package words

import (
	"math/big"

	"github.com/inlay/inlay/puzzle"
)

// Measure writes a number of a puzzle's cells as an area or a volume in its unit.
func Measure(p *puzzle.Puzzle, value *big.Rat) string {
	if p.Lattice.Solid() {
		return InUnit(p.Unit, value, 3)
	}
	return InUnit(p.Unit, value, 2)
}

// InUnit writes an amount of so many dimensions. An area or a volume has the unit's name.
func InUnit(unit puzzle.Unit, value *big.Rat, dimensions int) string {
	measured := new(big.Rat).Set(value)
	for range dimensions {
		measured.Quo(measured, big.NewRat(int64(max(1, unit.Divisions)), 1))
	}
	const roundedPlaces = 4
	text := Decimal(measured)
	if _, exact := measured.FloatPrec(); !exact {
		text = measured.FloatString(roundedPlaces)
	}
	if unit.Name == "" || dimensions < 2 {
		return text
	}
	return text + " " + unit.Name + map[int]string{2: "²", 3: "³"}[dimensions]
}
