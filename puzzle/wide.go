package puzzle

import (
	"cmp"
	"math"
	"math/big"
)

// A Wide is a value and a bound in whole cells, where an Amount cannot hold them: the largest box has
// 10^27 cells. JSON writes them as any other "value" and "bound".
type Wide struct {
	Value, Bound *big.Int
}

// Rat returns the amount as a fraction.
func (a Amount) Rat() *big.Rat { return big.NewRat(int64(a), int64(One)) }

// SetVolumes gives an answer a value and a bound in whole cells: as Value and Bound if an Amount holds
// both, and else as Wide.
func (a *Answer) SetVolumes(value, bound *big.Int) {
	if most := big.NewInt(math.MaxInt64 / int64(One)); value.CmpAbs(most) > 0 || bound.CmpAbs(most) > 0 {
		a.Value, a.Bound, a.Wide = nil, nil, &Wide{new(big.Int).Set(value), new(big.Int).Set(bound)}
		return
	}
	a.Value, a.Bound, a.Wide = new(Amount(value.Int64())*One), new(Amount(bound.Int64())*One), nil
}

// Standing returns the answer's value and bound, whether or not they are Wide. Each is nil if there is none.
func (a *Answer) Standing() (value, bound *big.Rat) {
	wide := cmp.Or(a.Wide, &Wide{})
	return ratOf(a.Value, wide.Value), ratOf(a.Bound, wide.Bound)
}

func ratOf(amount *Amount, wide *big.Int) *big.Rat {
	switch {
	case wide != nil:
		return new(big.Rat).SetInt(wide)
	case amount != nil:
		return amount.Rat()
	}
	return nil
}

// A valueJSON is a value or a bound as it is read: an Amount, a whole number, or both.
type valueJSON struct {
	amount *Amount
	whole  *big.Int
}

func (v *valueJSON) UnmarshalJSON(data []byte) error {
	const maxDigits = 28 // of the largest volume
	if len(data) <= maxDigits {
		v.whole, _ = new(big.Int).SetString(string(data), 10)
	}
	amount, err := ParseAmount(string(data))
	if err == nil {
		v.amount = &amount
	} else if v.whole == nil {
		return err
	}
	return nil
}

func (a *Answer) readStanding(value, bound *valueJSON) error {
	value, bound = cmp.Or(value, &valueJSON{}), cmp.Or(bound, &valueJSON{})
	switch wide := value.amount == nil && value.whole != nil || bound.amount == nil && bound.whole != nil; {
	case !wide:
		a.Value, a.Bound = value.amount, bound.amount
	case value.whole == nil || bound.whole == nil:
		return errorf(`where "value" or "bound" is so large, both must be whole numbers`)
	default:
		a.Wide = &Wide{value.whole, bound.whole}
	}
	return nil
}
