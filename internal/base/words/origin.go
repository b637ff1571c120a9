package words

import (
	"fmt"

	"github.com/inlay/inlay/puzzle"
)

// FromOrigin returns what must follow a sentence that names cells of a bitmap with this origin.
func FromOrigin(origin puzzle.Cell) string {
	if origin == (puzzle.Cell{}) {
		return ""
	}
	return fmt.Sprintf(" (the cell [0, 0] is at %v on the map)", origin)
}

// PictureAt returns the caption of a picture whose top left corner is at a position on a map.
func PictureAt(corner puzzle.Cell) string {
	return fmt.Sprintf("The top left corner is at %v on the map.", corner)
}
