package inlay

import (
	"context"
	"image"
	"io"
	"os"
	"sync"
	"time"

	"github.com/inlay/inlay/internal/assemble"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/search"
)

// An Image is a photograph or scan of real pieces, a sheet of tiles or one tile, as JPEG, PNG, TIFF,
// WebP, GIF or BMP.
type Image struct {
	Name string
	// Open is called whenever the image is needed, so that no more than two are in memory at once.
	// It gives the same bytes each time, and may be called from another goroutine.
	Open func() (io.ReadCloser, error)
}

// ImageFile returns the image that a file holds. It opens nothing yet.
func ImageFile(path string) Image {
	return Image{Name: path, Open: func() (io.ReadCloser, error) { return os.Open(path) }}
}

// AssembleOptions say what is known of a jigsaw. The zero value suits photographs of real pieces,
// and small images that are a tile each.
type AssembleOptions struct {
	// TileWidth and TileHeight, in pixels, make each image a sheet of such tiles.
	TileWidth, TileHeight int
	// Columns and Rows are the size of the whole puzzle, if it is known.
	Columns, Rows int
	// Upright says that no tile is turned.
	Upright bool
	// Turns gives the finished picture so many clockwise quarter turns. Which way is up cannot be told
	// from the pieces, but the same images come out the same way each time.
	Turns int

	// Time, Threads and Memory are as in Options. By default, Time has no limit.
	Time    time.Duration
	Threads int
	Memory  int64

	// Progress is called a few times a second, from another goroutine, while Assemble or the Draw
	// of its assembly runs.
	Progress func(AssembleProgress)
}

// AssembleProgress is the state of an Assemble or a Draw. Once Assemble has read all images, it joins the pieces.
type AssembleProgress struct {
	Elapsed      time.Duration
	Read, Images int
	// Pieces is how many have been seen. Until they are joined, one that two photographs show counts twice.
	Pieces int
}

// Assemble solves a jigsaw from images of its pieces. An image that cannot be used is passed over,
// with advice; it is an error only if none can.
func Assemble(ctx context.Context, images []Image, opts AssembleOptions) (*Assembly, error) {
	budget, err := Options{Time: opts.Time, Threads: opts.Threads, Memory: opts.Memory}.withBudgets()
	if err != nil {
		return nil, err
	}
	a := &Assembly{budget: budget, progress: opts.Progress}
	for _, given := range images {
		if given.Open == nil {
			return nil, words.Errorf("the image %q has no Open function", given.Name)
		}
		a.sources = append(a.sources, assemble.Source(given))
	}
	run, release := budget.newRun(ctx, 0)
	defer release()
	report, stop := a.watch()
	defer stop()
	a.plan, err = assemble.Solve(run, a.sources, assemble.Options{
		Tile: image.Pt(opts.TileWidth, opts.TileHeight), Size: image.Pt(opts.Columns, opts.Rows),
		Upright: opts.Upright, Turns: opts.Turns, Progress: report,
	})
	stopped := budget.stoppedBy(run, err)
	if err != nil && stopped == nil {
		return nil, err
	}
	a.describe(stopped)
	return a, nil
}

// watch passes on the latest report at intervals, until stop is called.
func (a *Assembly) watch() (report func(read, pieces int), stop func()) {
	if a.progress == nil {
		return func(int, int) {}, func() {}
	}
	var mu sync.Mutex
	began, latest := time.Now(), AssembleProgress{Images: len(a.sources)}
	report = func(read, pieces int) {
		mu.Lock()
		defer mu.Unlock()
		latest.Read, latest.Pieces = read, pieces
	}
	return report, search.Every(progressInterval, func() {
		mu.Lock()
		progress := latest
		mu.Unlock()
		progress.Elapsed = time.Since(began)
		a.progress(progress)
	})
}
