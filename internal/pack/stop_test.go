package pack_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A fuse is a context that ends once it has been looked at so many times.
type fuse struct {
	context.Context
	looks int
}

func (f *fuse) Err() error {
	if f.looks--; f.looks < 0 {
		return context.Canceled
	}
	return nil
}

func TestOpenStopsAtAnyPoint(t *testing.T) {
	const text, placements = "board = '4x4'\n[[piece]]\nshape = '##/#.'\ncount = 'any'\n[[piece]]\nshape = '#'", 4*9 + 16
	p := must(gate.Pass(must(format.Read(strings.NewReader(text), "test.toml", format.Options{})))).Puzzle
	for looks := 0; ; looks++ {
		ctx := &fuse{t.Context(), looks}
		space, _, err := pack.Open(search.NewRun(ctx, 1, 1<<30, 0), p, puzzle.Flip)
		if ctx.looks >= 0 {
			if space == nil || err != nil || looks < 3*placements {
				t.Errorf("after %d looks at the context, the error is %v", looks, err)
			}
			return
		}
		if space != nil || !errors.Is(err, context.Canceled) {
			t.Fatalf("stopped at look %d, the error is %v", looks, err)
		}
	}
}
