package jigsawtest

import (
	"fmt"
	"strings"
)

// Lines lists the tiles of a jigsaw in the order of its solution. The label of each join names
// the cell above it or to its left, and sign goes before it on the other tile.
func Lines(width, height int, sign string) (lines []string) {
	label := func(inner bool, prefix string, cell int) string {
		if !inner {
			return "0"
		}
		return fmt.Sprint(prefix, cell)
	}
	for cell := range width * height {
		x, y := cell%width, cell/width
		lines = append(lines, strings.Join([]string{
			label(y > 0, sign+"v", cell-width), label(x < width-1, "h", cell), label(y < height-1, "v", cell), label(x > 0, sign+"h", cell-1),
		}, " "))
	}
	return lines
}
