package lego

import (
	"fmt"
	"image"
	"iter"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

const studCentimetres = 0.8

// A Plan is a tiled bitmap as a builder sees it.
type Plan struct {
	// Puzzle is the one that the layout answers: it has the short parts added to its stock.
	Puzzle        *puzzle.Puzzle
	Width, Height int
	Plates        []LaidPlate
	Lots          []*Lot // by colour, then from the largest
	Colors        int
}

// A LaidPlate is one plate in its place.
type LaidPlate struct {
	puzzle.Rect               // its box
	Cells       []puzzle.Cell // in reading order, or nil for a rectangle
	Lot         *Lot
}

// Bounds returns the plate's box.
func (p LaidPlate) Bounds() image.Rectangle { return image.Rect(p.X, p.Y, p.X+p.Width, p.Y+p.Height) }

// Studs yields the cells that the plate covers.
func (p LaidPlate) Studs() iter.Seq[puzzle.Cell] {
	if p.Cells != nil {
		return slices.Values(p.Cells)
	}
	return puzzle.Placement{Rect: p.Rect}.Covered()
}

// Covers reports whether the plate lies on a stud.
func (p LaidPlate) Covers(x, y int) bool {
	if p.Cells == nil {
		return image.Pt(x, y).In(p.Bounds())
	}
	_, found := slices.BinarySearchFunc(p.Cells, puzzle.Cell{X: x, Y: y}, puzzle.Cell.Compare)
	return found
}

// A Lot is the plates of one size, shape and colour.
type Lot struct {
	Color
	Listed       bool // the colour has ids at the marketplaces
	Key          int  // the number that stands for the colour, in the instructions and on the page
	Size, Number string
	Studs        int
	Part         *puzzle.Part // nil in a family
	Count, Short int
}

// Sold reports whether the marketplaces' lists can name the lot.
func (l *Lot) Sold() bool { return l.Listed && l.Number != "" }

// Missing returns how many plates the stock is short of.
func (p *Plan) Missing() (plates int) {
	for _, l := range p.Lots {
		plates += l.Short
	}
	return plates
}

// prices returns the cost of all the plates, and of those that are short.
func (p *Plan) prices() (all, short puzzle.Amount) {
	for _, l := range p.Lots {
		all += *l.Part.Cost * puzzle.Amount(l.Count)
		short += *l.Part.Cost * puzzle.Amount(l.Short)
	}
	return all, short
}

// Priced reports whether any part of a valid catalogue has a price other than the default.
func Priced(c *puzzle.Catalog) bool {
	return slices.ContainsFunc(c.Parts, func(part puzzle.Part) bool { return *part.Cost != puzzle.One })
}

// Value returns the plates' cost or number, as the puzzle's goal has it. They must be from a list of parts.
func (p *Plan) Value() puzzle.Amount {
	if p.Puzzle.Goal == puzzle.Cheapest {
		all, _ := p.prices()
		return all
	}
	return puzzle.Amount(len(p.Plates)) * puzzle.One
}

// Summary tells in a few sentences what the mosaic takes.
func (p *Plan) Summary() []string {
	var allCost, shortCost string
	if Priced(p.Puzzle.Catalog) {
		all, short := p.prices()
		allCost, shortCost = fmt.Sprintf(", costing %v", all), fmt.Sprintf(", costing %v", short)
	}
	lines := []string{fmt.Sprintf("%dx%d studs (%.1f x %.1f cm): %s in %s%s.", p.Width, p.Height, float64(p.Width)*studCentimetres, float64(p.Height)*studCentimetres,
		words.Count(len(p.Plates), "plate"), words.Count(p.Colors, "colour"), allCost)}
	if n := p.Missing(); n > 0 {
		lines = append(lines, fmt.Sprintf("The stock is short of %s%s.", words.Count(n, "plate"), shortCost))
	}
	return lines
}

// An Omission is the plates of one size and colour that the marketplaces' lists leave out.
type Omission struct {
	Color string `json:"color"`
	Size  string `json:"size"`
	Count int    `json:"count"`
}

// Omissions returns the plates that Unlisted speaks of.
func (p *Plan) Omissions() (omissions []Omission) {
	for _, l := range p.Lots {
		if !l.Sold() {
			omissions = append(omissions, Omission{l.Name, l.Size, l.Count})
		}
	}
	return omissions
}

// Unlisted says which plates the marketplaces' lists have to leave out, or returns "".
func (p *Plan) Unlisted() string {
	var causes []string
	plates := 0
	for _, l := range p.Lots {
		if !l.Listed {
			causes = append(causes, "the colour "+l.Name)
		}
		if l.Number == "" {
			causes = append(causes, "the size "+l.Size)
		}
		if !l.Sold() {
			plates += l.Count
		}
	}
	if plates == 0 {
		return ""
	}
	slices.Sort(causes)
	const mostCauses = 8
	if causes = slices.Compact(causes); len(causes) > mostCauses {
		causes = append(causes[:mostCauses], words.Count(len(causes)-mostCauses, "other"))
	}
	return fmt.Sprintf("The BrickLink and Rebrickable lists leave out %s, since no id is known for %s.", words.Count(plates, "plate"), words.List(causes, "or"))
}
