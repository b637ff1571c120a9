package render

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/model/schedule"
)

// Sizes in pixels.
const (
	partEdge     = 0.75
	boardEdge    = 1.5
	smallestPart = 1 // however small a part is, it shows
	hatchPitch   = 9
	// dimensionRoom is beside a plan, for a dimension line and its figure.
	dimensionRoom = 30
)

var (
	hatching = rgb(0xd4d6dc)
	settled  = rgb(0xe4e5e9) // a box that is in already
)

func (s scale) flat(t schedule.Triple) point {
	return point{s[schedule.X] * float64(t[schedule.X]), s[schedule.Y] * float64(t[schedule.Y])}
}

// plan shows parts from above, over those that are there already. What is unused is hatched.
func (d *drafter) plan(size schedule.Triple, s scale, earlier, parts []schedule.Part, labelled bool) figure {
	whole := s.flat(size)
	var labels []inscription
	for i := 0; labelled && i < len(parts); i++ {
		for _, label := range d.label(parts[i], s.flat(parts[i].Size)) {
			label.at, label.paint = label.at.plus(s.flat(parts[i].At)), inkOn(d.paintOf(parts[i].Kind))
			labels = append(labels, label)
		}
	}
	return figure{whole, func(c canvas, corner point) {
		board := rectangle(corner, whole)
		c.fill([]ring{board}, 0, white)
		c.lines(hatch(corner, whole), 0.6, hatching)
		for _, part := range earlier {
			c.block(corner.plus(s.flat(part.At)), atLeast(s.flat(part.Size), smallestPart), partEdge, settled, shade(settled, -0.25))
		}
		for _, part := range parts {
			box := atLeast(s.flat(part.Size), smallestPart)
			c.block(corner.plus(s.flat(part.At)), box, min(partEdge, min(box.x, box.y)/8), d.paintOf(part.Kind), ink)
		}
		c.lines(board.sides(), boardEdge, ink)
		for _, label := range labels {
			c.write(label.text, corner.plus(label.at), label.size, label.paint, label.setting)
		}
	}}
}

func atLeast(size point, least float64) point { return point{max(size.x, least), max(size.y, least)} }

func hatch(corner, size point) (strokes []line) {
	for reach := float64(hatchPitch); reach < size.x+size.y-1; reach += hatchPitch {
		x, y := min(reach, size.x), min(reach, size.y)
		strokes = append(strokes, line{corner.plus(point{x, reach - x}), corner.plus(point{reach - y, y})})
	}
	return strokes
}

// dimensioned puts the board's width above a plan, and its height to the left.
func (d *drafter) dimensioned(size schedule.Triple, s scale, plan figure) figure {
	const offset, tick = 10, 4
	across, down := d.Measure(size[schedule.X]), d.Measure(size[schedule.Y])
	// The figure for a thin side would reach past it.
	overhang := point{max(0, textWidth(across, captionSize)-plan.size.x), max(0, textWidth(down, captionSize)-plan.size.y)}.times(0.5)
	before := atLeast(overhang, dimensionRoom)
	return figure{before.plus(plan.size).plus(overhang), func(c canvas, corner point) {
		corner = corner.plus(before)
		plan.paint(c, corner)
		for _, axis := range []point{{1, 0}, {0, 1}} {
			out := point{-axis.y, -axis.x}
			from := corner.plus(out.times(offset))
			to := from.plus(axis.times(plan.size.dot(axis)))
			c.lines([]line{{from, to}, {from.plus(out.times(tick)), from.minus(out.times(tick))}, {to.plus(out.times(tick)), to.minus(out.times(tick))}}, partEdge, ink)
			text, setting := across, centred
			if axis.y > 0 {
				text, setting = down, upward
			}
			c.write(text, from.plus(to).times(0.5).plus(out.times(offset)), captionSize, ink, setting)
		}
	}}
}

// mostInStepViews keeps a view of each step, which repeats the steps before, from costing more than the boxes are worth.
const mostInStepViews = 300

// steps shows how a box is filled: each step from above and, if the boxes are few, at a slant.
func (d *drafter) steps(most int, room point, printed bool) (figures []figure, remark string) {
	size, all := d.Size, d.Steps()
	if used, small := d.corner(); small {
		size = used
	}
	slanted, viewRoom := len(d.Parts) <= mostInStepViews, point{room.x / 3, room.y}
	if slanted {
		room.x -= viewRoom.x + spacing/2
	}
	pixels, stated := fitting(size, room), ""
	if printed {
		pixels, stated = d.printedScale(pixels)
	}
	s := d.stretched(pixels, schedule.Triple{size[schedule.X], size[schedule.Y], math.MaxInt32})
	var standing []schedule.Part // the earlier boxes that reach the step
	done := 0
	for i, step := range all[:min(len(all), most)] {
		standing = slices.DeleteFunc(slices.Clone(standing), func(part schedule.Part) bool { return part.End(schedule.Z)+d.Spacing < step[0].At[schedule.Z] })
		picture := d.plan(size, s, standing, step, true)
		if slanted {
			picture = row(spacing/2, picture, d.slantedView(size, d.stretched(overviewFitting(size, viewRoom), size), d.Parts[:done+len(step)], done))
		}
		figures = append(figures, stack(captionSize/2, paragraph(d.stepCaption(i, step), max(picture.size.x, room.x), captionSize, ink), picture))
		standing, done = append(standing, step...), done+len(step)
	}
	remark = "Each step is seen from above, with the back of the box at the top. Grey boxes are in already. " + stated + " " + d.distortion(s)
	if len(all) > most {
		remark += fmt.Sprintf(" Those are %d of %d steps; the table of positions has every box in order.", most, len(all))
	}
	return figures, remark
}

func (d *drafter) stepCaption(i int, step []schedule.Part) string {
	first, last := step[0], step[len(step)-1]
	boxes := fmt.Sprintf("boxes %d to %d", first.Number, last.Number)
	switch len(step) {
	case 1:
		boxes = fmt.Sprint("box ", first.Number)
	case 2:
		boxes = fmt.Sprintf("boxes %d and %d", first.Number, last.Number)
	}
	switch low, high := first.At[schedule.Z], last.At[schedule.Z]; {
	case high == 0:
		return fmt.Sprintf("Step %d: %s, on the floor", i+1, boxes)
	case low == high:
		return fmt.Sprintf("Step %d: %s, %s up", i+1, boxes, d.Measure(low))
	default:
		return fmt.Sprintf("Step %d: %s, %s to %s up", i+1, boxes, d.Unit.Length(low), d.Measure(high))
	}
}

// key explains the labels that are not whole, in columns.
func (d *drafter) key(width float64) figure {
	const size, gap = 12, 8
	numbers := slices.Sorted(maps.Keys(d.keyed))
	entries, widest := make([]string, len(numbers)), 0.0
	for i, number := range numbers {
		entries[i] = d.keyed[number]
		widest = max(widest, textWidth(entries[i], size))
	}
	indent := textWidth(fmt.Sprint("#", numbers[len(numbers)-1]), size) + gap
	pitch := point{indent + widest + spacing, leading * size}
	columns := max(1, min(len(entries), int(width/pitch.x)))
	rows := (len(entries) + columns - 1) / columns
	columns = (len(entries) + rows - 1) / rows
	return figure{point{pitch.x*float64(columns) - spacing, pitch.y * float64(rows)}, func(c canvas, corner point) {
		for i, entry := range entries {
			at := corner.plus(point{pitch.x*float64(i/rows) + indent, pitch.y * (float64(i%rows) + 0.5)})
			c.write(fmt.Sprint("#", numbers[i]), at.minus(point{x: gap}), size, ink, toRight)
			c.write(entry, at, size, faintInk, fromLeft)
		}
	}}
}
