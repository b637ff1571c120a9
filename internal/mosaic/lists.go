package mosaic

import (
	"encoding/csv"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
)

func (l *lot) sold() bool { return l.listed && l.number != "" }

// An Omission is the plates of one size and colour that the marketplaces' lists leave out.
type Omission struct {
	Color string `json:"color"`
	Size  string `json:"size"`
	Count int    `json:"count"`
}

// Omissions returns the plates that Unlisted speaks of.
func (p *Plan) Omissions() (omissions []Omission) {
	for _, l := range p.lots {
		if !l.sold() {
			omissions = append(omissions, Omission{l.Name, l.size, l.count})
		}
	}
	return omissions
}

// Unlisted says which plates the marketplaces' lists have to leave out, or returns "".
func (p *Plan) Unlisted() string {
	var causes []string
	plates := 0
	for _, l := range p.lots {
		if !l.listed {
			causes = append(causes, "the colour "+l.Name)
		}
		if l.number == "" {
			causes = append(causes, "the size "+l.size)
		}
		if !l.sold() {
			plates += l.count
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

// WriteBrickLink writes every plate as a BrickLink wanted list.
func (p *Plan) WriteBrickLink(w io.Writer) error { return p.writeWanted(w, needed) }

// WriteShortBrickLink writes the plates that are short as a BrickLink wanted list.
func (p *Plan) WriteShortBrickLink(w io.Writer) error { return p.writeWanted(w, missing) }

// writeWanted writes no XML declaration, which BrickLink does not take.
func (p *Plan) writeWanted(w io.Writer, quantity func(*lot) int) error {
	type item struct {
		Type     string `xml:"ITEMTYPE"`
		Number   string `xml:"ITEMID"`
		Color    int    `xml:"COLOR"`
		Quantity int    `xml:"MINQTY"`
	}
	var list struct {
		XMLName xml.Name `xml:"INVENTORY"`
		Items   []item   `xml:"ITEM"`
	}
	for _, l := range p.lots {
		if l.sold() && quantity(l) > 0 {
			list.Items = append(list.Items, item{"P", l.number, l.BrickLink, quantity(l)})
		}
	}
	text, err := xml.MarshalIndent(list, "", "  ")
	if err == nil {
		_, err = w.Write(append(text, '\n'))
	}
	return err
}

// WriteRebrickable writes every plate as a Rebrickable part list.
func (p *Plan) WriteRebrickable(w io.Writer) error {
	rows := [][]string{{"Part", "Color", "Quantity"}}
	for _, l := range p.lots {
		if l.sold() {
			rows = append(rows, []string{words.Inert(l.number), strconv.Itoa(l.Rebrickable), strconv.Itoa(l.count)})
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// WriteShort writes, in CSV, the plates that the stock is short of.
func (p *Plan) WriteShort(w io.Writer) error {
	rows := [][]string{{"size", "color", "part", "needed", "stock", "short"}}
	for _, l := range p.lots {
		if l.short > 0 {
			rows = append(rows, []string{words.Inert(l.size), l.Name, words.Inert(l.number), strconv.Itoa(l.count), strconv.Itoa(l.count - l.short), strconv.Itoa(l.short)})
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
