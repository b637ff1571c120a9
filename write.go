package inlay

import (
	"cmp"
	"io"

	"github.com/inlay/inlay/internal/convert"
	"github.com/inlay/inlay/puzzle"
)

// Write writes a puzzle as a file that Read takes back: in the format "toml" (the default), "json",
// "xmpuzzle" for BurrTools, or "dlx". For other solvers it also writes "cnf" and "lp".
//
// Fields that are unset stay unwritten; Validate spells them out. If the format cannot hold the puzzle,
// nothing is written.
func Write(w io.Writer, p *puzzle.Puzzle, format string) error {
	return convert.Write(w, p, cmp.Or(format, "toml"))
}
