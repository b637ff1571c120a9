package spaces

import (
	"github.com/inlay/inlay/internal/pack/ortho"
)

// maxBlocks is about how many blocks of several boxes are worth looking through at each step.
const maxBlocks = 6000

// A vec is an ortho.Vec in half the room.
type vec [3]int32

func narrow(v ortho.Vec) vec { return vec{int32(v[0]), int32(v[1]), int32(v[2])} }

func (v vec) wide() ortho.Vec { return ortho.Vec{int64(v[0]), int64(v[1]), int64(v[2])} }

func (v *vec) volume() float64 { return float64(v[0]) * float64(v[1]) * float64(v[2]) }

func (v *vec) holds(size *vec) bool { return (v[0]-size[0])|(v[1]-size[1])|(v[2]-size[2]) >= 0 }

// A use is so many copies of a kind.
type use struct{ kind, copies int32 }

// A block is boxes that are laid as one: equal ones in rows and layers, or two blocks side by side.
type block struct {
	size   vec
	uses   []use   // by rising kind
	filled float64 // the boxes' volume

	box           vec    // of equal boxes, the size of one
	first, second *block // or else the two blocks,
	axis          int    // and the axis along which the second follows the first
}

func (b *block) boxes() (boxes int32) {
	for _, u := range b.uses {
		boxes += u.copies
	}
	return boxes
}

// appendTo adds the block's boxes to a layout.
func (b *block) appendTo(layout ortho.Layout, at ortho.Vec) ortho.Layout {
	if b.first != nil {
		layout = b.first.appendTo(layout, at)
		at[b.axis] += int64(b.first.size[b.axis])
		return b.second.appendTo(layout, at)
	}
	box, size := b.box.wide(), b.size.wide()
	for z := at[2]; z < at[2]+size[2]; z += box[2] {
		for y := at[1]; y < at[1]+size[1]; y += box[1] {
			for x := at[0]; x < at[0]+size[0]; x += box[0] {
				layout = append(layout, ortho.Placed{Kind: int(b.uses[0].kind), At: ortho.Vec{x, y, z}, Size: box})
			}
		}
	}
	return layout
}

// plainBlocks returns the blocks of equal boxes. Where there would be too many, it leaves out some of
// the lengths that a row may have: the longer blocks are then laid in parts.
func plainBlocks(p ortho.Problem) []block {
	sizes := 0
	for _, kind := range p.Kinds {
		sizes += len(kind.Sizes)
	}
	// The factor by which rows grow is 1 at first, then 1+firstStep, and about squared after that.
	const firstStep = 0.1
	for growth := 1.0; ; growth *= growth + firstStep {
		blocks := make([]block, 0, sizes)
		for k := 0; k < len(p.Kinds) && len(blocks) <= sizes+maxBlocks; k++ {
			for _, box := range p.Kinds[k].Sizes {
				blocks = appendStacks(blocks, p, k, box, growth, sizes+maxBlocks)
			}
		}
		if len(blocks) <= sizes+maxBlocks {
			return blocks
		}
		// Rows that only double are the fewest that still lay any number of copies in a few steps.
		if growth > 2 {
			blocks = blocks[:0]
			for k, kind := range p.Kinds {
				for _, box := range kind.Sizes {
					blocks = appendCubes(blocks, p, k, box)
				}
			}
			return blocks
		}
	}
}

// appendStacks adds blocks of one box whose rows grow by a factor, until there are more than limit.
func appendStacks(blocks []block, p ortho.Problem, kind int, box ortho.Vec, growth float64, limit int) []block {
	longer := func(row, most int64) int64 { return max(row+1, min(int64(float64(row)*growth), most)) }
	copies := int64(p.Kinds[kind].Max)
	mostX := min(p.Board[0]/box[0], copies)
	for x := int64(1); x <= mostX; x = longer(x, mostX) {
		mostY := min(p.Board[1]/box[1], copies/x)
		for y := int64(1); y <= mostY; y = longer(y, mostY) {
			mostZ := min(p.Board[2]/box[2], copies/x/y)
			for z := int64(1); z <= mostZ; z = longer(z, mostZ) {
				if len(blocks) > limit {
					return blocks
				}
				blocks = append(blocks, stack(kind, box, ortho.Vec{x, y, z}))
			}
		}
	}
	return blocks
}

// appendCubes adds one chain of blocks of a box, each twice the last along its shortest side.
func appendCubes(blocks []block, p ortho.Problem, kind int, box ortho.Vec) []block {
	for rows := (ortho.Vec{1, 1, 1}); rows.Area()*rows[2] <= int64(p.Kinds[kind].Max); {
		blocks = append(blocks, stack(kind, box, rows))
		shortest := -1
		for axis := range 3 {
			length := rows[axis] * box[axis]
			if 2*length <= p.Board[axis] && (shortest < 0 || length < rows[shortest]*box[shortest]) {
				shortest = axis
			}
		}
		if shortest < 0 {
			break
		}
		rows[shortest] *= 2
	}
	return blocks
}

func stack(kind int, box, rows ortho.Vec) block {
	size := narrow(ortho.Vec{box[0] * rows[0], box[1] * rows[1], box[2] * rows[2]})
	return block{size: size, box: narrow(box), filled: size.volume(), uses: []use{{int32(kind), int32(rows.Area() * rows[2])}}}
}
