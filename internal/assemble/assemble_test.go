package assemble

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io"
	"testing"

	"github.com/inlay/inlay/internal/assemble/assembletest"
	"github.com/inlay/inlay/internal/search"
)

func TestTilesThatCannotFitInMemoryAreNotCut(t *testing.T) {
	sheet, _ := assembletest.Sheet{Seed: 1, Columns: 5, Rows: 4}.Cut()
	var file bytes.Buffer
	if err := png.Encode(&file, sheet); err != nil {
		t.Fatal(err)
	}
	sources := []Source{{Name: "sheet", Open: func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(file.Bytes())), nil }}}
	for memory, want := range map[int64]struct {
		pieces int
		err    error
	}{100 << 10: {0, search.ErrMemory}, 1 << 20: {20, nil}} {
		plan, err := Solve(search.NewRun(t.Context(), 1, memory, 1), sources, Options{Tile: image.Pt(28, 28), Progress: func(int, int) {}})
		if len(plan.Pieces) != want.pieces || !errors.Is(err, want.err) {
			t.Errorf("in %d bytes: %d tiles, %v", memory, len(plan.Pieces), err)
		}
	}
}
