package symmetry

import (
	"math/bits"

	"github.com/inlay/inlay/internal/exact/matrix"
)

// mostWeighed is about how many of a part's leaders are weighed, a rough choice. The others are taken to be alike.
const mostWeighed = 256

// A Cost guesses the size of a search that begins with one of some options, on any fixed scale.
type Cost func(leaders []int32) float64

// Room is the Cost that counts the options that each leader leaves alive. Each further level of the
// tree widens in step with them; the cube fits measured trees, better than thousands of random probes
// do. It takes a bit for each item of each option.
func Room(m *matrix.Matrix) Cost {
	words := (m.Len() + 63) / 64
	users := make([]uint64, len(m.Items)*words)
	for option := range int32(m.Len()) {
		for _, item := range m.Option(option) {
			if m.Items[item].Max == 1 {
				users[int(item)*words+int(option/64)] |= 1 << (option % 64)
			}
		}
	}
	return func(leaders []int32) float64 {
		var sum, weighed float64
		for i := 0; i < len(leaders); i += 1 + len(leaders)/mostWeighed {
			alive, items := m.Len(), m.Option(leaders[i])
			for w := range words {
				var clashing uint64
				for _, item := range items {
					clashing |= users[int(item)*words+w]
				}
				alive -= bits.OnesCount64(clashing)
			}
			room := float64(alive)
			weighed++
			sum += float64(room * room * room) // the conversion forbids a fused multiply-add
		}
		return sum * float64(len(leaders)) / weighed
	}
}
