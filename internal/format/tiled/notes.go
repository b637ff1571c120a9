package tiled

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
)

// Notes says what the reading of the layer passed over or assumed, a sentence for each.
func (l *Layer) Notes() []string {
	var cells, others []uint32
	for _, id := range slices.Sorted(maps.Keys(l.isCell)) {
		if l.isCell[id] {
			cells = append(cells, id)
		} else {
			others = append(others, id)
		}
	}
	notes := slices.Concat(l.otherLayers(), l.source.notes())
	if l.in.orientation != "orthogonal" {
		notes = append(notes, fmt.Sprintf("the map is %s, and is read as its rows and columns of tiles, with no slant", l.in.orientation))
	}
	if len(others) > 0 {
		notes = append(notes, "passed over the tiles with "+idList(others))
	}
	if len(cells) > 1 && !l.chosen {
		notes = append(notes, fmt.Sprintf("the tiles with %s are all taken as one solid kind", idList(cells)))
	}
	return append(notes, l.in.tilesetNotes(cells)...)
}

// otherLayers leaves out groups, which are named in the paths, and the layers from earlier runs.
func (l *Layer) otherLayers() []string {
	others := l.in.filter(func(other *layer) bool {
		return other != l.source && !other.isGroup && (other.isTiles || !other.isOurs)
	})
	if len(others) == 0 {
		return nil
	}
	const mostNamed = 500 // more than a map that is drawn by hand has
	var names []string
	for _, other := range others[:min(len(others), mostNamed)] {
		names = append(names, fmt.Sprintf("%.200q", other.path()))
	}
	if more := len(others) - len(names); more > 0 {
		names = append(names, fmt.Sprint(more, " more"))
	}
	return []string{fmt.Sprintf("read the layer %.80q, and passed over %s", l.source.path(), strings.Join(names, ", "))}
}

// notes tells how a layer is drawn, by its own settings and those of the groups around it.
func (l *layer) notes() (notes []string) {
	var x, y float64
	hidden, parallax := false, false
	for around := l; around != nil; around = around.group {
		hidden = hidden || around.hidden
		for _, s := range around.shift {
			switch value, _ := s.value.(float64); s.key {
			case "offsetx":
				x += value
			case "offsety":
				y += value
			default:
				parallax = parallax || value != 1
			}
		}
	}
	if hidden {
		notes = append(notes, fmt.Sprintf("the layer %.80q is hidden, and is read all the same", l.path()))
	}
	var shifts []string
	if x != 0 || y != 0 {
		shifts = append(shifts, fmt.Sprintf("an offset of [%v, %v] pixels", x, y))
	}
	if parallax {
		shifts = append(shifts, "parallax")
	}
	if shifts != nil {
		notes = append(notes, fmt.Sprintf("the layer %.80q has %s, which only a layer that is added to the map keeps", l.path(), words.List(shifts, "and")))
	}
	return notes
}

// tilesetNotes tells where the tiles with some global ids, in order, may not be the whole cells that they are taken for.
func (m *Map) tilesetNotes(ids []uint32) (notes []string) {
	var shaped []uint32
	var unopened, misfits []string
	lastFirst := slices.SortedFunc(slices.Values(m.tilesets), func(a, b tileset) int { return cmp.Compare(b.firstID, a.firstID) })
	for _, t := range lastFirst {
		first, _ := slices.BinarySearch(ids, t.firstID)
		used := ids[first:]
		ids = ids[:first]
		switch {
		case len(used) == 0:
		case t.source != "":
			unopened = append(unopened, fmt.Sprintf("%.80q", t.source))
		case t.shifted || cmp.Or(t.tileWidth, m.tileWidth) != m.tileWidth || cmp.Or(t.tileHeight, m.tileHeight) != m.tileHeight:
			misfits = append(misfits, fmt.Sprintf("%.80q", t.name))
		}
		for _, local := range t.shaped {
			if _, isUsed := slices.BinarySearch(used, t.firstID+local); isUsed {
				shaped = append(shaped, t.firstID+local)
			}
		}
	}
	slices.Sort(shaped)
	slices.Reverse(misfits)
	slices.Reverse(unopened)
	if shaped != nil {
		notes = append(notes, fmt.Sprintf("the tiles with %s have collision shapes of their own, and are taken as whole cells", idList(shaped)))
	}
	if misfits != nil {
		notes = append(notes, fmt.Sprintf("the tiles of %s have a size or an offset of their own, and are taken as cells of %dx%d pixels", words.List(misfits, "and"), m.tileWidth, m.tileHeight))
	}
	if unopened != nil {
		notes = append(notes, fmt.Sprintf("the tiles of %s are taken as whole cells, since tileset files are not opened for their collision shapes", words.List(unopened, "and")))
	}
	return notes
}

// idList writes ids that are in order, such as "the ids 1 and 5-9".
func idList(ids []uint32) string {
	if len(ids) == 1 {
		return fmt.Sprint("the id ", ids[0])
	}
	var runs []string
	for len(ids) > 0 {
		length := 1
		for length < len(ids) && ids[length] == ids[length-1]+1 {
			length++
		}
		run := fmt.Sprint(ids[0])
		if length > 1 {
			run += fmt.Sprint("-", ids[length-1])
		}
		runs, ids = append(runs, run), ids[length:]
	}
	return "the ids " + words.List(runs, "and")
}
