package render

import (
	"archive/zip"
	"encoding/xml"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/render/mesh"
	"github.com/inlay/inlay/internal/testkit/testprogram"
	"github.com/inlay/inlay/puzzle"
)

// saved writes a random puzzle of each lattice to a file, as loose pieces or assembled.
func saved(t *testing.T, format string) (paths []string) {
	for i, lattice := range grid.Names() {
		p := randomPuzzle(t, rand.New(rand.NewPCG(uint64(i), 3)), lattice)
		p.Wrap = ""
		answer := []*puzzle.Answer{nil, scatter(p, 1, 0)}[i%2]
		paths = append(paths, filepath.Join(t.TempDir(), string(lattice)+"."+format))
		if err := os.WriteFile(paths[i], []byte(drawn(t, format, p, answer, Options{})), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return paths
}

func TestAdmeshFindsNothingToMend(t *testing.T) {
	admesh := testprogram.Path(t, "admesh")
	nothing := regexp.MustCompile(`(?m)^(Total disconnected facets|Degenerate facets|Edges fixed|Facets (removed|added|reversed)|Backwards edges|Normals fixed) *: *0\b`)
	for _, path := range saved(t, "stl") {
		if report, err := exec.Command(admesh, path).CombinedOutput(); err != nil || len(nothing.FindAll(report, -1)) != 8 {
			t.Errorf("%v\n%s", err, report)
		}
	}
}

func TestPrusaSlicerFindsEverySolidManifold(t *testing.T) {
	slicer, paths := testprogram.Path(t, "prusa-slicer"), saved(t, "3mf")
	output, err := exec.Command(slicer, append([]string{"--datadir", t.TempDir(), "--info"}, paths...)...).CombinedOutput()
	report := string(output)
	if solids := strings.Count(report, ".3mf]"); err != nil || solids < len(paths) || strings.Count(report, "manifold = yes") != solids || strings.Contains(report, "volume = -") {
		t.Errorf("%v\n%s", err, report)
	}
}

// A model3MF is what the tests read of a 3MF file.
type model3MF struct {
	Objects []struct {
		ID       int    `xml:"id,attr"`
		Name     string `xml:"name,attr"`
		Vertices []struct {
			X float64 `xml:"x,attr"`
			Y float64 `xml:"y,attr"`
			Z float64 `xml:"z,attr"`
		} `xml:"mesh>vertices>vertex"`
	} `xml:"resources>object"`
	Items []struct {
		Object    int    `xml:"objectid,attr"`
		Transform string `xml:"transform,attr"`
	} `xml:"build>item"`
}

// built returns the name and the vertices of each item in a 3MF file.
func built(t *testing.T, file string) (names []string, solids []mesh.Mesh) {
	archive, err := zip.NewReader(strings.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := fs.ReadFile(archive, "3D/3dmodel.model")
	var m model3MF
	if err := xml.Unmarshal(text, &m); err != nil {
		t.Fatal(err)
	}
	for _, item := range m.Items {
		var way grid.Vector
		if _, err := fmt.Sscanf(item.Transform, "1 0 0 0 1 0 0 0 1 %g %g %g", &way[0], &way[1], &way[2]); err != nil {
			t.Fatal(err)
		}
		object, solid := m.Objects[item.Object-m.Objects[0].ID], mesh.Mesh{}
		for _, v := range object.Vertices {
			solid.Vertices = append(solid.Vertices, way.Plus(grid.Vector{v.X, v.Y, v.Z}))
		}
		names, solids = append(names, object.Name), append(solids, solid)
	}
	return names, solids
}

func TestEveryCopyLiesOnTheBedApartFromTheOthers(t *testing.T) {
	const odd = `"/><b>&é`
	p := newPuzzle(t, puzzle.Square, "5x4", odd, "any", "none", "hole")
	p.Pieces[3].Hole = true
	p.Title, p.Pieces[0].Count, p.Pieces[1].Count, p.Pieces[2].Count = "</metadata>", puzzle.Exactly(2), puzzle.Between(0, puzzle.Unlimited), puzzle.Exactly(0)
	names, solids := built(t, drawn(t, "3mf", p, nil, Options{}))
	if want := slices.Concat([]string{odd, odd}, slices.Repeat([]string{"any"}, 20), []string{"tray"}); !slices.Equal(names, want) {
		t.Errorf("the items are %q", names)
	}
	for i, solid := range solids {
		low, high := solid.Bounds()
		if min(low[0], low[1], low[2]) < -tolerance || low[2] > tolerance {
			t.Errorf("item %d starts at %v", i, low)
		}
		for k, other := range solids[:i] {
			if otherLow, otherHigh := other.Bounds(); max(low[0]-otherHigh[0], low[1]-otherHigh[1], otherLow[0]-high[0], otherLow[1]-high[1]) < 1 {
				t.Errorf("items %d and %d are too close", k, i)
			}
		}
	}
}

func TestAnAssemblyIsNotItsPicturesMirrorImage(t *testing.T) {
	p := newPuzzle(t, puzzle.Cube, "2x2x2", "a")
	answer := new(puzzle.Answer)
	for _, c := range []puzzle.Cell{{}, {X: 1}, {Y: 1}, {Z: 1}} {
		answer.Placements = append(answer.Placements, puzzle.Placement{Piece: "a", Cells: []puzzle.Cell{c}})
	}
	_, solids := built(t, drawn(t, "3mf", p, answer, Options{Sizes: mesh.Sizes{Cell: 10}}))
	// A picture's first row is at the back, where Y is greatest.
	for i, want := range []grid.Vector{{0, 10, 0}, {10, 10, 0}, {0, 0, 0}, {0, 10, 10}} {
		if low, _ := solids[i].Bounds(); low.Minus(want).Length() > 1e-5 {
			t.Errorf("cube %d is at %v, want %v", i, low, want)
		}
	}
}

func TestASheetHasEveryCopyOrThoseOfTheAnswer(t *testing.T) {
	p := newPuzzle(t, puzzle.Square, "3x2", "a")
	p.Pieces[0].Count = puzzle.Between(1, 4)
	for copies, answer := range map[int]*puzzle.Answer{4: nil, 2: scatter(p, 2, 1)} {
		var sheet strings.Builder
		err := Writers["svg"](&sheet, model.Checked{Puzzle: p, Kind: model.Pieces}, answer, Options{Sizes: mesh.Sizes{Cell: 10}})
		if cuts := strings.Count(sheet.String(), svgPaint("stroke", cutPaint)); err != nil || cuts != 1+copies {
			t.Errorf("%d parts to cut, want a frame and %d pieces: %v", cuts, copies, err)
		}
	}
}
