package service

import (
	"bytes"
	"cmp"
	"context"
	"fmt"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// readCards reads a pasted list of tiles. Its draft has no text or facts, since the editor takes only a part of it.
func readCards(_ context.Context, r Request, w Reply) error {
	corners, err := r.flag("corners")
	if err != nil {
		return err
	}
	d := draft{Format: "toml"}
	cards := format.Cards{Lattice: cmp.Or(puzzle.Lattice(r.Options["lattice"]), puzzle.Square), Corners: corners}
	opts := format.Options{Sides: r.Options["sides"], Turn: puzzle.Turn(r.Options["turn"]), Warn: d.note}
	p, err := withinLimits(cards.Read, r.Body, "", opts)
	if err != nil {
		return w.sendDraft(d, nil, err)
	}
	if err := checkSize(p); err != nil {
		return err
	}
	d.Puzzle = &puzzleModel{Job: matchJob, Title: p.Title, Lattice: p.Lattice, Board: pictureOf(p.Board),
		Tiles: tilesOf(p), Fit: p.Fit, Directed: p.Directed, Border: p.Border}
	return w.json(d)
}

// openCards sends the draft of a file that is a list of triangles or hexagons, and reports whether it is one.
func (w Reply) openCards(r Request) (isCards bool, err error) {
	name, job := r.Options["name"], r.Options["job"]
	isStated := r.Options["format"] == "tiles"
	if !isStated && (r.Options["format"] != "" || job == coverJob || !mayBeList(name)) {
		return false, nil
	}
	isStated = isStated || job == matchJob
	lattice, isLikely := guessCards(r.Body)
	if lattice == "" || !isLikely && !isStated {
		return false, nil
	}
	d := draft{Format: "toml"}
	opts := format.Options{Goal: puzzle.Goal(r.Options["goal"]), Turn: puzzle.Turn(r.Options["turn"]), Border: r.Options["border"], Warn: d.note}
	p, err := withinLimits(format.Cards{Lattice: lattice}.Read, r.Body, name, opts)
	if err == nil {
		d.note(fmt.Sprintf("assumed: that each line is a %s, and that the board has %s", grid.Of(p.Lattice).Noun, words.Count(p.Board.Len(), "cell")))
	}
	if !isStated {
		d.offerBitmap(r.Body, name)
		d.offerTable(r.Body)
	}
	return true, w.sendDraft(d, p, err)
}

// offerCards adds the remedy of reading a file as triangles or hexagons, if it has their number of columns.
func (d *draft) offerCards(body []byte) {
	if lattice, _ := guessCards(body); lattice != "" {
		d.Remedies = append(d.Remedies, words.Set("format", "tiles"))
	}
}

func guessCards(body []byte) (lattice puzzle.Lattice, isLikely bool) {
	text, _ := format.Text(bytes.NewReader(body)) // with an error there is no text, and no list
	return format.GuessCards(text)
}

func tilesOf(p *puzzle.Puzzle) (tiles [][]string) {
	for i := range tile.Count(p) {
		tiles = append(tiles, tile.AppendWritten(nil, p, i))
	}
	return tiles
}
