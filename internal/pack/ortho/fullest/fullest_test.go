package fullest

import (
	"flag"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/inlay/inlay/internal/pack/ortho"
	"github.com/inlay/inlay/internal/pack/ortho/orthotest"
	"github.com/inlay/inlay/internal/search"
)

var problems = flag.Int("problems", 100, "random problems for each property")

func best(o *Optimiser) (_ ortho.Layout, found bool) {
	if build := o.Standing().Layout; build != nil {
		return build(), true
	}
	return nil, false
}

// settle improves in short turns, and checks after each that the bound holds.
func settle(t *testing.T, run search.Run, o *Optimiser, want orthotest.Worths) ortho.Layout {
	t.Helper()
	p := o.standing.problem
	for more := true; more; {
		_, more = o.Round(run)
		if s := o.Standing(); want.Any && s.Bound < want.Most || !more && !s.Settled {
			t.Fatalf("%v: worth %d and bound %d, want %+v", p, s.Worth, s.Bound, want)
		}
	}
	layout, found := best(o)
	if want.Any != found || want.Any && p.Worth(layout) != want.Most {
		t.Fatalf("%v: found is %v, with worth %d, want %+v", p, found, p.Worth(layout), want)
	}
	if err := orthotest.Check(p, layout); want.Any && err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	return layout
}

// overfull returns a random problem with more pieces than fit. Some are worth more than their volume says.
func overfull(rng *rand.Rand) ortho.Problem {
	var p ortho.Problem
	for len(p.Kinds) == 0 || p.Board.Volume() > 30 { // past which the plain solver is slow
		p = orthotest.Random(rng, orthotest.Family{Solid: rng.IntN(3) == 0, Gaps: true, Ranges: true})
	}
	for k := range p.Kinds {
		kind := &p.Kinds[k]
		if rng.IntN(3) > 0 {
			kind.Min = 0
		}
		if rng.IntN(4) == 0 {
			kind.Max = int(p.Board.Volume() / kind.Sizes[0].Volume())
		}
		if rng.IntN(4) == 0 {
			kind.Worth += rng.Int64N(9)
		}
	}
	if rng.IntN(8) > 0 { // small pieces fill any gap
		var large []ortho.Kind
		for _, kind := range p.Kinds {
			if kind.Sizes[0].Volume() > 2 {
				large = append(large, kind)
			}
		}
		p.Kinds = large
	}
	return p
}

func TestAgreesWithThePlainSolverAtAnyScale(t *testing.T) {
	for seed := range uint64(*problems) {
		rng := rand.New(rand.NewPCG(seed, 1))
		p := overfull(rng)
		want, run := orthotest.Plain(p), orthotest.Run()
		run.Threads = 1 + rng.IntN(2)
		settle(t, run, New(p.Reduced().Problem, nil, seed), want)
		settle(t, run, New(orthotest.Scaled(rng, p, 100_000_000).Reduced().Problem, nil, seed), want)
	}
}

// The heuristics settle most small problems, so each walk is also tried alone.
func TestEachWalkAloneProvesTheOptimum(t *testing.T) {
	for seed := range uint64(*problems) {
		p := overfull(rand.New(rand.NewPCG(seed, 2))).Reduced().Problem
		for k := range p.Kinds {
			p.Kinds[k].Min = 0
		}
		want, run := orthotest.Plain(p), orthotest.Run()
		for _, walk := range []func(*sets, search.Run, *standing){(*sets).ascend, (*sets).descend} {
			s, st := newSets(p, seed), &New(p, nil, seed).standing
			s.found = st.offer
			s.ascentPatience, s.descentPatience = firstTest, firstTest
			for st.offer(run, nil); !st.settled(); {
				s.credit += firstTest
				if walk(s, run, st); st.bound < want.Most {
					t.Fatalf("%v: bound %d, want %d", p, st.bound, want.Most)
				}
			}
			if st.worth != want.Most {
				t.Fatalf("%v: worth %d, want %d", p, st.worth, want.Most)
			}
		}
	}
}

func TestRoundedWorthsStillGiveTheTrueOptimum(t *testing.T) {
	const unit = 7
	for seed := range uint64(*problems) {
		p := overfull(rand.New(rand.NewPCG(seed, 3))).Reduced().Problem
		want, exact, rounded := orthotest.Plain(p), &Exact{Unit: big.NewInt(unit)}, p
		rounded.Kinds = nil
		for _, kind := range p.Kinds {
			exact.Values = append(exact.Values, big.NewInt(kind.Worth))
			kind.Worth = (kind.Worth + unit - 1) / unit
			rounded.Kinds = append(rounded.Kinds, kind)
		}
		o := New(rounded, exact, seed)
		for more := true; more; {
			_, more = o.Round(orthotest.Run())
			if most := o.Standing().Bound; want.Any && most*unit < want.Most {
				t.Fatalf("%v: bound %d units, want %d", p, most, want.Most)
			}
		}
		layout, _ := best(o)
		if most := o.Standing().Bound; want.Any && (p.Worth(layout) != want.Most || most != rounded.Worth(layout)) {
			t.Fatalf("%v: value %d and bound %d units, want %d", p, p.Worth(layout), most, want.Most)
		}
	}
}
