package render

import (
	"image/color"
	"strconv"

	"github.com/inlay/inlay/internal/model/schedule"
)

// Sizes of a part's lettering, in pixels.
const (
	largestLabel   = 15
	crowdedLabel   = 10 // the largest among very many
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
		return d.withoutLabel(part)
	}
	k, number, sides := d.Kinds[part.Kind], strconv.Itoa(part.Number), d.Sides(part.Size)
	name, tag := abridged(k.Name, longestCaption), "#"+number // the sign keeps it from reading as a length or a count
	isWhole := isLegible(name)
	if !isWhole || k.IsNamedBySize() {
		name = ""
	}
	var whole, partial [][]string
	switch {
	case d.Solid && name == "":
		whole = [][]string{{tag, sides}, {tag + ", " + sides}}
	case d.Solid:
		whole = [][]string{{tag + " " + name, sides}, {tag, name, sides}, {tag + " " + name + ", " + sides}}
		partial = [][]string{{tag + " " + name}, {tag, name}}
	case d.isBareSquare(k):
		if label := d.fitLines([]string{d.Unit.Length(part.Size[schedule.X])}, box, smallestNumber); label != nil {
			return label
		}
	case k.IsNamedBySize():
		whole = [][]string{{sides}}
	case name != "":
		if label := d.alongEdges(name, part.Size, box); label != nil {
			return label
		}
		whole = [][]string{{name, sides}, {name + ", " + sides}}
	}
	if !d.Solid && !d.isCrowded() {
		partial = [][]string{{tag, sides}, {tag}}
	}
	for i, lines := range append(whole, partial...) {
		if label := d.fitLines(lines, box, smallestName); label != nil {
			if i >= len(whole) || !isWhole {
				d.explain(part, "")
			}
			return label
		}
	}
	if d.bareSides {
		number = tag
	}
	label := d.fitLines([]string{number}, box, smallestNumber)
	if label == nil {
		return d.withoutLabel(part)
	}
	d.explain(part, "")
	return label
}

// isCrowded reports whether the parts are too many for a key, and are best read by their numbers alone.
func (d *drafter) isCrowded() bool { return len(d.Parts) > mostKeyed }

// explain enters a part in the key, unless that is too long to be shown.
func (d *drafter) explain(part schedule.Part, remark string) {
	if len(d.keyed) > mostKeyed {
		return
	}
	k := d.Kinds[part.Kind]
	entry := d.Sides(k.Size) + remark
	if !k.IsNamedBySize() {
		entry = abridged(k.Name, longestCaption) + ", " + entry
	}
	d.keyed[part.Number] = entry
}

// withoutLabel leaves it to the key to say where a part is, if no copy could be mistaken for it.
func (d *drafter) withoutLabel(part schedule.Part) []inscription {
	d.unlabelled++
	if d.Solid || d.Kinds[part.Kind].Laid == 1 {
		d.explain(part, ", at "+d.Unit.Length(part.At[schedule.X])+", "+d.Unit.Length(part.At[schedule.Y]))
	} else {
		d.explain(part, "")
	}
	return nil
}

// alongEdges writes each side's length along it, as a cutting diagram does, and the name in the middle.
func (d *drafter) alongEdges(name string, size schedule.Triple, box point) []inscription {
	const band = leading*edgeFigure + labelMargin
	across, down := d.Unit.Length(size[schedule.X]), d.Unit.Length(size[schedule.Y])
	inner := box.minus(point{2 * band, 2 * band})
	label := d.fitLines([]string{name}, inner, edgeFigure)
	if label == nil || textWidth(across, edgeFigure) > inner.x || textWidth(down, edgeFigure) > inner.y {
		return nil
	}
	label[0].at = box.times(0.5)
	const middle = band/2 + labelMargin
	return append(label, inscription{text: across, at: point{box.x / 2, middle}, size: edgeFigure},
		inscription{text: down, at: point{middle, box.y / 2}, size: edgeFigure, setting: upward})
}

// fitLines centres lines in a box, turned if they are then clearly larger. It returns nil if they would be too small.
func (d *drafter) fitLines(lines []string, box point, smallest float64) []inscription {
	const (
		lineHeight   = 1.2
		worthTurning = 1.3
		slack        = 1.06 // for a viewer that lacks the font
	)
	block, room := point{0, lineHeight*float64(len(lines)-1) + 0.9}, box.minus(point{2 * labelMargin, 2 * labelMargin})
	for _, text := range lines {
		block.x = max(block.x, slack*textWidth(text, 1))
	}
	largest := float64(largestLabel)
	if d.isCrowded() {
		largest = crowdedLabel
	}
	size, setting, down := min(largest, room.x/block.x, room.y/block.y), centred, point{y: 1}
	if turned := min(largest, room.y/block.x, room.x/block.y); turned > worthTurning*size || size < smallest {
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
