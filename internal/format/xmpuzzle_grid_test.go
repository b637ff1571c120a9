package format

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/catalog"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// formsOf returns the board and the pieces as they lie, wherever that is.
func formsOf(t *testing.T, p *puzzle.Puzzle) (forms []string) {
	t.Helper()
	checked, err := gate.Pass(p)
	if err != nil {
		t.Fatal(err)
	}
	shapes := []*puzzle.Shape{p.Board}
	for _, piece := range p.Pieces {
		shapes = append(shapes, piece.Shape)
	}
	for _, shape := range shapes {
		forms = append(forms, string(checked.Lattice)+grid.FrameOf(checked.Lattice, shape).Still(slices.Collect(shape.Cells())).Key())
	}
	return forms
}

func TestEveryGridOfBurrToolsReadsBack(t *testing.T) {
	for _, name := range []string{"soma", "hexiamonds-6x6", "prism-hexagon", "ball-pyramid", "rhombic-cube", "tetra-octa-cube"} {
		text, _ := catalog.Puzzle(name)
		p := mustRead(t, string(text), Options{})
		var file bytes.Buffer
		if err := Write(&file, p, "xmpuzzle"); err != nil {
			t.Fatal(name, err)
		}
		again, err := Read(&file, "p.xmpuzzle", Options{})
		if err != nil || !slices.Equal(formsOf(t, again), formsOf(t, p)) {
			t.Errorf("%s reads back otherwise: %v", name, err)
		}
	}
}

func TestVoxelsThatTouchInBurrToolsAreNeighbours(t *testing.T) {
	for _, c := range []struct {
		grid   int
		voxels string // of a box of 2x2x2
		touch  bool
	}{
		{1, "#_#_____", false}, // the first prism has its base at y-1, so the one at y+1 meets only its tip
		{1, "_#_#____", true},
		{2, "#__#____", true},
		{2, "#____#__", true},
		{2, "#_____#_", true},
	} {
		file := fmt.Sprintf(`<puzzle version="2"><gridType type="%d"/><shapes><voxel x="2" y="2" z="2" type="0">%s</voxel></shapes>
			<problems><problem><shapes><shape id="0" count="1"/></shapes><result id="0"/></problem></problems></puzzle>`, c.grid, c.voxels)
		p, err := Read(strings.NewReader(file), "p.xmpuzzle", Options{})
		if err != nil {
			t.Fatal(err)
		}
		cells := slices.Collect(p.Board.Cells())
		if touch := slices.Contains(grid.FrameOf(p.Lattice, p.Board).Steps(cells[0]), grid.Sub(cells[1], cells[0])); touch != c.touch {
			t.Errorf("grid %d, %s: touch is %v", c.grid, c.voxels, touch)
		}
	}
}
