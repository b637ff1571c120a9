package format

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/suggest"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/puzzle"
)

const (
	defaultParts = "1,2,4,8"
	platesWord   = "plates"
)

var (
	partSize = lazy.Regexp(`^(\d+)(?: *[xX×*] *(\d+))?$`)
	timesGap = lazy.Regexp(` *([xX×*]) *`)
)

// ParseSize reads "2x4", or "2" for a square.
func ParseSize(text string) (width, height int, err error) {
	sides := partSize().FindStringSubmatch(cleanField(text))
	if sides == nil {
		return 0, 0, &puzzle.Error{Message: fmt.Sprintf("%.40q is not a size", text), Suggestion: "write 2x4, or 2 for a square"}
	}
	side := func(digits string) int {
		n, _ := strconv.ParseInt(digits, 10, 32) // the largest int32 if it is too long, which the gate refuses
		return int(n)
	}
	if width, height = side(sides[1]), side(cmp.Or(sides[2], sides[1])); min(width, height) == 0 {
		return 0, 0, words.Errorf("the size %.40q has a side of 0", text)
	}
	return width, height, nil
}

// ParseCatalog reads the word for a family, or a list of sizes, names of shaped plates and the word
// for the common plates.
func ParseCatalog(text string) (*puzzle.Catalog, error) {
	c, word := new(puzzle.Catalog), strings.ToLower(cleanField(text))
	if family := puzzle.Family(word); family == puzzle.Squares || family == puzzle.Rectangles {
		return &puzzle.Catalog{Family: family}, nil
	}
	endsEntry := func(r rune) bool { return gate.SeparatesLabels(r) && !unicode.IsSpace(r) }
	for entry := range strings.FieldsFuncSeq(word, endsEntry) {
		parts, err := parseEntry(strings.TrimSpace(entry))
		if err = cmp.Or(err, gate.PartCount(len(c.Parts)+len(parts))); err != nil {
			return nil, err
		}
		c.Parts = append(c.Parts, parts...)
	}
	if _, err := gate.Catalog(*c, puzzle.NoTurn); err != nil {
		return nil, err
	}
	return c, nil
}

// parseEntry reads what stands between commas. Spaces part sizes too, but not names, since
// "3x3 corner" is one plate.
func parseEntry(entry string) (parts []puzzle.Part, _ error) {
	if plate, known := lego.PartByName(entry); known {
		return []puzzle.Part{plate}, nil
	}
	if entry == platesWord {
		for _, plate := range lego.Plates {
			parts = append(parts, puzzle.Part{Width: plate.Width, Height: plate.Height, Number: plate.Number})
		}
		return parts, nil
	}
	for size := range strings.FieldsSeq(timesGap().ReplaceAllString(entry, "$1")) {
		width, height, err := ParseSize(size)
		if fault, ok := errors.AsType[*puzzle.Error](err); ok && (size[0] < '0' || size[0] > '9') {
			fault.Suggestion = suggest.Hint(size, []string{defaultParts, "1x1,2x4", string(puzzle.Squares), string(puzzle.Rectangles), platesWord})
			if _, known := lego.PartByName(size); known || size == platesWord {
				fault.Suggestion = "put commas around a name, as in plates,corner or 1x1,3x3 corner"
			}
		}
		if err = cmp.Or(err, gate.PartCount(len(parts)+1)); err != nil {
			return nil, err
		}
		parts = append(parts, puzzle.Part{Width: width, Height: height})
	}
	return parts, nil
}
