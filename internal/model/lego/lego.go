// Package lego holds facts about LEGO plates. Part numbers, colour values and colour ids are as
// Rebrickable (rebrickable.com) lists them. The shapes of plates are as LDraw (ldraw.org) has them.
package lego

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

// A Plate is a size in studs, short side first, and its part number.
type Plate struct {
	Width, Height int
	Number        string
}

// Plates are the sizes that are sold in most colours.
var Plates = []Plate{
	{1, 1, "3024"}, {1, 2, "3023"}, {1, 3, "3623"}, {1, 4, "3710"}, {1, 6, "3666"}, {1, 8, "3460"},
	{2, 2, "3022"}, {2, 3, "3021"}, {2, 4, "3020"}, {2, 6, "3795"}, {2, 8, "3034"},
	{4, 4, "3031"}, {4, 6, "3032"}, {4, 8, "3035"},
}

// rarerPlates are known by number, for catalogues that list them.
var rarerPlates = []Plate{
	{1, 5, "78329"}, {1, 10, "4477"}, {1, 12, "60479"}, {2, 10, "3832"}, {2, 12, "2445"}, {2, 14, "91988"}, {2, 16, "4282"},
	{3, 3, "11212"}, {4, 10, "3030"}, {4, 12, "3029"}, {6, 6, "3958"}, {6, 8, "3036"}, {6, 10, "3033"}, {6, 12, "3028"},
	{6, 14, "3456"}, {6, 16, "3027"}, {8, 8, "41539"}, {8, 16, "92438"}, {16, 16, "91405"},
}

// PlateNumber returns the part number of the plate of a size, or "" if none is known.
func PlateNumber(width, height int) string {
	for _, plate := range slices.Concat(Plates, rarerPlates) {
		if plate.Width == min(width, height) && plate.Height == max(width, height) {
			return plate.Number
		}
	}
	return ""
}

// A shapedPlate is a plate that is no rectangle. It is named by its size and a word.
type shapedPlate struct {
	word, picture, number string
}

// shapedPlates are those whose studs fill whole cells. A word alone means the first that has it.
var shapedPlates = []shapedPlate{
	{"corner", "##/#.", "2420"},
	{"corner", "###/#../#..", "77844"},
	{"corner", "####/####/##../##..", "2639"},
	{"cross", ".#./###/.#.", "15397"},
	{"cutout", "##/#./##", "73831"},
	{"frame", "####/#..#/#..#/####", "64799"},
}

func (s shapedPlate) part() puzzle.Part {
	shape, _ := picture.Parse(puzzle.Square, s.picture) // a constant
	width, height, _ := shape.Size()
	return puzzle.Part{Width: width, Height: height, Shape: shape, Name: fmt.Sprintf("%dx%d %s", width, height, s.word), Number: s.number}
}

// ShapedParts returns the plates that are no rectangles, with names such as "2x2 corner".
func ShapedParts() (parts []puzzle.Part) {
	for _, plate := range shapedPlates {
		parts = append(parts, plate.part())
	}
	return parts
}

// PartByNumber returns the plate, of any shape, that has a part number.
func PartByNumber(number string) (part puzzle.Part, known bool) {
	for _, plate := range slices.Concat(Plates, rarerPlates) {
		if plate.Number == number {
			return puzzle.Part{Width: plate.Width, Height: plate.Height, Number: number}, true
		}
	}
	for _, plate := range shapedPlates {
		if plate.number == number {
			return plate.part(), true
		}
	}
	return puzzle.Part{}, false
}

// PartByName returns the shaped plate that a word means, alone or with its size before or after:
// "corner", "3x3-corner", "Corner 3x3" or "Plate 3 x 3 Corner".
func PartByName(name string) (part puzzle.Part, known bool) {
	name = strings.NewReplacer("plate", "", "×", "x").Replace(strings.ToLower(name))
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("-_,", r) }), "")
	for _, plate := range shapedPlates {
		size, hasWord := strings.CutSuffix(name, plate.word)
		if !hasWord {
			size, hasWord = strings.CutPrefix(name, plate.word)
		}
		if !hasWord {
			continue
		}
		if part := plate.part(); size == "" || size == fmt.Sprintf("%dx%d", part.Width, part.Height) {
			return part, true
		}
	}
	return puzzle.Part{}, false
}
