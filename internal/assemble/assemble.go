// Package assemble solves a jigsaw from images. It reads them one at a time, hands them to the
// engines for tiles or for real pieces, checks the layout, and returns it as a plan.
package assemble

import (
	"fmt"
	"image"

	"github.com/inlay/inlay/internal/assemble/layout"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/assembly"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

const (
	maxTiles = 50_000
	// maxSightings counts a real piece once for each photograph that shows it.
	maxSightings = 10_000
	// mostToPlace is how many pieces there may be for each place of a given size. A few more than one are strays.
	mostToPlace = 1.5
)

// Options say what is known of the puzzle.
type Options struct {
	Tile    image.Point // zero if the images are not sheets
	Size    image.Point // columns and rows, or zero
	Upright bool
	Turns   int // of the finished picture: clockwise quarter turns
	// Progress is told, after each image, how many have been read and how many pieces they show.
	Progress func(images, pieces int)
}

type job struct {
	search.Run
	Options
	sources []Source
	plan    assembly.Plan
}

// Solve returns a plan, which has no cluster if no two pieces fit. If the run ends first, it
// returns what it has, with the run's error.
func Solve(run search.Run, sources []Source, opts Options) (*assembly.Plan, error) {
	j := newJob(run, sources, opts)
	err := j.solve()
	j.orient()
	return &j.plan, err
}

func newJob(run search.Run, sources []Source, opts Options) *job {
	j := &job{Run: run, Options: opts, sources: sources}
	for _, source := range sources {
		j.plan.Images = append(j.plan.Images, assembly.Image{Name: source.Name})
	}
	return j
}

func (j *job) solve() error {
	if err := j.checkOptions(); err != nil {
		return err
	}
	tile, err := j.tileSize()
	if err != nil {
		return err
	}
	if tile == (image.Point{}) {
		return j.solvePhotographs()
	}
	j.plan.Tile = tile
	return j.solveTiles()
}

func (j *job) checkOptions() error {
	isHalfGiven := func(size image.Point) bool { return size != image.Point{} && min(size.X, size.Y) < 1 }
	switch {
	case len(j.sources) == 0:
		return words.Errorf("there is no image to assemble")
	case len(j.sources) > maxTiles:
		return words.Errorf("%d images are past the limit of %d", len(j.sources), maxTiles)
	case isHalfGiven(j.Tile), isHalfGiven(j.Size):
		return words.Errorf("a tile and a puzzle each need both a width and a height above zero, or neither")
	case j.Size.X > maxTiles/max(j.Size.Y, 1):
		return words.Errorf("a puzzle of %s is past the limit of %d places", sizeText(j.Size), maxTiles)
	}
	return nil
}

// checkRoom compares the pieces with the size that was given for their puzzle.
func (j *job) checkRoom(pieces int) error {
	places := j.Size.X * j.Size.Y
	if places == 0 || pieces <= places {
		return nil
	}
	message := fmt.Sprintf("a puzzle of %s has %s, and there are %d pieces", sizeText(j.Size), words.Count(places, "place"), pieces)
	if float64(pieces) > mostToPlace*float64(places) {
		return &puzzle.Error{Message: message, Suggestion: "give no size, or its true columns and rows", Remedy: words.Set("size")}
	}
	j.advise(assembly.NoImage, "size", message+", so the size is wrong or some are strays")
	return nil
}

func (j *job) advise(image int, kind, message string) {
	j.plan.Advice = append(j.plan.Advice, assembly.Advice{Image: image, Kind: kind, Message: message})
}

// lay enters a layout in the plan, once it has passed the check. An engine that was stopped at
// once gives none that does.
func (j *job) lay(found layout.Layout) error {
	if err := check(found, len(j.plan.Pieces), j.turning()); err != nil {
		return fmt.Errorf("a bug in Inlay: its own answer fails the check: %v", err)
	}
	for i, cluster := range found.Clusters {
		j.plan.Clusters = append(j.plan.Clusters, assembly.Cluster{Name: assembly.ClusterName(i), Size: cluster.Size, Holes: cluster.Holes})
		for _, placement := range cluster.Placements {
			piece := &j.plan.Pieces[placement.Piece]
			piece.Cluster, piece.At, piece.Doubtful = i, placement.At, placement.Doubtful
		}
	}
	return nil
}

func (j *job) turning() layout.Turning {
	switch tile := j.plan.Tile; {
	case tile != image.Point{} && j.Upright:
		return layout.Upright
	case tile.X != tile.Y:
		return layout.HalfTurns
	}
	return layout.QuarterTurns
}

func sizeText(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }
