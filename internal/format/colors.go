package format

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/colornames"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/suggest"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/puzzle"
)

var (
	rgbColor    = lazy.Regexp(`^#[0-9a-fA-F]{6}$`)
	wholeNumber = lazy.Regexp(`^(-?\d+)[.,]0+$`)
	scientific  = lazy.Regexp(`^-?\d(\.\d+)?[eE][-+]\d+$`)
)

func rgbName(r, g, b uint8) string { return fmt.Sprintf("#%02x%02x%02x", r, g, b) }

// spellColor gives one spelling to "#FF0000" and "#ff0000", and to "1", "1.0" and NumPy's "1.000e+00".
func spellColor(color string) string {
	if rgbColor().MatchString(color) {
		return strings.ToLower(color)
	}
	if scientific().MatchString(color) {
		n, _ := strconv.ParseFloat(color, 64) // infinite if out of range
		return strconv.FormatFloat(n, 'f', -1, 64)
	}
	return wholeNumber().ReplaceAllString(color, "$1")
}

// meanings returns what a colour may stand for, the likeliest first. The case of one character matters.
func meanings(color string) []string {
	all := []string{color}
	if utf8.RuneCountInString(color) < 2 {
		return all
	}
	all = append(all, strings.ToLower(spellColor(color)))
	if plate, known := lego.FindColor(color); known {
		all = append(all, plate.RGB)
	}
	if css, known := colornames.Map[strings.ToLower(strings.ReplaceAll(color, " ", ""))]; known {
		all = append(all, rgbName(css.R, css.G, css.B))
	}
	if rgbColor().MatchString("#" + color) {
		all = append(all, "#"+strings.ToLower(color))
	}
	return all
}

func plateColorNames() (names []string) {
	for _, plate := range lego.Colors {
		names = append(names, plate.Name)
	}
	return names
}

func tellsRGB(color string) bool { return slices.ContainsFunc(meanings(color), rgbColor().MatchString) }

// checkEmptyPixel refuses an empty colour that no pixel could have.
func checkEmptyPixel(color string) error {
	if tellsRGB(color) || slices.Contains([]string{"", noColor, "transparent"}, strings.ToLower(color)) {
		return nil
	}
	return &puzzle.Error{Message: fmt.Sprintf("an image has no colour %.40q", color), Suggestion: cmp.Or(suggest.Hint(color, plateColorNames()), "use #rrggbb or a colour's name")}
}

// matchColors spells the colour of each part as the board does. One that the board lacks stays as
// it is, since a catalogue serves many pictures, unless it is a slip for one that the board has.
func matchColors(board *puzzle.Shape, parts []puzzle.Part) error {
	if !slices.ContainsFunc(parts, func(part puzzle.Part) bool { return part.Color != "" }) {
		return nil
	}
	colors, meant := board.Colors(), map[string]string{}
	for _, color := range colors {
		for _, meaning := range meanings(color) {
			meant[meaning] = cmp.Or(meant[meaning], color)
		}
	}
	for _, color := range colors {
		meant[color] = color
	}
	onBoard := func(color string) (found string) {
		for _, meaning := range meanings(color) {
			found = cmp.Or(found, meant[meaning])
		}
		return found
	}
	plates, spelt := plateColorNames(), map[string]string{"": ""}
	for i, part := range parts {
		if _, seen := spelt[part.Color]; !seen {
			nearest, slips := suggest.Nearest(part.Color, plates)
			if slips == 1 && onBoard(part.Color) == "" && onBoard(nearest) != "" && !tellsRGB(part.Color) {
				return &puzzle.Error{Message: fmt.Sprintf("the catalogue has the colour %q, and the bitmap does not", part.Color), Suggestion: fmt.Sprintf("did you mean %q?", nearest)}
			}
			spelt[part.Color] = cmp.Or(onBoard(part.Color), part.Color)
		}
		parts[i].Color = spelt[part.Color]
	}
	return nil
}
