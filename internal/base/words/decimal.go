package words

import "math/big"

// Decimal writes a value or a bound in full, with no trailing zeros.
func Decimal(number *big.Rat) string {
	places, _ := number.FloatPrec()
	return number.FloatString(places)
}
