package cover

import (
	"cmp"
	"slices"

	"github.com/inlay/inlay/internal/base/integer"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/cover/region"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

// A catalog is a puzzle's catalogue, with each size as it lies.
type catalog struct {
	limits
	sizes []region.Size
	// turned has the index of each rectangle after a quarter turn, if tiles rotate.
	turned    []int32
	turn      puzzle.Turn
	formNames map[*region.Form]string
	// unit is what a cost of 1 stands for.
	unit   puzzle.Amount
	stocks []stock
	// palettes are lists of sizes. A colour with parts of its own has its own; the rest share the first.
	palettes  [][]int32
	paletteOf []int
	// partial says that the sizes are only some of those allowed, so a search among them proves nothing.
	partial bool
}

// A stock is a part that may run out.
type stock struct {
	part puzzle.Part
	// left is how many there are for the cells that have a choice.
	left int
}

// limits say how a tile may lie.
type limits struct {
	maxWidth, maxHeight int
	rotate              bool
}

func limitsOf(p *puzzle.Puzzle) limits {
	width, height, _ := p.Board.Size()
	longest := max(width, height)
	return limits{
		maxWidth:  min(cmp.Or(p.Catalog.MaxWidth, longest), longest),
		maxHeight: min(cmp.Or(p.Catalog.MaxHeight, longest), longest),
		rotate:    p.Turn != puzzle.NoTurn,
	}
}

func (l limits) allow(width, height int) bool {
	return width <= l.maxWidth && height <= l.maxHeight || l.rotate && height <= l.maxWidth && width <= l.maxHeight
}

// key is the same for the sizes that one part stands for.
func (l limits) key(width, height int) [2]int {
	if l.rotate && width > height {
		return [2]int{height, width}
	}
	return [2]int{width, height}
}

// newCatalog returns the catalogue that some parts make for a canvas.
func newCatalog(c *canvas, p *puzzle.Puzzle, parts []puzzle.Part) *catalog {
	k := &catalog{limits: limitsOf(p), turn: p.Turn, formNames: map[*region.Form]string{}, paletteOf: make([]int, len(c.names))}
	parts = slices.DeleteFunc(slices.Clone(parts), func(part puzzle.Part) bool { return !k.allow(part.Width, part.Height) })
	byColor, kinds := map[string][]int{}, make([]place.Lot, len(parts))
	for i, part := range parts {
		byColor[part.Color] = append(byColor[part.Color], i)
		part.Color = ""
		kinds[i] = place.LotOfPart(part, p.Turn)
	}
	lists := [][]int{byColor[""]}
	areas := []int{0}
	for color := 1; color < len(c.names); color++ {
		if own := byColor[c.names[color]]; own != nil {
			k.paletteOf[color] = len(lists)
			lists, areas = append(lists, withShared(kinds, own, byColor[""])), append(areas, 0)
		}
		areas[k.paletteOf[color]] += c.areas[color]
	}

	k.addParts(parts, p.Goal, lists, areas)
	k.scale()
	k.palettes = k.sorted(largestFirst)
	return k
}

// addParts makes the sizes and the palettes. Each palette has a list of parts, and an area to cover.
func (k *catalog) addParts(parts []puzzle.Part, goal puzzle.Goal, lists [][]int, areas []int) {
	room := make([]int, len(parts)) // the cells that each part is for
	for palette, list := range lists {
		for _, i := range list {
			room[i] += areas[palette]
		}
	}
	ways := make([][]int32, len(parts))
	for i, part := range parts {
		ways[i] = k.add(part, goal, room[i])
	}
	k.palettes = make([][]int32, len(lists))
	for palette, list := range lists {
		for _, i := range list {
			k.palettes[palette] = append(k.palettes[palette], ways[i]...)
		}
	}
}

// withShared returns a colour's own parts, and the shared ones of other sizes and shapes.
func withShared(kinds []place.Lot, own, shared []int) (list []int) {
	seen := map[place.Lot]bool{}
	for _, i := range slices.Concat(own, shared) {
		if !seen[kinds[i]] {
			seen[kinds[i]], list = true, append(list, i)
		}
	}
	return list
}

// add lists the ways in which a part lies. A stock that is enough for all of its room is no stock.
func (k *catalog) add(part puzzle.Part, goal puzzle.Goal, room int) []int32 {
	size := region.Size{Width: int32(part.Width), Height: int32(part.Height), Cost: int64(puzzle.One), Stock: region.Unlimited}
	if goal == puzzle.Cheapest && part.Cost != nil {
		size.Cost = int64(*part.Cost)
	}
	if part.Stock != nil && *part.Stock < room/place.PartArea(part) {
		size.Stock = int32(len(k.stocks))
		k.stocks = append(k.stocks, stock{part, *part.Stock})
	}
	if part.Shape != nil {
		return k.addForms(part, size)
	}
	first := int32(len(k.sizes))
	k.sizes = append(k.sizes, size)
	if !k.rotate || size.Width == size.Height {
		k.turned = append(k.turned, first)
		return []int32{first}
	}
	size.Width, size.Height = size.Height, size.Width
	k.sizes, k.turned = append(k.sizes, size), append(k.turned, first+1, first)
	return []int32{first, first + 1}
}

// scale puts the costs in the largest unit that divides them all.
func (k *catalog) scale() {
	var unit int64
	for _, size := range k.sizes {
		unit = integer.GCD(unit, size.Cost)
	}
	unit = max(unit, 1)
	for i := range k.sizes {
		k.sizes[i].Cost /= unit
	}
	k.unit = puzzle.Amount(unit)
}

func (k *catalog) palette(color uint16) []int32 { return k.palettes[k.paletteOf[color]] }

// single returns the 1x1 of a palette, or noSize.
func (k *catalog) single(palette []int32) int32 {
	if n := len(palette); n > 0 && k.sizes[palette[n-1]].Area() == 1 {
		return palette[n-1]
	}
	return noSize
}

// sorted returns the palettes in another order.
func (k *catalog) sorted(order func(a, b region.Size) int) [][]int32 {
	palettes := make([][]int32, len(k.palettes))
	for i, palette := range k.palettes {
		palettes[i] = slices.SortedStableFunc(slices.Values(palette), func(a, b int32) int { return order(k.sizes[a], k.sizes[b]) })
	}
	return palettes
}

// nth returns for each colour the nth size of its list, and that size's index. A colour whose list
// is shorter has the zero Size.
func (k *catalog) nth(lists [][]int32, n int) ([]region.Size, []int32) {
	sizes, indices := make([]region.Size, len(k.paletteOf)), make([]int32, len(k.paletteOf))
	for color := 1; color < len(sizes); color++ {
		if list := lists[k.paletteOf[color]]; n < len(list) {
			sizes[color], indices[color] = k.sizes[list[n]], list[n]
		}
	}
	return sizes, indices
}

func longest(lists [][]int32) (n int) {
	for _, list := range lists {
		n = max(n, len(list))
	}
	return n
}

// largestFirst orders sizes by area, then the squarer first, then the wider.
func largestFirst(a, b region.Size) int {
	return cmp.Or(cmp.Compare(b.Area(), a.Area()), cmp.Compare(shortSide(b), shortSide(a)), cmp.Compare(b.Width, a.Width))
}

func cheapestFirst(a, b region.Size) int { return cmp.Compare(a.Rate(), b.Rate()) }

func shortSide(s region.Size) int { return int(min(s.Width, s.Height)) }

func (k *catalog) sizeName(s region.Size) string {
	return cmp.Or(k.formNames[s.Form], words.Size(int(s.Width), int(s.Height)))
}

// squares returns the squares up to a side.
func squares(largest int) (parts []puzzle.Part) {
	for side := 1; side <= largest; side++ {
		parts = append(parts, puzzle.Part{Width: side, Height: side})
	}
	return parts
}
