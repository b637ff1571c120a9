package format

import (
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/puzzle"
)

// Suits reports whether a format can say a puzzle that has passed the gate. It is quick because it
// places no pieces, so Write may yet find that those have too many placements.
func Suits(p *puzzle.Puzzle, name string) bool {
	kind := model.KindOf(p)
	switch name {
	case "toml", "json":
		return kind.HasBoard()
	case "dlx", "cnf":
		return kind == model.Items || p.Goal == puzzle.Fit
	case "lp":
		return kind == model.Pieces || kind == model.Bitmap && (&program{dry: true}).addParts(p)
	case "xmpuzzle":
		if unsayableInBurrTools(p) != "" {
			return false
		}
		colors, _ := burrPalette(p)
		return len(colors) <= len(burrLetters)
	}
	return false
}
