package valley

import (
	"math"
	"math/rand/v2"
)

// A taste orders a walk's moves. Its numbers are on the scale of the logarithm of an area.
type taste struct {
	liking [][2]float32 // by kind and way
	// fills and level reward a piece that is as wide as the valley, and one that is level with a neighbour.
	fills, level float32
	// plenty rewards a kind by the share of its copies that are due, so that all run out together.
	plenty float32
}

// steadyTaste lays large pieces first, since small ones are needed for the last holes.
func steadyTaste(b *board) taste {
	t := taste{fills: 1, level: 1, liking: make([][2]float32, len(b.kinds))}
	for i, k := range b.kinds {
		liking := float32(math.Log(float64(k.area) / float64(max(k.worth, 1))))
		t.liking[i] = [2]float32{liking, liking}
	}
	return t
}

// randomTaste strays from that, by an amount that is random too.
func randomTaste(b *board, rng *rand.Rand) taste {
	const maxNoise, maxReward, maxPlenty = 1.0, 3.0, 8.0
	t := steadyTaste(b)
	t.fills, t.level, t.plenty = maxReward*rng.Float32(), maxReward*rng.Float32(), maxPlenty*rng.Float32()
	noise, length := maxNoise*rng.Float64(), rng.Float64()
	for i, k := range b.kinds {
		for way, s := range k.sizes {
			slender := math.Abs(math.Log(float64(s[0]) / float64(s[1])))
			t.liking[i][way] += float32(noise*rng.NormFloat64() + length*slender)
		}
	}
	return t
}

func (w *walk) score(k, way int, fills, levelBefore, levelAfter bool) float32 {
	t := &w.taste
	score := t.liking[k][way]
	if due := w.due(k); due > 0 {
		score += t.plenty * float32(due) / float32(w.kinds[k].least)
	}
	if levelBefore {
		score += t.level
	}
	if fills {
		score += t.fills
		if levelAfter {
			score += t.level
		}
	}
	return score
}
