package inlay_test

import (
	"bytes"
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/pack/apart/aparttest"
	"github.com/inlay/inlay/puzzle"
)

func apartCounts(a *puzzle.Answer) string { return fmt.Sprint(counts(a), " ", a.Apart, " ", a.Level) }

// framed returns flat pieces in a frame with a gap. Some have copies, a group, or are holes.
func framed(random *rand.Rand) string {
	frame := []string{"##.##/#...#/#...#/#####", "#..##/#...#/#...#/#####", "##.##/#...#/#...#/##.##"}[random.IntN(3)]
	text := fmt.Sprintf("board = %q\n[[piece]]\nshape = %q\ngroup = 'frame'\n", strings.ReplaceAll(frame, ".", "?"), frame)
	for range 2 {
		text += fmt.Sprintf("[[piece]]\nshape = %q\n%s\n", []string{"#", "##", "##", "#.#", "##/#."}[random.IntN(5)],
			[]string{"", "", "count = [1, 2]", "group = 'frame'", "hole = true"}[random.IntN(5)])
	}
	return text
}

// plainApart takes apart each of a puzzle's solutions in turn.
func plainApart(t *testing.T, p *puzzle.Puzzle, opts inlay.Options) (apart int64, highest int) {
	p = must(inlay.Validate(p))
	for a, err := range inlay.Solutions(t.Context(), p, opts) {
		if must(a, err).Status == puzzle.Solved {
			if level, comesApart := aparttest.Level(t.Context(), p, a.Placements); comesApart {
				apart, highest = apart+1, max(highest, level)
			}
		}
	}
	return apart, highest
}

func TestTakingApartAgreesWithThePlainDisassembler(t *testing.T) {
	for seed := range uint64(24) {
		text := framed(rand.New(rand.NewPCG(seed, 0)))
		p, opts := load(t, text), inlay.Options{Threads: 1 + int(seed%2), Symmetry: []inlay.Symmetry{"all", "rotate", "none"}[seed%3], Distinct: true}
		// Pieces of one shape and different roles are told apart only when they are taken apart.
		twin := must(inlay.Validate(p))
		if one, other := &twin.Pieces[1], &twin.Pieces[2]; one.Group != other.Group || one.Hole != other.Hole {
			one.On = puzzle.AnyColor
		}
		apart, level := plainApart(t, twin, opts)
		want := must(inlay.Count(t.Context(), twin, opts))
		want.Apart, want.Level, opts.Apart = big.NewInt(apart), level, true
		if got := must(inlay.Count(t.Context(), p, opts)); apartCounts(got) != apartCounts(want) {
			t.Fatalf("%s\ngot %s, want %s", text, apartCounts(got), apartCounts(want))
		}
		best := must(inlay.Solve(t.Context(), p, opts))
		if best.Level != level || (best.Status == puzzle.Impossible) != (apart == 0) {
			t.Errorf("%s\nsolved as %s at level %d, want %s", text, best.Status, best.Level, apartCounts(want))
		}
		listed := int64(0)
		for a, err := range inlay.Solutions(t.Context(), p, opts) {
			if must(a, err).Moves != nil {
				listed++
			} else if apartCounts(a) != apartCounts(want) || listed != apart {
				t.Errorf("%s\nlisted %d and ended with %s, want %s", text, listed, apartCounts(a), apartCounts(want))
			}
		}
	}
}

const (
	openFrame   = "board = '##?##/#???#/#???#/#???#/#####'\npiece = [{shape = '##.##/#...#/#...#/#...#/#####'}, {shape = '##', count = [1, 3]}, {shape = '#'}]"
	closedFrame = "board = '#####/#???#/#???#/#####'\npiece = [{name = 'frame', shape = '#####/#...#/#...#/#####'}, {name = 'bar', shape = '##', count = 2}]"
)

func TestShardsThatTakeApartAddUp(t *testing.T) {
	for _, source := range []string{"burr", openFrame, closedFrame} {
		p := load(t, source)
		want := must(inlay.Count(t.Context(), p, inlay.Options{Apart: true}))
		for _, of := range []int{1, 4} {
			var shards []*puzzle.Answer
			for number := 1; number <= of; number++ {
				opts := inlay.Options{Apart: true, Threads: 1, Shard: puzzle.Shard{Number: number, Of: of}}
				shards = append(shards, stored(t, must(inlay.Count(t.Context(), p, opts))))
			}
			if got := must(inlay.Merge(shards...)); apartCounts(got) != apartCounts(want) || got.Reason != want.Reason {
				t.Errorf("%.20q in %d shards: got %s %q, want %s %q", source, of, apartCounts(got), got.Reason, apartCounts(want), want.Reason)
			}
			shards[0] = must(inlay.Count(t.Context(), p, inlay.Options{Shard: shards[0].Shard.Shard}))
			if _, err := inlay.Merge(shards...); of > 1 && (err == nil || !strings.Contains(err.Error(), "does not take apart")) {
				t.Errorf("a plain shard among the others gave %v", err)
			}
		}
	}
}

func TestACountThatTakesApartResumes(t *testing.T) {
	p := load(t, "board = '5x6'\npiece = [{shape = '##', count = 15}]")
	want := must(inlay.Count(t.Context(), p, inlay.Options{Apart: true}))
	opts := inlay.Options{Apart: true, Checkpoint: filepath.Join(t.TempDir(), "count"), CheckpointEvery: time.Nanosecond, Time: time.Millisecond}
	got := must(inlay.Count(t.Context(), p, opts))
	for ; got.Status == puzzle.Stopped; got = must(inlay.Count(t.Context(), p, opts)) {
		if opts.Time += time.Millisecond; got.Apart != nil || got.Level != 0 {
			t.Fatalf("a stopped count claims %s", apartCounts(got))
		}
	}
	if apartCounts(got) != apartCounts(want) {
		t.Errorf("got %s, want %s", apartCounts(got), apartCounts(want))
	}
	opts.Time = 0
	if best := must(inlay.Solve(t.Context(), p, opts)); len(best.Moves) != 14 {
		t.Errorf("from the finished checkpoint, solving gave %s with %d moves", best.Status, len(best.Moves))
	}
	for _, other := range []inlay.Options{{}, {Apart: true, Symmetry: inlay.NoSymmetry}} {
		other.Checkpoint = opts.Checkpoint
		if _, err := inlay.Count(t.Context(), p, other); err == nil {
			t.Errorf("the checkpoint was taken by a count with %+v", other)
		}
	}
}

func TestAStoppedSolveClaimsNoHighestLevel(t *testing.T) {
	p := load(t, "board = '####..####"+strings.Repeat("/##########", 9)+"'\npiece = [{shape = '##', count = 49}]")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	got := must(inlay.Solve(ctx, p, inlay.Options{Apart: true, Threads: 1, Progress: func(now inlay.Progress) {
		if now.Found.Sign() > 0 {
			cancel()
		}
	}}))
	if err := inlay.Check(p, stored(t, got)); err != nil || got.Status != puzzle.Feasible || got.Apart != nil || len(got.Moves) < 48 {
		t.Errorf("got %s with %d moves, %v", apartCounts(got), len(got.Moves), err)
	}
}

func TestAFullBoxNeedsNoCountForItsLevel(t *testing.T) {
	// The first assembly to be found here may be the ring round a cell, which is locked.
	const linked = "board = '3x3'\npiece = [{shape = '###/#.#/###', count = [0, 1]}, {shape = '#', count = [0, 1]}, {shape = '##/##', count = [0, 1]}, {shape = '###/#/#', count = [0, 1]}]"
	for _, text := range []string{"board = '10x10'\npiece = [{shape = '##', count = 50}]", linked} {
		if got := must(inlay.Solve(t.Context(), load(t, text), inlay.Options{Apart: true})); got.Status != puzzle.Solved || got.Level != 1 {
			t.Errorf("%s\ngot %s", text, apartCounts(got))
		}
	}
	locked := load(t, "board = '3x3'\npiece = [{shape = '###/#.#/###'}, {shape = '#'}]")
	if got := must(inlay.Solve(t.Context(), locked, inlay.Options{Apart: true})); got.Status != puzzle.Impossible || got.Evidence.Kind != puzzle.Locked {
		t.Errorf("a ring round a cell gave %s", apartCounts(got))
	}
}

func TestGroupsSurviveEveryFile(t *testing.T) {
	p := load(t, strings.ReplaceAll(closedFrame, "name =", "group = 'sealed', name ="))
	for _, format := range []string{"toml", "json", "xmpuzzle"} {
		var file bytes.Buffer
		if err := inlay.Write(&file, p, format); err != nil {
			t.Fatal(err)
		}
		back := must(inlay.Read(&file, "test."+format, inlay.LoadOptions{}))
		if got := must(inlay.Count(t.Context(), back, inlay.Options{Apart: true})); got.Apart.Cmp(got.Distinct) != 0 {
			t.Errorf("%s: got %s", format, apartCounts(got))
		}
	}
}

func TestGeneratedPiecesComeApartAsAsked(t *testing.T) {
	rules := &puzzle.Puzzle{Lattice: puzzle.Cube, Board: must(puzzle.Box(4, 4, 4))}
	for seed, opts := range []inlay.GenerateOptions{{Pieces: 3, Apart: true}, {Pieces: 3, Level: 3, Different: true}, {Pieces: 4, Level: 2, Unique: true}} {
		opts.Seed = uint64(seed)
		p := must(inlay.Generate(t.Context(), rules, opts))
		apart, level := plainApart(t, p, inlay.Options{Distinct: true})
		if distinct := must(inlay.Count(t.Context(), p, inlay.Options{})).Distinct; apart == 0 || level < opts.Level || opts.Unique && distinct.Int64() != 1 {
			t.Errorf("%+v: of %v assemblies, %d come apart, at levels up to %d", opts, distinct, apart, level)
		}
	}
}

// A count starts with both gaps on one colour, and meets no assembly for a long time.
func TestAStoppedSearchShowsAnyAssemblyThatCameApart(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stop := func(progress inlay.Progress) {
		if progress.Nodes > 0 {
			cancel()
		}
	}
	p := loadToy(t, "board = '10x10'\ngaps = true\n[[piece]]\nshape = '2x1'\ncount = 49")
	a, err := inlay.Solve(ctx, p, inlay.Options{Apart: true, Threads: 1, Progress: stop})
	if err != nil || a.Status != puzzle.Feasible || a.Level != 1 || inlay.Check(p, a) != nil {
		t.Errorf("got %+v, %v", a, err)
	}
}

func TestRectanglesAtRealSizesComeApart(t *testing.T) {
	p := loadToy(t, "board = '300x200'\n[[piece]]\nshape = '200x100'\ncount = 3")
	a, err := inlay.Solve(t.Context(), p, inlay.Options{Apart: true, NoCells: true})
	if err != nil || a.Status != puzzle.Solved || len(a.Moves) != 2 {
		t.Errorf("got %+v, %v", a, err)
	}
}
