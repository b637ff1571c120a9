package tiled

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/outline"
	"github.com/inlay/inlay/puzzle"
)

// The property by which a later run knows a layer that it may replace.
const markerName, markerValue = "generator", "inlay"

// An object is a box or, if it has corners, a polygon or a polyline. All are in pixels.
type object struct {
	puzzle.Rect
	id      int64
	name    string
	form    string        // "polygon" or "polyline"
	corners []image.Point // from the object's position
}

// WithBoxes returns the text of the map with an object layer that has a box for each rectangle, and
// a polygon for each placement of another shape.
func (l *Layer) WithBoxes(placements []puzzle.Placement) ([]byte, error) {
	objects := make([]object, 0, len(placements))
	for _, p := range placements {
		if len(p.Cells) == 0 {
			objects = append(objects, object{Rect: l.inPixels(p.Rect)})
			continue
		}
		cells := make([]puzzle.Cell, len(p.Cells))
		for i, c := range p.Cells {
			cells[i] = grid.Add(c, l.Origin)
		}
		polygons, err := outline.Solids(cells)
		if err != nil {
			return nil, err
		}
		for _, corners := range polygons {
			objects = append(objects, l.through(corners, "polygon", p.Piece))
		}
	}
	return l.with("boxes", objects)
}

// WithOutlines returns the text of the map with an object layer that has a closed polyline for each
// outline of the layer's board.
func (l *Layer) WithOutlines(polygons []puzzle.Outline) ([]byte, error) {
	objects := make([]object, len(polygons))
	for i, p := range polygons {
		objects[i] = l.through(append(slices.Clip(p.Corners), p.Corners[0]), "polyline", outline.Kind(p))
	}
	return l.with("outlines", objects)
}

// through returns an object that goes through some corners of the map's tiles.
func (l *Layer) through(corners []image.Point, form, name string) object {
	at := l.scale(corners[0])
	o := object{Rect: puzzle.Rect{X: at.X, Y: at.Y}, form: form, name: name}
	for _, corner := range corners {
		o.corners = append(o.corners, l.scale(corner).Sub(at))
	}
	return o
}

// scale turns tiles into pixels. On an isometric map, Tiled measures both axes in tile heights.
func (l *Layer) scale(p image.Point) image.Point {
	if l.in.orientation == "isometric" {
		return p.Mul(int(l.in.tileHeight))
	}
	return image.Pt(p.X*int(l.in.tileWidth), p.Y*int(l.in.tileHeight))
}

func (l *Layer) inPixels(r puzzle.Rect) puzzle.Rect {
	at, size := l.scale(image.Pt(l.Origin.X+r.X, l.Origin.Y+r.Y)), l.scale(image.Pt(r.Width, r.Height))
	return puzzle.Rect{X: at.X, Y: at.Y, Width: size.X, Height: size.Y}
}

// An edit puts text in the place of a span.
type edit struct {
	span
	text []byte
}

// with puts an object layer last in the tile layer's group, where it moves with the group and
// changes no other layer's index; or in the place of the one from an earlier run, whose ids it keeps.
func (l *Layer) with(kind string, objects []object) ([]byte, error) {
	m, name := l.in, l.source.name+" "+kind
	siblings := m.filter(func(other *layer) bool { return other.group == l.source.group })
	end := siblings[len(siblings)-1].to
	old, w := &layer{span: span{end, end}}, m.writerBeside(l.source)
	if i := slices.IndexFunc(siblings, func(other *layer) bool { return other.isOurs && !other.isTiles && other.name == name }); i >= 0 {
		old = siblings[i]
	} else if m.Format == TMJ {
		w.printf(",")
	}
	if old.from == old.to {
		w.line(0, "")
	}

	nextLayer, nextObject, id := m.nextLayer, m.nextObject, int64(old.id)
	if id == 0 {
		id = nextLayer.take()
	}
	for i := range objects {
		if i < len(old.objects) && old.objects[i] != 0 {
			objects[i].id = int64(old.objects[i])
		} else {
			objects[i].id = nextObject.take()
		}
	}
	if max(nextLayer.next, nextObject.next) > math.MaxInt32 {
		return nil, words.Errorf("the map's ids would go past Tiled's limit of %d", math.MaxInt32)
	}

	settings := append([]setting{{"id", id}, {"name", name}}, l.source.shift...)
	if m.Format == TMJ {
		w.tmjLayer(settings, objects)
	} else {
		w.tmxLayer(settings, objects)
	}
	return splice(m.text, m.update("nextlayerid", nextLayer), m.update("nextobjectid", nextObject), edit{old.span, w.text}), nil
}

func (m *Map) update(key string, c counter) edit {
	switch head := (span{m.head, m.head}); {
	case c.to != 0:
		return edit{c.span, fmt.Append(nil, c.next)}
	case m.Format == TMJ:
		return edit{head, []byte(member(setting{key, c.next}))}
	default:
		return edit{head, []byte(attributes(setting{key, c.next}))}
	}
}

func splice(text []byte, edits ...edit) []byte {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.from, b.from) })
	var parts [][]byte
	done := 0
	for _, e := range edits {
		parts, done = append(parts, text[done:e.from], e.text), e.to
	}
	return slices.Concat(append(parts, text[done:])...)
}

// A writer writes lines with the map's own line ends and indentation.
type writer struct {
	text         []byte
	margin, step string // what starts a line, and what each level adds; both "" if the map is on one line
}

func (m *Map) writerBeside(l *layer) *writer {
	before := m.text[:l.from]
	gap := before[len(bytes.TrimRight(before, space)):]
	newline := bytes.LastIndexAny(gap, "\r\n")
	if newline < 0 {
		return new(writer)
	}
	if bytes.HasSuffix(gap[:newline+1], []byte("\r\n")) {
		newline--
	}
	const maxMargin = 2 * maxDepth // every line repeats it
	w := &writer{margin: string(gap[newline:min(len(gap), newline+maxMargin)]), step: " "}
	if bytes.HasSuffix(gap, []byte("\t")) {
		w.step = "\t"
	}
	return w
}

func (w *writer) printf(format string, args ...any) { w.text = fmt.Appendf(w.text, format, args...) }

func (w *writer) line(level int, format string, args ...any) {
	w.text = append(w.text, w.margin...)
	for range level {
		w.text = append(w.text, w.step...)
	}
	w.printf(format, args...)
}

func (w *writer) points(format, separator string, points []image.Point) {
	for i, p := range points {
		if i > 0 {
			w.text = append(w.text, separator...)
		}
		w.printf(format, p.X, p.Y)
	}
}
