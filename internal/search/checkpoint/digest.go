package checkpoint

import (
	"bufio"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// Digest names a puzzle that has passed the gate by what decides its answers, so that a new title or
// another file format is the same puzzle.
//
// Checkpoints and shard results hold it, so it must never change. A new field of Puzzle may add to
// it only where the field is set.
func Digest(p *puzzle.Puzzle) string {
	hash := sha256.New()
	w := bufio.NewWriter(hash)
	fmt.Fprintf(w, "%q %q %q\n", p.Lattice, p.Turn, p.Goal)
	digest := digestShape
	if !gate.FitsCells(p) {
		digest = digestBox
	}
	digest(w, p.Board)
	if p.Wrap != "" {
		width, height, depth := p.Board.Size()
		fmt.Fprintln(w, "wrap", p.Wrap, width, height, depth)
	}
	digestPieces(w, p, digest)
	for _, t := range p.Tiles {
		fmt.Fprintf(w, "tile %q %q %q %q\n", t.Top, t.Right, t.Bottom, t.Left)
	}
	for _, sides := range p.Polygons {
		fmt.Fprintf(w, "polygon %q\n", []string(sides))
	}
	if p.Directed {
		fmt.Fprintln(w, "directed")
	}
	if model.KindOf(p) == model.Jigsaw {
		fmt.Fprintf(w, "rules %q %q\n", p.Fit, p.Border)
	}
	for _, c := range p.Clues {
		fmt.Fprintln(w, "clue", c.Tile, c.At.X, c.At.Y, c.Turns, c.Flipped)
	}
	if c := p.Catalog; c != nil {
		fmt.Fprintln(w, "catalog", c.Family, c.MaxWidth, c.MaxHeight, c.PanelWidth, c.PanelHeight)
		for _, part := range c.Parts {
			fmt.Fprintf(w, "part %d %d %d %q\n", part.Width, part.Height, *part.Cost, part.Color)
			if part.Stock != nil {
				fmt.Fprintln(w, "stock", *part.Stock)
			}
			if part.Shape != nil {
				fmt.Fprintf(w, "name %q\n", part.Name)
				digestShape(w, part.Shape)
			}
		}
	}
	for _, item := range p.Items {
		fmt.Fprintf(w, "item %q %t\n", item.Name, item.Secondary)
		if item.Count != nil {
			fmt.Fprintln(w, item.Count.Min, item.Count.Max)
		}
	}
	for _, option := range p.Options {
		fmt.Fprintf(w, "option %q\n", []string(option))
	}
	_ = w.Flush() // a hash takes every write
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

// DigestGroups names what Digest leaves out, since it decides only what comes apart. It is empty if no piece has a group or is a hole.
func DigestGroups(p *puzzle.Puzzle) string {
	var text []byte
	for i, piece := range p.Pieces {
		if piece.Group != "" || piece.Hole {
			text = fmt.Appendf(text, "%d %q %t\n", i, piece.Group, piece.Hole)
		}
	}
	if text == nil {
		return ""
	}
	return fmt.Sprintf("-%.8x", sha256.Sum256(text))
}

func digestPieces(w io.Writer, p *puzzle.Puzzle, digest func(io.Writer, *puzzle.Shape)) {
	for _, piece := range p.Pieces {
		fmt.Fprintf(w, "piece %q %d %d %q %d %q\n", piece.Name, piece.Count.Min, piece.Count.Max, piece.Turn, *piece.Cost, piece.On)
		digest(w, piece.Shape)
		digestShape(w, piece.Pattern)
	}
	if p.Gaps {
		fmt.Fprintln(w, "gaps")
	}
	if p.Spacing > 0 {
		fmt.Fprintln(w, "spacing", p.Spacing)
	}
	for _, c := range p.Optional {
		fmt.Fprintln(w, "optional", c.X, c.Y, c.Z)
	}
	for _, pair := range p.Allow {
		fmt.Fprintf(w, "allow %q %q\n", pair.Piece, pair.Board)
	}
	for _, laid := range p.Laid {
		fmt.Fprintf(w, "laid %q\n", laid.Piece)
		for _, c := range laid.Cells {
			fmt.Fprintln(w, c.X, c.Y, c.Z)
		}
	}
}

// digestShape writes where each run of one colour starts, and how long it is.
func digestShape(w io.Writer, shape *puzzle.Shape) {
	if shape == nil {
		return
	}
	fmt.Fprintln(w, "shape", shape.FirstDown)
	if width, height, depth := shape.Size(); shape.IsBox() {
		for row := range height * depth {
			fmt.Fprintf(w, "0 %d %d %d %q\n", row%height, row/height, width, puzzle.PlainColor)
		}
		return
	}
	for c := range shape.Cells() {
		color, length := shape.Color(c), 1
		if shape.Color(puzzle.Cell{X: c.X - 1, Y: c.Y, Z: c.Z}) == color {
			continue
		}
		for shape.Color(puzzle.Cell{X: c.X + length, Y: c.Y, Z: c.Z}) == color {
			length++
		}
		fmt.Fprintf(w, "%d %d %d %d %q\n", c.X, c.Y, c.Z, length, color)
	}
}

// digestBox is for a puzzle of boxes that may have too many rows to write.
func digestBox(w io.Writer, box *puzzle.Shape) {
	width, height, depth := box.Size()
	fmt.Fprintln(w, "box", width, height, depth)
}
