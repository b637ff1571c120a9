package service

import (
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/puzzle"
)

// The types here are the JSON of a puzzle. The page's model.ts has their twins.

const (
	packJob  = "pack"
	matchJob = "match"
	coverJob = "cover"
	itemsJob = "items"
	// textJob is a puzzle that the page shows as a picture, and edits only as text.
	textJob = "text"
)

type puzzleModel struct {
	Job     string         `json:"job"`
	Title   string         `json:"title,omitzero"`
	Lattice puzzle.Lattice `json:"lattice,omitzero"`
	Turn    puzzle.Turn    `json:"turn,omitzero"`
	Goal    puzzle.Goal    `json:"goal,omitzero"`
	Wrap    puzzle.Axes    `json:"wrap,omitzero"`
	Board   *picture       `json:"board,omitzero"`

	Gaps     bool        `json:"gaps,omitzero"`
	Optional []cell      `json:"optional,omitempty"`
	Labels   []label     `json:"labels,omitempty"`
	Pieces   []piece     `json:"pieces,omitempty"`
	Allow    [][2]string `json:"allow,omitempty"`
	Laid     []laid      `json:"laid,omitempty"`

	Tiles    [][]string      `json:"tiles,omitempty"`
	Fit      puzzle.JoinRule `json:"fit,omitzero"`
	Directed bool            `json:"directed,omitzero"`
	Border   string          `json:"border,omitzero"`
	Clues    []clue          `json:"clues,omitempty"`

	Catalog *catalogModel `json:"catalog,omitzero"`
	Origin  cell          `json:"origin,omitempty"`

	Table *format.PartTable `json:"table,omitzero"`
}

// A cell is a column, a row and, on a solid lattice, a layer.
type cell []int

// A picture's marks go in reading order: 0 is no cell, and n is Colors[n-1].
type picture struct {
	Width     int      `json:"width"`
	Height    int      `json:"height"`
	Depth     int      `json:"depth"`
	FirstDown bool     `json:"first_down,omitzero"`
	Colors    []string `json:"colors"`
	Marks     []uint16 `json:"marks"`
}

type count struct {
	Min int  `json:"min"`
	Max *int `json:"max,omitzero"`
}

type label struct {
	At    cell   `json:"at"`
	Label string `json:"label"`
}

type piece struct {
	Name    string         `json:"name"`
	Shape   *picture       `json:"shape"`
	Count   *count         `json:"count,omitzero"`
	Turn    puzzle.Turn    `json:"turn,omitzero"`
	Cost    *puzzle.Amount `json:"cost,omitzero"`
	On      string         `json:"on,omitzero"`
	Pattern *picture       `json:"pattern,omitzero"`
	Color   string         `json:"color,omitzero"`
	Group   string         `json:"group,omitzero"`
	Hole    bool           `json:"hole,omitzero"`
}

type laid struct {
	Piece string `json:"piece"`
	Cells []cell `json:"cells"`
}

type clue struct {
	Tile    int  `json:"tile"`
	At      cell `json:"at"`
	Turns   int  `json:"turns"`
	Flipped bool `json:"flipped,omitzero"`
}

type catalogModel struct {
	Family      puzzle.Family `json:"family,omitzero"`
	Parts       []part        `json:"parts,omitempty"`
	MaxWidth    int           `json:"max_width,omitzero"`
	MaxHeight   int           `json:"max_height,omitzero"`
	PanelWidth  int           `json:"panel_width,omitzero"`
	PanelHeight int           `json:"panel_height,omitzero"`
}

type part struct {
	Width  int            `json:"width"`
	Height int            `json:"height"`
	Cost   *puzzle.Amount `json:"cost,omitzero"`
	Stock  *int           `json:"stock,omitzero"`
	Color  string         `json:"color,omitzero"`
	Number string         `json:"number,omitzero"`
	Shape  *picture       `json:"shape,omitzero"`
	Name   string         `json:"name,omitzero"`
}

// each returns what convert makes of every item, and nil for none.
func each[A, B any](items []A, convert func(A) B) (converted []B) {
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}
