package project

import (
	"slices"

	"github.com/inlay/inlay/internal/search"
)

// A gap is an empty rectangle that cannot grow.
type gap struct{ x, y, right, top int64 }

func (g gap) holds(other gap) bool {
	return g.x <= other.x && g.y <= other.y && other.right <= g.right && other.top <= g.top
}

const (
	// gapEffort is what it takes to look at a gap.
	gapEffort = 6
	// mostFillers keeps a filling within some milliseconds, since its time grows with their square.
	mostFillers = 2000
)

// fill lays the fillers in the gaps between the stacked bars, each in the gap that it fits most
// closely, and returns the bars and ys of all. It reports whether each found room.
func (in *instance) fill(bars []bar, ys []int64, spent *search.Effort) ([]bar, []int64, bool) {
	if len(in.fillers) == 0 {
		return bars, ys, true
	}
	gaps := []gap{{0, 0, in.width, in.height}}
	for i, b := range bars {
		gaps = without(gaps, gap{b.x, ys[i], b.x + b.w, ys[i] + b.h}, spent)
	}
	bars, ys = slices.Clip(bars), slices.Clip(ys)
	most := len(bars) + mostFillers
	for k, kind := range in.fillers {
		for range kind.count {
			var best gap
			closest := int64(-1)
			for _, g := range gaps {
				for _, s := range kind.sizes {
					if play := min(g.right-g.x-s.w, g.top-g.y-s.h); play >= 0 && (closest < 0 || play < closest) {
						best, closest = gap{g.x, g.y, g.x + s.w, g.y + s.h}, play
					}
				}
			}
			if closest < 0 || len(bars) == most {
				return nil, nil, false
			}
			bars = append(bars, bar{kind: len(in.kinds) + k, x: best.x, w: best.right - best.x, h: best.top - best.y})
			ys = append(ys, best.y)
			gaps = without(gaps, best, spent)
		}
	}
	return bars, ys, true
}

// without returns the gaps that are left when a rectangle is taken.
func without(gaps []gap, taken gap, spent *search.Effort) []gap {
	parts := make([]gap, 0, 32)
	gaps = slices.DeleteFunc(gaps, func(g gap) bool {
		if g.x >= taken.right || g.right <= taken.x || g.y >= taken.top || g.top <= taken.y {
			return false
		}
		for _, part := range [4]gap{{g.x, g.y, taken.x, g.top}, {taken.right, g.y, g.right, g.top}, {g.x, g.y, g.right, taken.y}, {g.x, taken.top, g.right, g.top}} {
			if part.x < part.right && part.y < part.top {
				parts = append(parts, part)
			}
		}
		return true
	})
	*spent += search.Effort(gapEffort * (len(gaps) + len(parts)) * (1 + len(parts)))
	for i, part := range parts {
		within := func(g gap) bool { return g.holds(part) }
		if !slices.ContainsFunc(gaps, within) && !slices.ContainsFunc(parts[i+1:], within) {
			gaps = append(gaps, part)
		}
	}
	return gaps
}
