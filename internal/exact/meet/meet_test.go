package meet

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/shave"
	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/search"
)

type point struct{ x, y int }

var yPentomino = []point{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {1, 1}}

// rectangle returns the placements of a shape in every orientation, and the board's four symmetries.
func rectangle(width, height int, shape []point) (*matrix.Matrix, symmetry.Group) {
	m := &matrix.Matrix{Items: slices.Repeat([]matrix.Item{matrix.Once}, width*height), Sweep: width * height}
	var options [][]int32
	for turn := range 8 {
		for anchor := range width * height {
			var cells []int32
			for _, p := range shape {
				if turn&4 != 0 {
					p = point{p.y, p.x}
				}
				x, y := anchor%width+p.x*(1-turn&1*2), anchor/width+p.y*(1-turn&2)
				if 0 <= x && x < width && 0 <= y && y < height {
					cells = append(cells, int32(y*width+x))
				}
			}
			if len(cells) == len(shape) {
				options = append(options, slices.Sorted(slices.Values(cells)))
			}
		}
	}
	slices.SortFunc(options, slices.Compare)
	options = slices.CompactFunc(options, slices.Equal)
	for _, option := range options {
		m.Add(option, nil)
	}
	group := make(symmetry.Group, 4)
	for flips := range group {
		move := &group[flips]
		for cell := range width * height {
			x, y := cell%width, cell/width
			move.Items = append(move.Items, int32([]int{y, height - 1 - y}[flips/2]*width+[]int{x, width - 1 - x}[flips%2]))
		}
		for _, option := range options {
			image := symmetry.Move{Options: move.Items}.Image(option)
			slices.Sort(image)
			at, _ := slices.BinarySearchFunc(options, image, slices.Compare)
			move.Options = append(move.Options, int32(at))
		}
	}
	return m, group
}

// tileable is the plain solver.
func tileable(m *matrix.Matrix) bool {
	starting := make([][][]int32, len(m.Items))
	for option := range int32(m.Len()) {
		cells := m.Option(option)
		starting[cells[0]] = append(starting[cells[0]], cells)
	}
	board, dead := make([]byte, len(m.Items)), map[string]bool{}
	var fill func() bool
	fill = func() bool {
		first := slices.Index(board, 0)
		if first < 0 || dead[string(board)] {
			return first < 0
		}
		for _, cells := range starting[first] {
			if slices.ContainsFunc(cells, func(c int32) bool { return board[c] != 0 }) {
				continue
			}
			for _, c := range cells {
				board[c] = 1
			}
			if fill() {
				return true
			}
			for _, c := range cells {
				board[c] = 0
			}
		}
		dead[string(board)] = true
		return false
	}
	return fill()
}

func randomShape(rng *rand.Rand, cells int) []point {
	shape := []point{{}}
	for len(shape) < cells {
		from, step := shape[rng.IntN(len(shape))], []point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[rng.IntN(4)]
		if next := (point{from.x + step.x, from.y + step.y}); !slices.Contains(shape, next) {
			shape = append(shape, next)
		}
	}
	return shape
}

const ample = search.Effort(1e12)

func TestAgreesWithThePlainSolver(t *testing.T) {
	rng, run := rand.New(rand.NewPCG(1, 2)), search.NewRun(t.Context(), 1, 1<<30, 0)
	var solved, refuted, shaved int
	for range 200 {
		shape := randomShape(rng, 3+rng.IntN(3))
		width, height := 2+rng.IntN(6), len(shape)*(1+rng.IntN(3))
		m, group := rectangle(width, height, shape)
		if !Suits(m) {
			continue
		}
		want := tileable(m)
		for _, known := range []symmetry.Group{nil, group[:2], {group[0], group[3]}, group} {
			s := New(m, known)
			s.begin(1) // so that the beams have to widen
			solution, settled := s.Advance(run, ample)
			if !settled || want != (solution != nil) || want && !s.solves(solution) {
				t.Fatalf("%v on %dx%d with %d symmetries: got %v, settled %v; tileable is %v", shape, width, height, len(known), solution, settled, want)
			}
		}
		switch impossible := shave.New(m).Advance(run, ample); {
		case want && impossible:
			t.Fatalf("%v on %dx%d: shaving refutes a board that can be tiled", shape, width, height)
		case want:
			solved++
		case impossible:
			shaved++
			fallthrough
		default:
			refuted++
		}
	}
	if min(solved, refuted, shaved) < 20 {
		t.Errorf("too few of some kind: %d solved, %d refuted, %d of them by shaving", solved, refuted, shaved)
	}
}

func TestTheEndsMeetOnAnyNumberOfThreads(t *testing.T) {
	m, group := rectangle(15, 15, yPentomino)
	for _, known := range []symmetry.Group{nil, group} {
		var solutions [2][]int32
		for i := range solutions {
			s := New(m, known)
			s.begin(8 * jobStates)
			solutions[i], _ = s.Advance(search.NewRun(t.Context(), i+1, 1<<30, 0), ample)
			if last := s.sweeps[len(s.sweeps)-1]; !s.solves(solutions[i]) || last.tidied == 0 || last.over() {
				t.Fatalf("with %d symmetries, got %v at cell %d", len(known), solutions[i], last.at)
			}
		}
		if !slices.Equal(solutions[0], solutions[1]) {
			t.Errorf("one thread finds %v, and two %v", solutions[0], solutions[1])
		}
	}
}

func TestWindowsOfSeveralWords(t *testing.T) {
	for _, shape := range [][]point{{{0, 0}, {1, 0}, {2, 0}}, {{0, 0}, {1, 0}, {0, 1}}} {
		s := New(rectangle(130, 6, shape))
		if solution, _ := s.Advance(search.NewRun(t.Context(), 1, 1<<30, 0), ample); !s.solves(solution) {
			t.Errorf("%v: got %v", shape, solution)
		}
	}
}

func TestGivesUpWhenTheMemoryRunsOut(t *testing.T) {
	s := New(rectangle(22, 25, yPentomino))
	if _, settled := s.Advance(search.NewRun(t.Context(), 1, 1<<17, 0), ample); settled || !s.Spent() {
		t.Errorf("settled is %v, and spent %v", settled, s.Spent())
	}
}

func TestKernelsAgree(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	var dead, alive int
	for range 40 {
		m, _ := rectangle(6+rng.IntN(30), 9, randomShape(rng, 3+rng.IntN(4)))
		fast := newCourse(m, Span(m), rng.IntN(2) == 0)
		plain := *fast
		plain.kernel = portable
		at, n := rng.IntN(fast.cells), 1+rng.IntN(batch)
		windows, got, want := make([]uint64, n*fast.words), make([]verdict, n), make([]verdict, n)
		for i := range windows {
			windows[i] = rng.Uint64() & rng.Uint64() & rng.Uint64() & rng.Uint64()
		}
		newJudge(fast).rate(at, windows, got)
		newJudge(&plain).rate(at, windows, want)
		if !slices.Equal(got, want) {
			t.Fatalf("at cell %d the fastest kernel says %x, and the portable one %x", at, got, want)
		}
		for _, v := range want {
			if v.dead() {
				dead++
			} else {
				alive++
			}
		}
	}
	if min(dead, alive) < 100 {
		t.Errorf("too few of some kind: %d dead, %d alive", dead, alive)
	}
}

// Many shapes give a cell more moves than a verdict has room for.
func TestMovesBeyondTheVerdict(t *testing.T) {
	const cells = 8
	m := &matrix.Matrix{Items: slices.Repeat([]matrix.Item{matrix.Once}, cells), Sweep: cells}
	for range judgedMoves {
		m.Add([]int32{0, 1}, nil)
	}
	for _, option := range [][]int32{{0, 1, 2}, {3, 4, 5, 6, 7}, {2, 3}} {
		m.Add(option, nil)
	}
	s := New(m, nil)
	if solution, _ := s.Advance(search.NewRun(t.Context(), 1, 1<<30, 0), ample); !s.solves(solution) {
		t.Errorf("got %v", solution)
	}
}
