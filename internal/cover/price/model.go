package price

import (
	"context"
	"iter"
	"math"

	"github.com/inlay/inlay/internal/cover/region"
)

// A model is every placement in a group. It is read-only once it is made.
type model struct {
	*grid
	shapes     []shape
	placements []placement // in order of corner, then of shape
	first      []int32     // by corner: its first placement
}

// A shape is one size in one region. If it has a form, its width and height are those of its first block.
type shape struct {
	cost                        float64
	width, height, down, stride int32
	stock, region, area         int32
	form                        *region.Form
	filler                      bool // it is an unlimited 1x1, which can fill any gap
}

func newShape(s region.Size, in, stride int32) shape {
	width, height := s.Width, s.Height
	if s.Form != nil {
		width, height = int32(s.Form.Blocks[0].Dx()), int32(s.Form.Blocks[0].Dy())
	}
	return shape{
		cost: exactCost(s.Cost), width: width, height: height, down: height * stride, stride: stride,
		stock: s.Stock, region: in, area: int32(s.Area()), form: s.Form,
		filler: s.Area() == 1 && s.Stock == region.Unlimited,
	}
}

type placement struct {
	corner, shape int32
}

func (m *model) frame(p placement) frame {
	s := &m.shapes[p.shape]
	return frame{p.corner, s.width, s.down}
}

// rest yields the blocks of a placement after its first, which is its frame.
func (m *model) rest(p placement) iter.Seq[frame] {
	return func(yield func(frame) bool) {
		s := &m.shapes[p.shape]
		for i := 1; s.form != nil && i < len(s.form.Blocks); i++ {
			if !yield(frameOf(s.form.Blocks[i], p.corner, s.stride)) {
				return
			}
		}
	}
}

// exactCost returns a cost as a float, rounded down if it has to be rounded.
func exactCost(cost int64) float64 {
	const floatBits = 53 // of an int64's 63 bits, a float64 holds this many
	if cost >= 1<<floatBits {
		cost &^= 1<<(63-floatBits) - 1
	}
	return float64(cost)
}

// usable reports whether a size is in stock and fits the region's box.
func (d *grid) usable(r *region.Region, s region.Size) bool {
	return int(s.Width) <= r.Width && int(s.Height) <= r.Height && (s.Stock == region.Unlimited || d.Stocks[s.Stock] > 0)
}

// rates returns the least and the most that a cell of the region can cost.
func (d *grid) rates(r *region.Region) (least, most float64) {
	least = math.Inf(1)
	for _, s := range r.Sizes {
		if d.usable(r, s) {
			rate := exactCost(s.Cost) / float64(s.Area())
			least, most = min(least, rate), max(most, rate)
		}
	}
	return least, most
}

// A lister adds to a model what it allows of a placement that would start at x and y.
type lister func(m *model, in *region.Region, x, y int, p placement)

// listWhole lists a size where it lies wholly on cells.
func listWhole(m *model, in *region.Region, x, y int, p placement) {
	if s := &m.shapes[p.shape]; in.Full(x, y, int(s.width), int(s.height)) && (s.form == nil || in.FitsForm(x, y, s.form)) {
		m.placements = append(m.placements, p)
	}
}

// newModel lists the placements. It returns nil if ctx ends first.
func newModel(ctx context.Context, d *grid, list lister) *model {
	m := &model{grid: d, first: make([]int32, d.corners+1), placements: make([]placement, 0, 2*d.cells)}
	var usable []int32
	tried := 0
	for i, r := range d.Regions {
		b := d.boxes[i]
		usable = usable[:0]
		for j, s := range r.Sizes {
			m.shapes = append(m.shapes, newShape(s, int32(i), b.stride))
			if d.usable(r, s) {
				usable = append(usable, int32(j))
			}
		}
		for _, run := range d.runsOf(i) {
			x, y := (run.top-b.corner)%b.stride, (run.top-b.corner)/b.stride
			for k := range run.length {
				for _, j := range usable {
					list(m, r, int(x+k), int(y), placement{run.top + k, b.shape + j})
				}
				m.first[run.top+k+1] = int32(len(m.placements))
				tried += len(usable)
				if tried > pollEvery {
					if ctx.Err() != nil {
						return nil
					}
					tried = 0
				}
			}
		}
	}
	for corner := range d.corners {
		m.first[corner+1] = max(m.first[corner+1], m.first[corner])
	}
	return m
}

// A limit is a row beside the cells' own. Of its placements, every tiling uses at most need (a stock)
// or at least need (a cut).
type limit struct {
	terms []int32 // the placements
	need  float64
	price float64
	idle  int // the rounds of cuts for which it has had no price
}

func (m *model) stockLimits() []limit {
	limits := make([]limit, len(m.Stocks))
	for i, count := range m.Stocks {
		limits[i] = limit{need: float64(min(count, m.cells))}
	}
	for j, p := range m.placements {
		if stock := m.shapes[p.shape].stock; stock != region.Unlimited {
			limits[stock].terms = append(limits[stock].terms, int32(j))
		}
	}
	return limits
}
