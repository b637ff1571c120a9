package assemble

import (
	"cmp"
	"math"

	"github.com/inlay/inlay/internal/assemble/shapes"
	"github.com/inlay/inlay/internal/assemble/trace"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/assembly"
)

// faultKinds name the advice in JSON, so they stay as they are.
var faultKinds = map[trace.Fault]string{
	trace.Touching: "touching", trace.CutOff: "cut-off", trace.FaintEdge: "faint-edge", trace.TooSmall: "too-small",
	trace.Blurred: "blurred", trace.NoPiece: "not-a-piece", trace.Empty: "empty",
}

func (j *job) solvePhotographs() error {
	if j.Upright {
		j.advise(assembly.NoImage, "assumed", "real pieces lie at any angle, so they are turned all the same")
	}
	photos, sightings := make([]trace.Result, len(j.sources)), 0
	err := j.read(Source.decodeUnlessTraced, func(index int, d decoded) (_ int, err error) {
		if d.traced != nil {
			photos[index] = *d.traced
		} else if photos[index], err = trace.Photo(j.Run, d.pixels); err != nil {
			return 0, err
		}
		j.adviseOn(index, photos[index])
		sightings += len(photos[index].Pieces)
		if sightings > maxSightings {
			return 0, words.Errorf("the photographs show more than the limit of %d pieces, with repeats", maxSightings)
		}
		return sightings, nil
	})
	if err != nil || sightings == 0 {
		return err
	}
	result, stopped := shapes.Assemble(j.Run, photos, j.Size)
	if err := j.checkRoom(len(result.Pieces)); err != nil && stopped == nil {
		return err
	}
	for _, piece := range result.Pieces {
		j.plan.Pieces = append(j.plan.Pieces, planned(piece, photos))
	}
	return cmp.Or(stopped, j.lay(result.Layout))
}

func (j *job) adviseOn(index int, photo trace.Result) {
	for _, advice := range photo.Advice {
		j.plan.Advice = append(j.plan.Advice, assembly.Advice{Image: index, Kind: faultKinds[advice.Fault], Message: advice.String(), Spot: advice.Spot})
	}
}

func viewOf(index int, traced *trace.Piece) assembly.View {
	return assembly.View{Image: index, Center: traced.Center, Outline: traced.Outline(), Side: math.Sqrt(traced.Area)}
}

func planned(piece shapes.Piece, photos []trace.Result) assembly.Piece {
	var views []assembly.View
	for _, seen := range append([]shapes.Sighting{piece.Sighting}, piece.Repeats...) {
		view := viewOf(seen.Photo, &photos[seen.Photo].Pieces[seen.Index])
		view.Angle = seen.Angle
		views = append(views, view)
	}
	// Across one piece, a camera's tilt and lens bend nothing that can be seen.
	center, apply := views[0].Center, piece.Pose.Apply
	pose := assembly.Pose{X: apply(center+1) - apply(center), Y: apply(center+1i) - apply(center)}
	pose.Origin = apply(center) - pose.Apply(center)
	return assembly.Piece{Views: views, Cluster: assembly.Loose, Pose: pose}
}
