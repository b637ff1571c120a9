package inlay

import (
	"context"
	"image"
	"io"

	"github.com/inlay/inlay/internal/assemble"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/internal/search"
)

// A Guide is what a person needs to build a jigsaw.
type Guide struct {
	// Picture has the clusters, with rows and columns numbered from 1, and holes and doubtful pieces
	// marked. Plain is the largest cluster alone, with no marks. Both are nil if there is no cluster.
	Picture, Plain image.Image
	// Labeled has each photograph or sheet that was used.
	Labeled []LabeledImage

	drawn *render.Guide
}

// A LabeledImage has each piece's row, column and way up written on it, and the spots of its advice marked.
type LabeledImage struct {
	File string
	JPEG []byte
}

// Draw reads the images once more, and pictures the assembly as Assemble returned it. If the context
// ends first, it returns the context's error.
func (a *Assembly) Draw(ctx context.Context) (*Guide, error) {
	if a.plan == nil {
		return nil, words.Errorf("only an assembly that Assemble has returned can be drawn")
	}
	report, stop := a.watch()
	defer stop()
	drawn := render.NewGuide(a.plan, a.budget.Memory)
	err := assemble.Reread(search.NewRun(ctx, a.budget.Threads, a.budget.Memory, 0), a.sources, a.plan, func(index int, pixels image.Image) {
		drawn.Add(index, pixels)
		report(index+1, len(a.plan.Pieces))
	})
	if err != nil {
		return nil, err
	}
	guide := &Guide{Picture: drawn.Picture(), Plain: drawn.Plain(), drawn: drawn}
	for index, encoded := range drawn.Labelled() {
		guide.Labeled = append(guide.Labeled, LabeledImage{a.sources[index].Name, encoded})
	}
	return guide, nil
}

// WritePDF writes the picture and the labelled images for printing, on the paper "a4" (the default) or "letter".
func (g *Guide) WritePDF(w io.Writer, paper string) error {
	if g.drawn == nil {
		return words.Errorf("only a guide that Draw has returned can be written")
	}
	return g.drawn.WritePDF(w, g.Picture, paper)
}
