package render

import (
	"math"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/puzzle"
)

// PlacementNames returns the printable name of each placement. Copies of a piece get numbers, as in L#2.
func PlacementNames(placements []puzzle.Placement) (names []string) {
	copies, seen := map[string]int{}, map[string]int{}
	for _, placement := range placements {
		copies[placement.Piece]++
	}
	for _, placement := range placements {
		name := shortened(placement.Piece, longestCaption)
		if copies[placement.Piece] > 1 {
			seen[placement.Piece]++
			name += "#" + strconv.Itoa(seen[placement.Piece])
		}
		names = append(names, name)
	}
	return names
}

// Way says where a slide goes, such as "up" or "front-left", and how many sides of a cell that is. Flat
// pieces go up and down the page.
func Way(lattice puzzle.Lattice, step puzzle.Cell) (direction string, distance int) {
	way, names := wayOf(grid.Plain(lattice), step), [3][2]string{{"left", "right"}, {"up", "down"}}
	if lattice.Solid() {
		names[1], names[2] = [2]string{"back", "front"}, [2]string{"down", "up"}
	}
	var parts []string
	for axis := len(way) - 1; axis >= 0; axis-- {
		if way[axis] < -tolerance {
			parts = append(parts, names[axis][0])
		} else if way[axis] > tolerance {
			parts = append(parts, names[axis][1])
		}
	}
	return strings.Join(parts, "-"), int(math.Round(way.Length()))
}

// wayOf returns how far a step goes in space.
func wayOf(frame grid.Frame, step puzzle.Cell) grid.Vector {
	return frame.Axes[0].Times(float64(step.X)).Plus(frame.Axes[1].Times(float64(step.Y))).Plus(frame.Axes[2].Times(float64(step.Z)))
}
