package main

import (
	"errors"
	"fmt"
	"math/big"
	"os"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

func checkCommand() *cobra.Command {
	var (
		in     input
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "check PUZZLE ANSWER.json",
		Short: "Verify an answer",
		Long: `Verify an answer against a puzzle. The checks are separate from the solvers, with which they share
only the puzzle as it was read, and the definitions of lattices and labels.

ANSWER.json holds what "solve --json" or "solve --all --json" prints, and may be - for standard
input. Every layout in it is checked, and any moves that take it apart are replayed. A count, or a
claim that there is no solution, is not checked.`,
		Example: `  inlay check box.toml answer.json
  inlay solve soma --all --json | inlay check soma -`,
		Args: arguments("PUZZLE", "ANSWER.json"),
		RunE: action(func(args []string) error {
			if args[0] == stdinArgument && args[1] == stdinArgument {
				return words.Errorf("the puzzle and the answer cannot both come from standard input")
			}
			p, err := in.load(args[0])
			if err != nil {
				return err
			}
			result, err := checkFile(p, args[1])
			if err != nil {
				return err
			}
			return result.print(asJSON)
		}),
	}
	cmd.Flags().SortFlags = false
	in.addFlags(cmd)
	in.addBitmapFlags(cmd)
	cmd.Flags().BoolVar(&in.AnyBoard, "smallest", false, "the answer is of \"solve --smallest\", so the puzzle needs no board")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

// A checkResult tells how many layouts were right before the first fault, if any.
type checkResult struct {
	Valid   bool   `json:"valid"`
	Checked int64  `json:"checked"`
	Fault   string `json:"fault,omitempty"`
	Line    int    `json:"line,omitempty"`
	// Board is the latest that an answer brought, in place of the puzzle's.
	Board string `json:"board,omitempty"`

	file string
}

func checkFile(p *puzzle.Puzzle, path string) (checkResult, error) {
	answers, err := openAnswers(path, answerLimit(p))
	if err != nil {
		return checkResult{}, err
	}
	defer answers.Close()
	result := checkResult{file: answers.name}
	for a, err := range answers.all {
		if err != nil {
			return result, err
		}
		if len(a.Placements) == 0 && (a.Status == puzzle.Counted || a.Status == puzzle.Stopped || a.Status == puzzle.Impossible) {
			continue
		}
		if err := inlay.Check(p, a); errors.Is(err, inlay.ErrWrong) {
			result.Fault, result.Line = err.Error(), answers.line
			return result, nil
		} else if err != nil {
			return result, err
		}
		result.Checked++
		if a.Board != (puzzle.Size{}) {
			result.Board = a.Board.String()
		}
	}
	if result.Checked == 0 {
		return result, &puzzle.Error{File: answers.name, Message: "there is no layout to check", Suggestion: `"inlay solve --json" prints one`}
	}
	result.Valid = true
	return result, nil
}

func (r checkResult) print(asJSON bool) (err error) {
	switch {
	case asJSON:
		err = writeJSON(os.Stdout, r)
	case r.Valid && r.Board != "":
		_, err = fmt.Printf("valid: %s checked, on the answer's own board %s\n", solutions(big.NewInt(r.Checked)), r.Board)
	case r.Valid:
		_, err = fmt.Printf("valid: %s checked\n", solutions(big.NewInt(r.Checked)))
	default:
		_, err = fmt.Println(render.Printable(fmt.Sprintf("%s:%d: %s", r.file, r.Line, r.Fault)))
	}
	if !r.Valid {
		return exitImpossible
	}
	return err
}
