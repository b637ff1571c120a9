package assemble

import (
	"fmt"
	"image"
	"slices"

	"github.com/inlay/inlay/internal/assemble/layout"
)

// check holds a layout to all that can be known without the truth. It shares no code with the engines.
func check(found layout.Layout, pieces int, turning layout.Turning) error {
	used := slices.Clone(found.Loose)
	for _, cluster := range found.Clusters {
		if err := checkCluster(cluster, turning); err != nil {
			return err
		}
		for _, placement := range cluster.Placements {
			used = append(used, placement.Piece)
		}
	}
	slices.Sort(used)
	for i := range max(pieces, len(used)) {
		if i >= min(pieces, len(used)) || used[i] != i {
			return fmt.Errorf("the %d pieces are not each used once", pieces)
		}
	}
	return nil
}

func checkCluster(cluster layout.Cluster, turning layout.Turning) error {
	allowed := map[layout.Turning][]int{layout.Upright: {0}, layout.HalfTurns: {0, 2}, layout.QuarterTurns: {0, 1, 2, 3}}[turning]
	if len(cluster.Placements) < 2 {
		return fmt.Errorf("a cluster has %d pieces", len(cluster.Placements))
	}
	cells := slices.Clone(cluster.Holes)
	for _, placement := range cluster.Placements {
		if !slices.Contains(allowed, placement.Turns) {
			return fmt.Errorf("piece %d may not have %d quarter turns", placement.Piece, placement.Turns)
		}
		cells = append(cells, placement.At)
	}
	taken := map[image.Point]bool{}
	for _, cell := range cells {
		if taken[cell] || !cell.In(image.Rectangle{Max: cluster.Size}) {
			return fmt.Errorf("the place %v is used twice, or is outside its cluster", cell)
		}
		taken[cell] = true
	}
	return nil
}
