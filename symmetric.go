package inlay

import (
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// checkSymmetric refuses a list of symmetric solutions that cannot be made.
func (j *job) checkSymmetric() error {
	switch {
	case !j.opts.Symmetric:
		return nil
	case !j.kind.HasBoard():
		return gate.NoBoard("a symmetric solution")
	case j.merge == puzzle.NoTurn:
		return &puzzle.Error{Message: `no solution is symmetric under the symmetry "none"`, Suggestion: "allow rotations, or all moves", Remedy: words.Set("symmetry", "all", "rotate")}
	}
	return j.opts.refuse("a list of symmetric solutions", withApart, withShard)
}
