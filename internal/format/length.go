package format

import (
	"cmp"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// A length is an exact measure as a person wrote it, such as 600, 23.5mm, 23 1/2" or 2' 6".
type length struct {
	value    *big.Rat
	unit     string // a key of micrometres, or "" if none is named
	fraction bool   // it was written with a stroke
}

// micrometres has the size of each unit. A pixel has none, so it converts to nothing.
var micrometres = map[string]int64{"µm": 1, "mm": 1_000, "cm": 10_000, "dm": 100_000, "m": 1_000_000, "in": 25_400, "ft": 304_800, "px": 0}

// unitWords are the names of units that may end a column's title.
const unitWords = "[µμu]m|mm|cm|dm|m|(milli|centi)?met(er|re)s?|in|inch|inches|zoll|ft|foot|feet|px|pixels?"

// unitNamed returns the key in micrometres for a unit's name or mark, or "".
func unitNamed(word string) string {
	word = strings.ToLower(strings.Trim(word, " ."))
	if _, known := micrometres[word]; known {
		return word
	}
	switch strings.Replace(strings.TrimSuffix(word, "s"), "meter", "metre", 1) {
	case "um", "μm":
		return "µm"
	case "millimetre":
		return "mm"
	case "centimetre":
		return "cm"
	case "metre":
		return "m"
	case "inch", "inche", "zoll", `"`, "''", "”", "″":
		return "in"
	case "foot", "feet", "'", "’", "′":
		return "ft"
	case "pixel":
		return "px"
	}
	return ""
}

var (
	feetAndInches  = lazy.Regexp(`(?i)^(\d+) *(?:'|’|′|ft\.?|feet|foot)[ -]*(\d.*(?:"|''|”|″|in\.?|inch|inches)|\d{1,2}(?:[ -]\d+/\d+)?)$`)
	measured       = lazy.Regexp(`^[~≈+]? *([\d.,].*?[\d.,]|\d) *([\pL"'’′”″]+\.?)?$`)
	commonFraction = lazy.Regexp(`^(?:(\d+)(?: *[-+] *| +))?(\d+) */ *(\d+)$`)
	vulgarFraction = lazy.Regexp(`[¼-¾⅐-⅞]`)
	decimalDigits  = lazy.Regexp(`^(\d+\.?\d*|\.\d+)$`)
	betweenSides   = lazy.Regexp(`(?i)([^p]) *(?:[x×✕*]|\bby\b) *`) // the x of "px" parts nothing
)

// soundDigits is how many digits of a spreadsheet's number are free of its rounding errors, as in 599.9999999999999.
const soundDigits = 14

func parseLength(field string, pointIsDecimal bool) (length, error) {
	if whole, err := strconv.ParseUint(field, 10, 63); err == nil {
		return length{value: new(big.Rat).SetUint64(whole)}, nil
	}
	notLength := &puzzle.Error{Message: fmt.Sprintf("%.40q is not a length", field), Suggestion: `write it as in 600, 23.5, 23 1/2 or 60cm`}
	if len(field) > longestNumber {
		return length{}, notLength
	}
	text := vulgarFraction().ReplaceAllStringFunc(field, func(sign string) string { return " " + norm.NFKC.String(sign) })
	text = strings.TrimSpace(strings.ReplaceAll(text, "⁄", "/"))
	if parts := feetAndInches().FindStringSubmatch(text); parts != nil {
		const inchesInFoot = 12
		inches, err := parseLength(parts[2], pointIsDecimal)
		if err != nil {
			return length{}, err
		}
		feet := decimal(parts[1])
		inches.value.Add(inches.value, feet.Mul(feet, big.NewRat(inchesInFoot, 1)))
		inches.unit = "in"
		return inches, nil
	}
	parts := measured().FindStringSubmatch(text)
	if parts == nil || parts[2] != "" && unitNamed(parts[2]) == "" {
		return length{}, notLength
	}
	l := length{unit: unitNamed(parts[2])}
	if fraction := commonFraction().FindStringSubmatch(parts[1]); fraction != nil {
		whole, above, below := decimal(cmp.Or(fraction[1], "0")), decimal(fraction[2]), decimal(fraction[3])
		if below.Sign() == 0 || fraction[1] != "" && above.Cmp(below) >= 0 {
			return length{}, notLength
		}
		// Without this, a size such as 600/400 would be a length of one and a half.
		if above.Cmp(below) > 0 && below.Cmp(big.NewRat(finestStroke, 1)) > 0 {
			return length{}, notLength
		}
		l.value, l.fraction = whole.Add(whole, above.Quo(above, below)), true
		return l, nil
	}
	if exponent().MatchString(parts[1]) {
		l.value, _ = new(big.Rat).SetString(strings.Replace(parts[1], ",", ".", 1)) // the pattern is that of a float
		return l, nil
	}
	digits, err := plainDigits(field, parts[1], pointIsDecimal)
	if err != nil {
		return length{}, err
	}
	if !decimalDigits().MatchString(digits) {
		return length{}, notLength
	}
	if l.value = decimal(digits); len(digits) > soundDigits+len(".") {
		rough, _ := l.value.Float64()
		l.value.SetString(strconv.FormatFloat(rough, 'e', soundDigits-1, 64))
	}
	return l, nil
}

// finestStroke is the largest denominator of a fraction above one, as in lumber of 8/4.
const finestStroke = 16

// decimal reads digits with at most one point. The exponent keeps a leading zero from meaning octal.
func decimal(digits string) *big.Rat {
	value, _ := new(big.Rat).SetString(digits + "e0")
	return value
}

// parseSize reads two or three lengths, such as "600x400" or "96 x 48 in". A unit at the end is that of all.
func parseSize(field string, pointIsDecimal bool) ([]length, error) {
	texts := strings.Split(betweenSides().ReplaceAllString(field, "$1\n"), "\n")
	if len(texts) < 2 || len(texts) > 3 {
		return nil, &puzzle.Error{Message: fmt.Sprintf("%.40q is not two or three lengths", field), Suggestion: "write it as in 600x400 or 600x400x300"}
	}
	sides := make([]length, len(texts))
	for i := len(texts) - 1; i >= 0; i-- {
		side, err := parseLength(strings.TrimSpace(texts[i]), pointIsDecimal)
		if err != nil {
			return nil, err
		}
		side.unit = cmp.Or(side.unit, sides[len(sides)-1].unit)
		sides[i] = side
	}
	return sides, nil
}

// in returns the length in a unit, which a length that names none is in already.
func (l length) in(unit string) (length, error) {
	if l.unit == "" || l.unit == unit {
		return length{l.value, unit, l.fraction}, nil
	}
	from, to := micrometres[l.unit], micrometres[unit]
	if unit == "" {
		return l, &puzzle.Error{Message: fmt.Sprintf("%v has a unit, and the other lengths name none", l), Suggestion: "leave it out, or name the board's too, as in 2440x1220mm"}
	}
	if from == 0 || to == 0 {
		return l, words.Errorf("a length in %s cannot be turned into %s", l.unit, unit)
	}
	return length{value: new(big.Rat).Mul(l.value, big.NewRat(from, to)), unit: unit}, nil
}

// String rounds a long decimal, for a message.
func (l length) String() string {
	rough, _ := l.value.Float64()
	return strings.TrimSpace(strconv.FormatFloat(rough, 'f', -1, 64) + " " + l.unit)
}

// A ruler finds the coarsest unit in which some lengths are all whole.
type ruler struct {
	puzzle.Unit
	longest *big.Rat
}

func newRuler(unit puzzle.Unit) *ruler {
	unit.Divisions = max(unit.Divisions, 1)
	return &ruler{unit, new(big.Rat)}
}

// admit makes the divisions fine enough for a length, which is in the ruler's unit.
func (r *ruler) admit(l length) error {
	divisions := big.NewRat(int64(r.Divisions), 1)
	if !l.value.IsInt() {
		divisions.Mul(divisions, new(big.Rat).SetInt(new(big.Rat).Mul(l.value, divisions).Denom()))
	}
	if l.value.Cmp(r.longest) > 0 {
		r.longest = l.value
	}
	limit := big.NewRat(puzzle.MaxSide, 1)
	switch {
	case l.value.Cmp(limit) > 0:
		return words.Errorf("%v is past the limit of %d", l, puzzle.MaxSide)
	case divisions.Cmp(limit) > 0 || new(big.Rat).Mul(r.longest, divisions).Cmp(limit) > 0:
		return &puzzle.Error{Message: fmt.Sprintf("%v needs steps of 1/%v, and then the longest side is past the limit of %d steps", l, divisions.Num(), puzzle.MaxSide),
			Suggestion: "round the lengths to fewer decimals"}
	}
	r.Divisions, r.Fractions = int(divisions.Num().Int64()), r.Fractions || l.fraction
	return nil
}

// admitAll first turns the lengths into the ruler's unit.
func (r *ruler) admitAll(lengths []length) (err error) {
	for i := 0; err == nil && i < len(lengths); i++ {
		if lengths[i], err = lengths[i].in(r.Name); err == nil {
			err = r.admit(lengths[i])
		}
	}
	return err
}

// steps measures a length that was admitted.
func (r *ruler) steps(l length) int {
	return int(l.value.Num().Int64() * (int64(r.Divisions) / l.value.Denom().Int64()))
}

// box builds a rectangle or a box whose sides were admitted.
func (r *ruler) box(sides []length) (*puzzle.Shape, error) {
	steps := [3]int{1, 1, 1}
	for i, side := range sides {
		steps[i] = r.steps(side)
	}
	return puzzle.Box(steps[0], steps[1], steps[2])
}

// unit is the ruler's, as a puzzle file would give it back.
func (r *ruler) unit() puzzle.Unit {
	if r.Divisions == 1 {
		return puzzle.Unit{Name: r.Name}
	}
	_, isDecimal := big.NewRat(1, int64(r.Divisions)).FloatPrec()
	return puzzle.Unit{Name: r.Name, Divisions: r.Divisions, Fractions: r.Fractions || !isDecimal}
}

// readUnit reads what puzzle.Unit's String writes.
func readUnit(v value) puzzle.Unit {
	text := strings.TrimSpace(v.word())
	if text == "" {
		return puzzle.Unit{}
	}
	number, name := "1", text
	if end := strings.LastIndexAny(text, "0123456789") + 1; end > 0 {
		number, name = text[:end], strings.TrimSpace(text[end:])
	}
	step, err := parseLength(number, true)
	r := newRuler(puzzle.Unit{Name: cmp.Or(unitNamed(name), name)})
	if err != nil || r.admit(step) != nil || r.steps(step) != 1 {
		v.fail(&puzzle.Error{Message: fmt.Sprintf("%.40q is not a unit, nor a whole unit's half, tenth or the like", text), Suggestion: `write it as in "mm", "0.1 mm" or "1/8 in"`})
	}
	return r.unit()
}
