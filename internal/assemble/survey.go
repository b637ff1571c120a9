package assemble

import (
	"context"
	"errors"
	"image"
	"runtime"

	"github.com/inlay/inlay/internal/assemble/trace"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/assembly"
	"github.com/inlay/inlay/internal/search"
)

// A Survey is what one image shows, before any pieces are joined.
type Survey struct {
	Pixels image.Image
	Views  []assembly.View
	Advice []assembly.Advice
	// MayBeTiles says that the pixels at the edges of tiles may be needed, so a copy must lose none.
	MayBeTiles bool
	// Tracing makes any picture that ends with it a traced copy of a photograph. A sheet has none.
	Tracing []byte
}

// Look finds the pieces in a photograph or, given their size, the tiles on a sheet.
func Look(ctx context.Context, source Source, tile image.Point, memory int64) (*Survey, error) {
	j := newJob(search.NewRun(ctx, runtime.GOMAXPROCS(0), memory, 0), []Source{source}, Options{Tile: tile, Progress: func(int, int) {}})
	if err := j.checkOptions(); err != nil {
		return nil, err
	}
	s := new(Survey)
	take := j.lookAtPhotograph
	if tile != (image.Point{}) {
		j.plan.Tile, take = tile, j.lookAtSheet
	}
	err := j.read(Source.decode, func(_ int, d decoded) (int, error) {
		s.Pixels = d.pixels
		s.MayBeTiles = tile != image.Point{} || max(d.size().X, d.size().Y) <= largestLoneTile
		return 0, take(s)
	})
	s.Advice = j.plan.Advice
	return s, err
}

func (j *job) lookAtPhotograph(s *Survey) error {
	photo, err := trace.Photo(j.Run, s.Pixels)
	j.adviseOn(0, photo)
	for i := range photo.Pieces {
		s.Views = append(s.Views, viewOf(0, &photo.Pieces[i]))
	}
	s.Tracing = encodeTracing(photo)
	return err
}

func (j *job) lookAtSheet(s *Survey) error {
	if err := j.checkTile(); err != nil {
		return err
	}
	cut, err := j.cut(0, s.Pixels, 0)
	if errors.Is(err, search.ErrMemory) {
		return words.Errorf("the sheet has more tiles than fit in memory")
	}
	s.Views = cut.views
	return err
}
