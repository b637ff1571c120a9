// Package orders writes the plates of a mosaic as lists to order from.
package orders

import (
	"encoding/csv"
	"encoding/xml"
	"io"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/lego"
)

// WriteBrickLink writes every plate as a BrickLink wanted list.
func WriteBrickLink(w io.Writer, p *lego.Plan) error {
	return writeWanted(w, p, func(l *lego.Lot) int { return l.Count })
}

// WriteShortBrickLink writes the plates that are short as a BrickLink wanted list.
func WriteShortBrickLink(w io.Writer, p *lego.Plan) error {
	return writeWanted(w, p, func(l *lego.Lot) int { return l.Short })
}

// writeWanted writes no XML declaration, which BrickLink does not take.
func writeWanted(w io.Writer, p *lego.Plan, quantity func(*lego.Lot) int) error {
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
	for _, l := range p.Lots {
		if l.Sold() && quantity(l) > 0 {
			list.Items = append(list.Items, item{"P", l.Number, l.BrickLink, quantity(l)})
		}
	}
	text, err := xml.MarshalIndent(list, "", "  ")
	if err == nil {
		_, err = w.Write(append(text, '\n'))
	}
	return err
}

// WriteRebrickable writes every plate as a Rebrickable part list.
func WriteRebrickable(w io.Writer, p *lego.Plan) error {
	rows := [][]string{{"Part", "Color", "Quantity"}}
	for _, l := range p.Lots {
		if l.Sold() {
			rows = append(rows, []string{words.Inert(l.Number), strconv.Itoa(l.Rebrickable), strconv.Itoa(l.Count)})
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// WriteShort writes, in CSV, the plates that the stock is short of.
func WriteShort(w io.Writer, p *lego.Plan) error {
	rows := [][]string{{"size", "color", "part", "needed", "stock", "short"}}
	for _, l := range p.Lots {
		if l.Short > 0 {
			rows = append(rows, []string{words.Inert(l.Size), l.Name, words.Inert(l.Number), strconv.Itoa(l.Count), strconv.Itoa(l.Count - l.Short), strconv.Itoa(l.Short)})
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}
