package assemble

import (
	"image"
	"math"
	"slices"

	"github.com/inlay/inlay/internal/model/assembly"
)

// orient turns each cluster as the options ask. Before that, if most of its tiles lay one way on their
// sheet, that way is taken to be upright.
func (j *job) orient() {
	members := make([][]*assembly.Piece, len(j.plan.Clusters))
	for i, piece := range j.plan.Pieces {
		if piece.Cluster != assembly.Loose {
			members[piece.Cluster] = append(members[piece.Cluster], &j.plan.Pieces[i])
		}
	}
	for i, pieces := range members {
		turns := j.Turns
		if j.plan.Tile != (image.Point{}) {
			turns -= usualTurns(pieces)
		}
		for range turns & 3 {
			turnClockwise(&j.plan.Clusters[i], pieces)
		}
	}
}

// usualTurns returns the quarter turns that more than half of some tiles have, or 0.
func usualTurns(tiles []*assembly.Piece) int {
	var counts [4]int
	for _, tile := range tiles {
		counts[int(tile.Views[0].Angle/90)]++
	}
	return max(0, slices.IndexFunc(counts[:], func(count int) bool { return 2*count > len(tiles) }))
}

func turnClockwise(cluster *assembly.Cluster, pieces []*assembly.Piece) {
	cluster.Size = turned(cluster.Size)
	move := func(at image.Point) image.Point { return image.Pt(cluster.Size.X-1-at.Y, at.X) }
	for i, hole := range cluster.Holes {
		cluster.Holes[i] = move(hole)
	}
	for _, piece := range pieces {
		piece.At = move(piece.At)
		piece.Pose = assembly.Pose{Origin: 1i * piece.Pose.Origin, X: 1i * piece.Pose.X, Y: 1i * piece.Pose.Y}
		for i, view := range piece.Views {
			piece.Views[i].Angle = math.Mod(view.Angle+90, 360)
		}
	}
}
