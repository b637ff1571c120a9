package inlay

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

// DrawAll pictures several answers to a puzzle side by side, numbered from 1, as "svg" (the default),
// "png" or "pdf".
func DrawAll(w io.Writer, p *puzzle.Puzzle, answers []*puzzle.Answer, opts DrawOptions) error {
	var chapter render.Chapter
	for i, answer := range answers {
		chapter.Pictures = append(chapter.Pictures, render.Picture{Caption: strconv.Itoa(i + 1), Layout: answer})
	}
	return drawAlbum(w, p, render.Album{Chapters: []render.Chapter{chapter}}, opts)
}

// DrawBooklet pictures a puzzle's pieces, the challenges, and then their solutions, as "svg" (the
// default), "png" or "pdf".
func DrawBooklet(w io.Writer, p *puzzle.Puzzle, b *Booklet, opts DrawOptions) error {
	if b == nil {
		return words.Errorf("there is no booklet to draw")
	}
	challenges, solutions := render.Chapter{Heading: "Challenges"}, render.Chapter{Heading: "Answers"}
	for i, c := range b.Challenges {
		caption := fmt.Sprintf("No. %d  ·  grade %.0f", i+1, c.Grade)
		challenges.Pictures = append(challenges.Pictures, render.Picture{Caption: caption, Layout: &puzzle.Answer{Placements: c.Laid}})
		solutions.Pictures = append(solutions.Pictures, render.Picture{Caption: fmt.Sprintf("No. %d", i+1), Layout: c.Solution})
	}
	noun := "pieces"
	if p != nil && model.KindOf(p) == model.Jigsaw {
		noun = "tiles"
	}
	preface := []string{
		"Lay the " + noun + " as a picture shows, and finish the puzzle without moving them. There is exactly one way.",
		"A grade is about how many " + noun + " a careful solver lays, wrong tries included. The answers are at the back.",
	}
	if passed, err := Validate(p); err == nil { // drawing tells of any error
		preface = append(preface, unseenRules(passed)...)
	}
	return drawAlbum(w, p, render.Album{Preface: preface, Chapters: []render.Chapter{challenges, solutions}}, opts)
}

// unseenRules are those that no picture shows, and without which a challenge would have other solutions, or none.
func unseenRules(p *puzzle.Puzzle) (rules []string) {
	if model.KindOf(p) == model.Jigsaw {
		if p.Border != puzzle.FlatBorder && p.Border != puzzle.FreeBorder {
			rules = append(rules, fmt.Sprintf("Every side on the rim must be %.40q.", p.Border))
		}
		switch p.Turn {
		case puzzle.NoTurn:
			rules = append(rules, "Tiles may not be turned.")
		case puzzle.Flip:
			rules = append(rules, "Tiles may be turned over.")
		}
		return rules
	}
	all := func(turn puzzle.Turn) bool {
		return !slices.ContainsFunc(p.Pieces, func(piece puzzle.Piece) bool { return piece.Turn != turn })
	}
	switch {
	case all(puzzle.NoTurn):
		return []string{"Pieces may not be turned."}
	case all(puzzle.Rotate) && !p.Lattice.Solid():
		return []string{"Pieces may not be turned over."}
	}
	return nil
}

func drawAlbum(w io.Writer, p *puzzle.Puzzle, album render.Album, opts DrawOptions) error {
	checked, style, err := opts.prepare(p)
	if err != nil {
		return err
	}
	if opts.Cell != 0 {
		return words.Errorf("several pictures are not drawn at real size, so they take no Cell")
	}
	return album.Write(w, cmp.Or(opts.Format, "svg"), checked, style)
}
