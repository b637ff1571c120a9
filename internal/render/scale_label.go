package render

import (
	"image/color"
	"strconv"

	"github.com/inlay/inlay/internal/model/schedule"
)

// Sizes of a part's lettering, in pixels.
const (
	largestLabel   = 15
	smallestName   = 8
	smallestNumber = 6.5
	edgeFigure     = 11 // a side's length, written along it
	labelMargin    = 1.5
)

// An inscription is a line of a label.
type inscription struct {
	text    string
	at      point
	size    float64
	setting setting
	paint   color.NRGBA
}

// label returns the most that fits in a part's box: its name and size, or one of them, or its number.
// Positions count from the box's corner.
func (d *drafter) label(part schedule.Part, box point) []inscription {
	if min(box.x, box.y) < smallestNumber {
		d.keyed[part.Number] = part
		d.unlabelled++
		return nil
	}
	k, number, sides := d.Kinds[part.Kind], strconv.Itoa(part.Number), d.Sides(part.Size)
	name := abridged(k.Name, longestCaption)
	isWhole := isLegible(name)
	if !isWhole || k.IsNamedBySize() {
		name = ""
	}
	var whole, partial [][]string
	switch {
	case d.Solid && name == "":
		whole = [][]string{{number, sides}, {number + ":  " + sides}}
	case d.Solid:
		whole, partial = [][]string{{number + "  " + name, sides}, {number, name, sides}, {number + "  " + name + ",  " + sides}}, [][]string{{number + "  " + name}, {number, name}}
	case d.isBareSquare(k):
		if label := fitLines([]string{d.Unit.Length(part.Size[schedule.X])}, box, smallestNumber); label != nil {
			return label
		}
	case k.IsNamedBySize():
		whole = [][]string{{sides}}
	case name == "":
		partial = [][]string{{"#" + number, sides}}
	default:
		if label := d.alongEdges(name, part.Size, box); label != nil {
			return label
		}
		whole, partial = [][]string{{name, sides}, {name + ",  " + sides}}, [][]string{{"#" + number, sides}}
	}
	for i, lines := range append(whole, partial...) {
		if label := fitLines(lines, box, smallestName); label != nil {
			if i >= len(whole) || !isWhole {
				d.keyed[part.Number] = part
			}
			return label
		}
	}
	if d.keyed[part.Number] = part; d.bareSides {
		number = "#" + number
	}
	label := fitLines([]string{number}, box, smallestNumber)
	if label == nil {
		d.unlabelled++
	}
	return label
}

// alongEdges writes each side's length along it, as a cutting diagram does, and the name in the middle.
func (d *drafter) alongEdges(name string, size schedule.Triple, box point) []inscription {
	const band = leading*edgeFigure + labelMargin
	across, down := d.Unit.Length(size[schedule.X]), d.Unit.Length(size[schedule.Y])
	inner := box.minus(point{2 * band, 2 * band})
	label := fitLines([]string{name}, inner, edgeFigure)
	if label == nil || textWidth(across, edgeFigure) > inner.x || textWidth(down, edgeFigure) > inner.y {
		return nil
	}
	label[0].at = box.times(0.5)
	const middle = band/2 + labelMargin
	return append(label, inscription{text: across, at: point{box.x / 2, middle}, size: edgeFigure},
		inscription{text: down, at: point{middle, box.y / 2}, size: edgeFigure, setting: upward})
}

// fitLines centres lines in a box, turned if they are then clearly larger. It returns nil if they would be too small.
func fitLines(lines []string, box point, smallest float64) []inscription {
	const (
		lineHeight   = 1.2
		worthTurning = 1.3
		slack        = 1.06 // for a viewer that lacks the font
	)
	block, room := point{0, lineHeight*float64(len(lines)-1) + 0.9}, box.minus(point{2 * labelMargin, 2 * labelMargin})
	for _, text := range lines {
		block.x = max(block.x, slack*textWidth(text, 1))
	}
	size, setting, down := min(largestLabel, room.x/block.x, room.y/block.y), centred, point{y: 1}
	if turned := min(largestLabel, room.y/block.x, room.x/block.y); turned > worthTurning*size || size < smallest {
		size, setting, down = turned, upward, point{x: 1}
	}
	if size < smallest {
		return nil
	}
	// Lettering that fills its box to the brim is hard to read, so it shrinks where it can.
	size = max(smallest, 0.87*size)
	label := make([]inscription, len(lines))
	for i, text := range lines {
		label[i] = inscription{text: text, at: box.times(0.5).plus(down.times(lineHeight * size * (float64(i) - float64(len(lines)-1)/2))), size: size, setting: setting}
	}
	return label
}
