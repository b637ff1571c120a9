package gate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/puzzle"
)

const (
	// maxShapeCells is for all the shapes of a catalogue, each of which is turned every way.
	maxShapeCells = 1 << 20
	// A longer picture than maxPictureName is no use as a name.
	maxPictureName = 40
)

// passPartShape crops a part's shape, and names it. A full rectangle becomes a size. The part's
// cells are added to total.
func passPartShape(part *puzzle.Part, total *int) error {
	if part.Shape == nil {
		return nil
	}
	if fault := shapeFault(puzzle.Square, part.Shape); fault != "" {
		return faultf("shape", "the shape %s", fault)
	}
	if *total += min(part.Shape.Len(), maxShapeCells+1); *total > maxShapeCells {
		return faultf("shape", "the shapes are together past the limit of %d cells", maxShapeCells)
	}
	cells := slices.Collect(part.Shape.Cells())
	box := place.Box(puzzle.Placement{Cells: cells})
	if part.Width, part.Height = box.Width, box.Height; len(cells) == box.Width*box.Height {
		part.Shape = nil
		return nil
	}
	if !hangsTogether(part.Shape, cells[0]) {
		return &puzzle.Error{Key: "shape", Message: "the shape falls apart", Suggestion: "join its cells side to side, or list each piece as a part"}
	}
	part.Shape, _ = picture.Crop(grid.Plain(puzzle.Square), cells) // no larger than it was
	if part.Name = strings.TrimSpace(part.Name); part.Name == "" {
		part.Name = shapeName(*part)
	}
	return nil
}

func hangsTogether(shape *puzzle.Shape, first puzzle.Cell) bool {
	reached, seen := []puzzle.Cell{first}, map[puzzle.Cell]bool{first: true}
	for i := 0; i < len(reached); i++ {
		for _, step := range grid.Plain(puzzle.Square).Steps(reached[i]) {
			if next := grid.Add(reached[i], step); shape.Has(next) && !seen[next] {
				seen[next], reached = true, append(reached, next)
			}
		}
	}
	return len(reached) == shape.Len()
}

var plateNames = sync.OnceValue(func() map[string]string {
	names := map[string]string{}
	for _, plate := range lego.ShapedParts() {
		names[place.LotOfPart(plate, puzzle.Rotate).Form] = plate.Name
	}
	return names
})

func shapeName(part puzzle.Part) string {
	name := fmt.Sprintf("%s of %d cells", words.Size(part.Width, part.Height), part.Shape.Len())
	if (part.Width+1)*part.Height <= maxPictureName {
		rows, _ := picture.Rows(puzzle.Square, part.Shape) // its one colour is plain
		name = strings.Join(rows, "/")
	}
	return cmp.Or(plateNames()[place.LotOfPart(part, puzzle.Rotate).Form], name)
}
