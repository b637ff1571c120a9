package assemble

import (
	"bytes"
	"io"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/inlay/inlay/internal/assemble/assembletest"
	"github.com/inlay/inlay/internal/assemble/trace"
	"github.com/inlay/inlay/internal/search"
)

func TestSpoiltTracingIsRefusedOrAssembled(t *testing.T) {
	run, random := search.NewRun(t.Context(), 1, 1<<30, 0), rand.New(rand.NewPCG(1, 1))
	photographs, _ := assembletest.Jigsaw{Seed: 1, Columns: 3, Rows: 2}.Photograph()
	photo, _ := trace.Photo(run, photographs[0])
	file := encodeTracing(photo)
	if again, err := decodeTracing(file); err != nil || !reflect.DeepEqual(*again, photo) {
		t.Fatal("a tracing does not read back the same:", err)
	}
	anywhere := func() complex128 { return complex(200*random.Float64(), 200*random.Float64()) }
	for name, spoil := range map[string]func(*trace.Piece, trace.Side, int){
		"scribbled":  func(_ *trace.Piece, side trace.Side, i int) { side.Points[i] = anywhere() },
		"flattened":  func(_ *trace.Piece, side trace.Side, i int) { side.Points[i] = complex(float64(i), 0) },
		"collapsed":  func(_ *trace.Piece, side trace.Side, i int) { side.Points[i] = complex(float64(i/127)*1e-200, 0) },
		"stuttering": func(_ *trace.Piece, side trace.Side, i int) { side.Points[i] = side.Points[i&^31] },
		"colourless": func(_ *trace.Piece, side trace.Side, i int) { side.Colors[i][0] = float32(math.NaN()) },
		"tiny":       func(piece *trace.Piece, _ trace.Side, _ int) { piece.Area = 1 },
		"off centre": func(piece *trace.Piece, _ trace.Side, _ int) { piece.Center = 0 },
	} {
		for _, count := range []int{1, len(photo.Pieces)} {
			spoilt, _ := decodeTracing(file)
			for k := range count * 4 * trace.SidePoints {
				piece := &spoilt.Pieces[k%count]
				spoil(piece, piece.Sides[k/count%4], k/count/4)
			}
			content := encodeTracing(*spoilt)
			source := Source{"copy", func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }}
			plan, err := Solve(run, []Source{source}, Options{Progress: func(int, int) {}})
			if err != nil && err.Error() != "copy: this copy of a photograph is damaged" {
				t.Errorf("%d %s: %v", count, name, err)
			}
			for _, piece := range plan.Pieces {
				if x := real(piece.Pose.Apply(1 + 1i)); math.IsNaN(x+piece.Views[0].Angle) || math.IsInf(x, 0) {
					t.Errorf("%d %s: a piece has the pose %v", count, name, piece.Pose)
					break
				}
			}
		}
	}
}
