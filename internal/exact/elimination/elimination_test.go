package elimination

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/matrix/matrixtest"
	"github.com/inlay/inlay/internal/search"
)

const dominoes14x14 = "112202208776036178000000" // OEIS A004003

func newRun(ctx context.Context) search.Run { return search.NewRun(ctx, 1, 1<<30, 0) }

func TestAgreesWithThePlainSolverInAnyOrder(t *testing.T) {
	rng, run := rand.New(rand.NewPCG(1, 2)), newRun(t.Context())
	for i := range 3000 {
		m := matrixtest.Random(rng)
		want := big.NewInt(int64(len(matrixtest.Solutions(m))))
		given := Given(m)
		shuffled := slices.Clone(given.items)
		rng.Shuffle(len(shuffled), func(a, b int) { shuffled[a], shuffled[b] = shuffled[b], shuffled[a] })
		for _, order := range []*Order{given, given.Narrowest(run), given.newOrder(shuffled)} {
			if got, err := order.Count(run, math.Inf(1)); err != nil || got.Cmp(want) != 0 {
				t.Fatalf("matrix %d in the order %v: got %v, %v; want %v", i, order.items, got, err, want)
			}
		}
	}
}

// A strip that lies across the order has hundreds of items open, and its count takes several words.
func TestFindsTheWayAlongAStrip(t *testing.T) {
	const length = 400
	run := newRun(t.Context())
	order := Given(matrixtest.Dominoes(length, 2)).Narrowest(run)
	if order.Width > 3 {
		t.Fatalf("the order is %v bits wide", order.Width)
	}
	before, want := big.NewInt(1), big.NewInt(1)
	for range length - 1 {
		before, want = want, new(big.Int).Add(before, want)
	}
	if got, err := order.Count(run, math.Inf(1)); err != nil || got.Cmp(want) != 0 {
		t.Errorf("got %v, %v; want the Fibonacci number %v", got, err, want)
	}
}

// Each of two items gives all the others one colour, so their fields fill several words.
func TestStatesOfSeveralWords(t *testing.T) {
	const shared, colors = 70, 5
	m := &matrix.Matrix{Items: append([]matrix.Item{matrix.Once, matrix.Once}, slices.Repeat([]matrix.Item{matrix.AtMostOnce}, shared)...)}
	for first := range int32(2) {
		for color := range int32(colors) {
			items, painted := []int32{first}, []int32{0}
			for item := range int32(shared) {
				items, painted = append(items, 2+item), append(painted, 1+color)
			}
			if first == 1 && color == 0 {
				painted[shared] = 2 // it clashes in the last word alone
			}
			m.Add(items, painted)
		}
	}
	if got, err := Given(m).Count(newRun(t.Context()), math.Inf(1)); err != nil || got.Int64() != colors-1 {
		t.Errorf("got %v, %v; want %d", got, err, colors-1)
	}
}

// The layers have thousands of states, so that they are in parts. With little memory, a step takes several rounds.
func TestCountsAlikeOnAnyThreads(t *testing.T) {
	order := Given(matrixtest.Dominoes(14, 14))
	for _, run := range []search.Run{newRun(t.Context()), search.NewRun(t.Context(), 3, 1<<21, 0)} {
		if got, err := order.Count(run, math.Inf(1)); err != nil || got.String() != dominoes14x14 {
			t.Errorf("on %d threads: got %v, %v; want %s", run.Threads, got, err, dominoes14x14)
		}
	}
}

func TestGivesUp(t *testing.T) {
	order := Given(matrixtest.Dominoes(40, 40))
	run := newRun(t.Context())
	if _, err := order.Count(run, 1e7); !errors.Is(err, ErrTooWide) {
		t.Errorf("past its limit: %v", err)
	}
	run.Memory = 1 << 20
	if _, err := order.Count(run, math.Inf(1)); !errors.Is(err, ErrTooWide) {
		t.Errorf("past its memory: %v", err)
	}
	run, cancel := run.WithCancel()
	cancel()
	if _, err := order.Count(run, math.Inf(1)); !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled: %v", err)
	}
}

// A stopper is a stash that is always due, and ends the run at each save.
type stopper struct {
	saved  map[string][]byte
	cancel func()
}

func (*stopper) Due() bool { return true }

func (s *stopper) Save(label string, write func(io.Writer) error) error {
	var text bytes.Buffer
	err := write(&text)
	s.saved[label] = text.Bytes()
	s.cancel()
	return err
}

func (s *stopper) Load(label string, read func(io.Reader) error) error {
	if s.saved[label] == nil {
		return nil
	}
	return read(bytes.NewReader(s.saved[label]))
}

func TestResumesAfterEveryStep(t *testing.T) {
	stash := &stopper{saved: map[string][]byte{}}
	order := Given(matrixtest.Dominoes(14, 14)) // whose layers are in parts
	for stops := range len(order.steps) + 1 {
		run := newRun(t.Context())
		run, stash.cancel = run.WithCancel()
		run.Stash = stash
		if got, err := order.Count(run, math.Inf(1)); err == nil {
			if got.String() != dominoes14x14 || stops < len(order.steps)-1 {
				t.Errorf("got %v after %d stops", got, stops)
			}
			return
		}
	}
	t.Error("the count never ends")
}

func TestFollowsTheTeethOfAComb(t *testing.T) {
	itemAt := map[[2]int]int32{}
	for x := range 60 {
		for y := range 40 {
			if y < 3 || x%6 < 3 {
				itemAt[[2]int{x, y}] = int32(len(itemAt))
			}
		}
	}
	m := &matrix.Matrix{Items: slices.Repeat([]matrix.Item{matrix.Once}, len(itemAt))}
	for at := range 60 * 40 * 4 { // an L tromino is a 2x2 square less a corner
		var items []int32
		for corner := range 4 {
			if item, onBoard := itemAt[[2]int{at/160 + corner/2, at/4%40 + corner%2}]; onBoard && corner != at%4 {
				items = append(items, item)
			}
		}
		if len(items) == 3 {
			m.Add(items, nil)
		}
	}
	if width := Given(m).Narrowest(t.Context()).Width; width > 16 {
		t.Errorf("the order is %v bits wide", width)
	}
}
