package mesh

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// lump returns the cells that are the fewest steps from one.
func lump(frame grid.Frame, count int) []puzzle.Cell {
	cells := []puzzle.Cell{frame.Home(0)}
	for i := 0; len(cells) < count; i++ {
		for _, step := range frame.Steps(cells[i]) {
			if next := grid.Add(cells[i], step); !slices.Contains(cells, next) {
				cells = append(cells, next)
			}
		}
	}
	return cells[:count]
}

// randomSizes go up to the limits, and meet the cases in which planes coincide.
func randomSizes(rng *rand.Rand, frame grid.Frame) Sizes {
	room := mostCut * maker{frame: frame}.depth() * defaultCell
	gap := max(finest, roundedDown(room*rng.Float64()))
	most := roundedDown(room - gap/2)
	return Sizes{Gap: gap, Bevel: []float64{0, -1, most, min(gap, most), max(finest, roundedDown(most*rng.Float64()))}[rng.IntN(5)]}
}

func (m Mesh) volume() (sum float64) {
	for _, t := range m.Triangles {
		sum += m.area(t).Dot(m.Vertices[t[0]]) / 3
	}
	return sum
}

// holds reports whether the surface winds round a point, by the sum of its triangles' solid angles.
func (m Mesh) holds(point vector) bool {
	sum := 0.0
	for _, t := range m.Triangles {
		a, b, c := unit(m.Vertices[t[0]].Minus(point)), unit(m.Vertices[t[1]].Minus(point)), unit(m.Vertices[t[2]].Minus(point))
		sum += 2 * math.Atan2(a.Dot(b.Cross(c)), 1+a.Dot(b)+b.Dot(c)+c.Dot(a))
	}
	return sum > 2*math.Pi
}

// pierces reports whether an edge of one mesh passes through a triangle of another.
func (m Mesh) pierces(other Mesh) bool {
	const margin = 1e-7
	for _, t := range other.Triangles {
		corners, normal := polygon{other.Vertices[t[0]], other.Vertices[t[1]], other.Vertices[t[2]]}, unit(other.area(t))
		heights := make([]float64, len(m.Vertices))
		for i, v := range m.Vertices {
			heights[i] = plane{normal, normal.Dot(corners[0])}.height(v)
		}
		for _, own := range m.Triangles {
			for i := range own {
				from, to := own[i], own[(i+1)%3]
				if heights[from] > -margin || heights[to] < margin {
					continue
				}
				at := m.Vertices[from].Plus(m.Vertices[to].Minus(m.Vertices[from]).Times(heights[from] / (heights[from] - heights[to])))
				isLeftOf := func(k int) bool { return areaOf(corners[k], corners[(k+1)%3], at).Dot(normal) > margin }
				if isLeftOf(0) && isLeftOf(1) && isLeftOf(2) {
					return true
				}
			}
		}
	}
	return false
}

// shells checks that the triangles at each vertex make one ring, and counts the separate surfaces.
func shells(t *testing.T, m Mesh) (outer int) {
	t.Helper()
	rings := make([]map[int]int, len(m.Vertices))
	for _, tri := range m.Triangles {
		for _, v := range tri {
			if rings[v] == nil {
				rings[v] = map[int]int{}
			}
			next, last := tri.from(v)
			if _, twice := rings[v][next]; twice || m.area(tri).Length() < 1e-12 {
				t.Fatalf("the triangle %v is flat, or shares an edge with two", tri)
			}
			rings[v][next] = last
		}
	}
	shellOf := make([]int, len(m.Vertices))
	var volumes []float64
	var visit func(v int)
	visit = func(v int) {
		shellOf[v] = len(volumes)
		for start := range rings[v] {
			steps := 1
			for at := rings[v][start]; at != start && steps <= len(rings[v]); at = rings[v][at] {
				steps++
			}
			if steps != len(rings[v]) {
				t.Fatalf("the surface is open or pinched at %v", m.Vertices[v])
			}
			if shellOf[start] == 0 {
				visit(start)
			}
		}
	}
	for _, tri := range m.Triangles {
		if shellOf[tri[0]] == 0 {
			volumes = append(volumes, 0)
			visit(tri[0])
		}
		volumes[shellOf[tri[0]]-1] += m.area(tri).Dot(m.Vertices[tri[0]])
	}
	return len(slices.DeleteFunc(volumes, func(volume float64) bool { return volume < 0 }))
}

func TestRandomPiecesAreClosedAndKeepClearOfOneAnother(t *testing.T) {
	for _, lattice := range grid.Names() {
		frame := grid.Plain(lattice)
		count, seeds := 20, uint64(2)
		if frame.HasBalls() {
			count, seeds = 5, 1
		} else if frame.Layer == "" {
			count = 40
		}
		for seed := range seeds {
			t.Run(fmt.Sprint(lattice, seed), func(t *testing.T) {
				rng := rand.New(rand.NewPCG(seed, 17))
				sizes, board := randomSizes(rng, frame), lump(frame, count)
				rng.Shuffle(count, func(i, k int) { board[i], board[k] = board[k], board[i] })
				cut := 1 + rng.IntN(count/2)
				var solids []Mesh
				for _, cells := range [][]puzzle.Cell{board[:cut], board[cut:]} {
					solid := must(Piece(frame, cells, sizes))
					if got, want := shells(t, solid), LooseParts(frame, cells); got != want {
						t.Errorf("%d solids for %d parts", got, want)
					}
					for _, c := range board {
						center := grid.Cell{Sides: maker{frame: frame}.sides(c)}.Center()
						if !lattice.Solid() {
							center[2] = pieceHeight / 2
						}
						if solid.holds(center.Times(defaultCell)) != slices.Contains(cells, c) {
							t.Errorf("it is wrong about the cell %v", c)
						}
					}
					solids = append(solids, solid)
				}
				if !lattice.Solid() {
					solids = append(solids, must(Tray(frame, board, sizes)))
					if got := shells(t, solids[2]); got != 1 {
						t.Errorf("the tray has %d parts", got)
					}
				}
				for i, one := range solids {
					for k, other := range solids {
						// Nor may they meet when one is rattled by nearly the gap.
						if i != k {
							way := unit(vector{rng.NormFloat64(), rng.NormFloat64(), rng.NormFloat64()}).Times(0.99 * sizes.Gap)
							other = other.mapped(way.Plus)
						}
						if one.pierces(other) || i != k && other.holds(one.Vertices[0]) {
							t.Errorf("solid %d runs into solid %d at %+v", i, k, sizes)
						}
					}
				}
			})
		}
	}
}

func TestSeamsBetweenCellsLeaveNoMark(t *testing.T) {
	for _, lattice := range []puzzle.Lattice{puzzle.Square, puzzle.Cube, puzzle.Rhombic, puzzle.TetraOcta} {
		frame := grid.Plain(lattice)
		period := frame.Period
		size := puzzle.Cell{X: 3 * period.X, Y: 2 * period.Y, Z: period.Z}
		cells := slices.DeleteFunc(slices.Collect(grid.Positions(size)), func(c puzzle.Cell) bool { return frame.Class(c) == grid.NoClass })
		room := roundedDown(mostCut * maker{frame: frame}.depth() * defaultCell)
		for _, sizes := range []Sizes{{Gap: 2 * room, Bevel: -1}, {Gap: 0.02, Bevel: room - 0.01}} {
			solid := must(Piece(frame, cells, sizes))
			// A box has 6 rectangles, and a bevel adds 12 hexagons.
			if got, want := len(solid.Triangles), map[bool]int{false: 12, true: 60}[sizes.Bevel > 0]; got != want {
				t.Errorf("a box on %s at %+v has %d triangles, want %d", lattice, sizes, got, want)
			}
		}
	}
}

func TestSizesAreAsAsked(t *testing.T) {
	for lattice, want := range map[puzzle.Lattice]vector{
		puzzle.Cube:   {19.6, 19.6, 19.6},
		puzzle.Sphere: {19.6, 19.6, 19.6},
		puzzle.Square: {19.6, 19.6, 9.6},
		puzzle.Hex:    {19.6, 19.6 * 2 / math.Sqrt(3), 9.6},
		puzzle.Prism:  {20 - 0.4*math.Sqrt(3), 10*math.Sqrt(3) - 0.6, 19.6},
	} {
		frame := grid.Plain(lattice)
		low, high := must(Piece(frame, lump(frame, 1), Sizes{20, 0.4, -1})).Bounds()
		if got := high.Minus(low); got.Minus(want).Length() > slack {
			t.Errorf("a %s measures %v, want %v", frame.Noun, got, want)
		}
	}
	cube := grid.Plain(puzzle.Cube)
	// Twelve edges lose a triangular bar each, and the three bars at a corner overlap by 3/4.
	if got, want := must(Piece(cube, lump(cube, 1), Sizes{10.5, 0.5, 1})).volume(), 1000-12*5+8*0.75; math.Abs(got-want) > slack {
		t.Errorf("a bevelled cube has the volume %g, want %g", got, want)
	}
}

func TestBadSizesAreRefused(t *testing.T) {
	for want, sizes := range map[string]Sizes{
		"from 1 mm to 1000 mm, and not 0.5 mm":  {Cell: 0.5},
		"and not NaN mm":                        {Cell: math.NaN()},
		"gap must be at least 0.01 mm":          {Gap: -1},
		"bevel must be at least 0.01 mm":        {Bevel: math.NaN()},
		"of 12 mm it may be 6 mm at most":       {Gap: 12},
		"gap of 0.15 mm it may be 2.92 mm at m": {Bevel: 3},
	} {
		if err := sizes.Check(grid.Plain(puzzle.Cube)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", sizes, err, want)
		}
	}
}

func TestAPieceLiesOnItsFlatSide(t *testing.T) {
	// A plate of 3x3 stands on edge, with a knob on one side.
	cells := append(slices.Collect(grid.Positions(puzzle.Cell{X: 1, Y: 3, Z: 3})), puzzle.Cell{X: 1, Y: 1, Z: 1})
	solid := must(LaidFlat(grid.Plain(puzzle.Cube), cells, Sizes{10, 1, -1}))
	if got := solid.footing(vector{0, 0, 1}); math.Abs(got-29*29) > slack || solid.volume() < 0 {
		t.Errorf("it stands on %g square millimetres", got)
	}
}
