package tiler

import (
	"image"
	"slices"

	"github.com/inlay/inlay/internal/cover/region"
)

// A window is some tiles of the layout, lifted out as a group of their own, with the stock that
// they use and all that is spare.
type window struct {
	region.Group
	panes   []pane        // by region of the window
	present region.Tiling // the tiles that were lifted
	fillers int
}

// A pane is one place in the layout from which a window takes tiles. Each becomes a region.
type pane struct {
	region int
	origin image.Point
	box    image.Rectangle // what its tiles reach into
}

// outside returns a tile of the window as it lies in the layout.
func (w *window) outside(index int, t region.Tile) laid {
	p := &w.panes[index]
	return laid{region.Tile{X: t.X + int32(p.origin.X), Y: t.Y + int32(p.origin.Y), Size: t.Size}, p.region}
}

// inherit returns the layout's guide, moved to the window.
func (w *window) inherit(g guide) guide {
	move := func(of func(int, region.Tile) float64) func(int, region.Tile) float64 {
		return func(index int, t region.Tile) float64 {
			tile := w.outside(index, t)
			return of(tile.region, tile.Tile)
		}
	}
	return guide{reduced: move(g.reduced), use: move(g.use)}
}

// lift returns the window of the tiles that reach into the panes' boxes. It may lay fillers only if
// it has some.
func (l *layout) lift(panes []pane) *window {
	w := &window{Group: region.Group{Stocks: slices.Clone(l.left)}}
	for _, p := range panes {
		var tiles []laid
		var extent image.Rectangle
		l.touching(p.region, p.box, func(anchor int32) {
			t := l.tileAt(p.region, anchor)
			if l.size(t).Form != nil && slices.Contains(tiles, t) {
				return
			}
			lifted := func(q pane) bool { return q.region == p.region && q.box.Overlaps(l.bounds(t)) }
			if !slices.ContainsFunc(w.panes, lifted) {
				tiles, extent = append(tiles, t), extent.Union(l.bounds(t))
			}
		})
		if tiles != nil {
			w.addPane(l, p, tiles, extent)
		}
	}
	if w.fillers == 0 {
		for _, r := range w.Regions {
			r.Sizes = r.Sizes[:len(r.Sizes)-1]
		}
	}
	return w
}

// addPane makes a region of the cells under some tiles, whose box is extent, and takes back their stock.
func (w *window) addPane(l *layout, p pane, tiles []laid, extent image.Rectangle) {
	inside := make([]bool, extent.Dx()*extent.Dy())
	var present []region.Tile
	for _, t := range tiles {
		first := image.Pt(int(t.X), int(t.Y)).Sub(extent.Min)
		present = append(present, region.Tile{X: int32(first.X), Y: int32(first.Y), Size: t.Size})
		for x, y := range l.size(t).Cells(first.X, first.Y) {
			inside[y*extent.Dx()+x] = true
		}
		if stock := l.size(t).Stock; stock != region.Unlimited {
			w.Stocks[stock]++
		}
		if l.isFiller(t) {
			w.fillers++
		}
	}
	p.origin = extent.Min
	w.panes, w.present = append(w.panes, p), append(w.present, present)
	w.Regions = append(w.Regions, region.New(extent.Dx(), extent.Dy(), inside, l.Regions[p.region].Sizes))
}
