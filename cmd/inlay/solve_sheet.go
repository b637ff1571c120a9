package main

import (
	"context"
	"io"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

// mostOnSheet is the most solutions in one picture.
const mostOnSheet = 1000

// drawSheet draws a list of solutions side by side.
func (f *solveFlags) drawSheet(p *puzzle.Puzzle) error {
	if f.most > mostOnSheet {
		return words.Errorf("a picture holds at most %d solutions; give a lower --max", mostOnSheet)
	}
	p, err := checkAlbum(p, f.most)
	if err != nil {
		return err
	}
	var answers []*puzzle.Answer
	last, err := f.search.run(func(ctx context.Context, p *puzzle.Puzzle, opts inlay.Options) (*puzzle.Answer, error) {
		return f.eachSolution(ctx, p, opts, func(a *puzzle.Answer) error {
			answers = append(answers, a)
			if len(answers) > mostOnSheet {
				return words.Errorf("a picture holds at most %d solutions, and there are more; give --max", mostOnSheet)
			}
			return render.CheckAlbum(p, len(answers))
		})
	}, p)
	if err == nil && len(answers) > 0 {
		err = f.out.save(func(w io.Writer) error { return inlay.DrawAll(w, p, answers, f.out.file()) })
	}
	if err != nil {
		return err
	}
	return exitAfter(f.out.summarize(p, last), last)
}

// checkAlbum refuses so many pictures before the search. It returns the puzzle with its defaults spelt out.
func checkAlbum(p *puzzle.Puzzle, pictures int) (*puzzle.Puzzle, error) {
	p, err := inlay.Validate(p)
	if err != nil || p.Board == nil {
		return p, err
	}
	return p, render.CheckAlbum(p, pictures)
}
