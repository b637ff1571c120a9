package assemble

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/jpeg"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/assemble/assembletest"
	"github.com/inlay/inlay/internal/assemble/trace"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/internal/search"
)

var quiet = Options{Progress: func(int, int) {}}

func copyOf(content []byte) []Source {
	return []Source{{"copy", func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(content)), nil }}}
}

// storedCopy is of a jigsaw of four pieces, with advice of every kind. Users have such files, so it must never be changed.
func storedCopy(t testing.TB) []byte {
	file, err := os.ReadFile("testdata/v1/traced.jpg")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestStoredCopyIsStillAssembled(t *testing.T) {
	plan, err := Solve(search.NewRun(t.Context(), 1, 1<<30, 0), copyOf(storedCopy(t)), quiet)
	if err != nil || len(plan.Clusters) != 1 || plan.Clusters[0].Size != image.Pt(2, 2) || len(plan.Clusters[0].Holes) > 0 {
		t.Fatal(plan.Clusters, err)
	}
	var kinds []string
	for _, advice := range plan.Advice {
		kinds = append(kinds, advice.Kind)
	}
	if got := strings.Join(kinds, " "); got != "touching cut-off faint-edge too-small blurred not-a-piece empty" {
		t.Error("the advice is", got)
	}
}

func TestDamagedCopyIsRefused(t *testing.T) {
	file := storedCopy(t)
	mark := bytes.LastIndex(file, []byte(tracingMark))
	for back := 1; back < 4*binary.Size(tracedPiece{}); back += 1 + back/20 {
		flipped := slices.Clone(file)
		flipped[mark-back] ^= 0x40
		for _, damaged := range [][]byte{flipped, slices.Delete(slices.Clone(file), mark-back, mark-back+1), file[mark-back+1:]} {
			if _, err := decodeTracing(damaged); err != errDamagedCopy {
				t.Fatalf("damage %d bytes before the mark gives %v", back, err)
			}
		}
	}
	if _, err := decodeTracing(append(file[:len(file)-1], '2')); err == nil || !strings.Contains(err.Error(), "later release") {
		t.Error("another version gives", err)
	}
}

func TestSpoiltTracingIsRefusedOrDrawn(t *testing.T) {
	run, random := search.NewRun(t.Context(), 1, 1<<30, 0), rand.New(rand.NewPCG(1, 1))
	photographs, _ := assembletest.Jigsaw{Seed: 1, Columns: 3, Rows: 2}.Photograph()
	photo, _ := trace.Photo(run, photographs[0])
	file := encodeTracing(photo)
	if again, err := decodeTracing(file); err != nil || !reflect.DeepEqual(*again, photo) {
		t.Fatal("a tracing does not read back the same:", err)
	}
	var picture bytes.Buffer
	_ = jpeg.Encode(&picture, render.Reduced(photographs[0], 100), nil)
	anywhere := func() complex128 { return complex(200*random.Float64(), 200*random.Float64()) }
	for name, spoil := range map[string]func(*trace.Piece, trace.Side, int){
		"scribbled":  func(_ *trace.Piece, side trace.Side, i int) { side.Points[i] = anywhere() },
		"flattened":  func(_ *trace.Piece, side trace.Side, i int) { side.Points[i] = complex(float64(i), 0) },
		"collapsed":  func(_ *trace.Piece, side trace.Side, i int) { side.Points[i] = complex(float64(i/127)*1e-200, 0) },
		"stuttering": func(_ *trace.Piece, side trace.Side, i int) { side.Points[i] = side.Points[i&^31] },
		"colourless": func(_ *trace.Piece, side trace.Side, i int) { side.Colors[i][0] = float32(math.NaN()) },
		"tiny":       func(piece *trace.Piece, _ trace.Side, _ int) { piece.Area = 1 },
		"outside":    func(_ *trace.Piece, side trace.Side, i int) { side.Points[i] += complexOf(photo.Size) },
		"off centre": func(piece *trace.Piece, _ trace.Side, _ int) { piece.Center = 0 },
	} {
		for _, count := range []int{1, len(photo.Pieces)} {
			spoilt, _ := decodeTracing(file)
			for k := range count * 4 * trace.SidePoints {
				piece := &spoilt.Pieces[k%count]
				spoil(piece, piece.Sides[k/count%4], k/count/4)
			}
			sources := copyOf(slices.Concat(picture.Bytes(), encodeTracing(*spoilt)))
			plan, err := Solve(run, sources, quiet)
			if err != nil && err.Error() != "copy: this copy of a photograph is damaged" {
				t.Errorf("%d %s: %v", count, name, err)
			}
			if err := Reread(run, sources, plan, render.NewGuide(plan, 1<<20).Add); err != nil {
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

// FuzzTracing gives a changed tracing the right checksum. Each three bytes of edits say where, and what, to write.
func FuzzTracing(f *testing.F) {
	f.Add([]byte{0, 6, 0x70, 0x38, 0x0f, 0x41})
	f.Add([]byte{0xe0, 0xec, 1})
	f.Fuzz(func(t *testing.T, edits []byte) {
		file := storedCopy(t)
		sealed := file[:len(file)-len(tracingMark)-1]
		_, body := unseal(sealed)
		for ; len(edits) >= 3; edits = edits[3:] {
			body[int(binary.BigEndian.Uint16(edits))%len(body)] = edits[2]
		}
		binary.LittleEndian.PutUint32(sealed[len(sealed)-crc32.Size:], crc32.ChecksumIEEE(body))
		run := search.NewRun(t.Context(), 1, 1<<30, 0)
		plan, err := Solve(run, copyOf(file), quiet)
		if err == nil {
			err = Reread(run, copyOf(file), plan, render.NewGuide(plan, 1<<14).Add)
		}
		if err != nil && !strings.Contains(err.Error(), errDamagedCopy.Error()) {
			t.Error(err)
		}
	})
}
