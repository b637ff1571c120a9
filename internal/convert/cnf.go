package convert

import (
	"bufio"
	"fmt"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/convert/cnf"
	"github.com/inlay/inlay/internal/convert/reduce"
	"github.com/inlay/inlay/puzzle"
)

const (
	maxClauses = 1 << 24
	// clausesPerTileEntry is about what the formulas of jigsaws come to.
	clausesPerTileEntry = 2
)

// writeCNF writes a formula in the DIMACS format that is satisfiable exactly if the puzzle has a solution.
func writeCNF(w *bufio.Writer, p *puzzle.Puzzle) error {
	problem, err := reduce.Puzzle(p, "cnf")
	if err != nil {
		return err
	}
	clauses := 0
	variables := cnf.Encode(problem.Matrix, func([]int32) bool {
		clauses++
		return clauses <= maxClauses
	})
	if clauses > maxClauses {
		return words.Errorf("the formula is past the limit of %d clauses", maxClauses)
	}
	for _, note := range problem.Notes {
		fmt.Fprintf(w, "c %s\n", note)
	}
	fmt.Fprintf(w, "c The true variables from 1 to %d make a solution. Any others are auxiliary.\n", problem.Len())
	for option := range int32(problem.Len()) {
		fmt.Fprintf(w, "c var %d: %s\n", option+1, problem.Meaning(option))
	}
	fmt.Fprintf(w, "p cnf %d %d\n", variables, clauses)
	cnf.Encode(problem.Matrix, func(clause []int32) bool {
		text := w.AvailableBuffer()
		for _, literal := range clause {
			text = append(strconv.AppendInt(text, int64(literal), 10), ' ')
		}
		_, err = w.Write(append(text, "0\n"...))
		return err == nil
	})
	return err
}
