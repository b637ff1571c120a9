package service

import (
	"cmp"
	"context"

	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// readCards reads a pasted list of tiles. Its draft has no text or facts, since the list may give no board.
func readCards(_ context.Context, r Request, w Reply) error {
	corners, err := r.flag("corners")
	if err != nil {
		return err
	}
	d := draft{Format: "toml"}
	cards := format.Cards{Lattice: cmp.Or(puzzle.Lattice(r.Options["lattice"]), puzzle.Square), Corners: corners}
	opts := format.Options{Sides: r.Options["sides"], Turn: puzzle.Turn(r.Options["turn"]), Warn: func(note string) { d.Notes = append(d.Notes, note) }}
	p, err := withinLimits(cards.Read, r.Body, "", opts)
	if err != nil {
		return w.sendDraft(d, nil, err)
	}
	if err := checkPieces(tile.Count(p)); err != nil {
		return err
	}
	if p.Board != nil {
		if err := checkSize(p); err != nil {
			return err
		}
	}
	d.Puzzle = &puzzleModel{Job: matchJob, Title: p.Title, Lattice: p.Lattice, Board: pictureOf(p.Board),
		Tiles: tilesOf(p), Fit: p.Fit, Directed: p.Directed, Border: p.Border}
	return w.json(d)
}

func tilesOf(p *puzzle.Puzzle) (tiles [][]string) {
	for i := range tile.Count(p) {
		tiles = append(tiles, tile.AppendWritten(nil, p, i))
	}
	return tiles
}
