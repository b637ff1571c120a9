package format

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inlay/inlay/puzzle"
)

const burrUnread = "passed over"

// passedOver names what the file holds, and the puzzle that was made of one of its problems does not.
func (f *burrFile) passedOver(problem burrProblem, p *puzzle.Puzzle) *remarks {
	notes := new(remarks)
	noteColors := func(id uint64) {
		if len(f.Colors) == 0 && strings.ContainsAny(f.Shapes[id].Voxels, "123456789") {
			notes.add("read without colours, since the file lists none", fmt.Sprint("shape S", id+1))
		}
	}
	noteColors(problem.Result.Shape)
	for i, part := range problem.Parts {
		piece := p.Pieces[i]
		name := fmt.Sprintf("piece %.40q", piece.Name)
		noteColors(part.Shape)
		if strings.ContainsRune(f.Shapes[part.Shape].Voxels, variableVoxel) {
			notes.add("a piece's variable voxels are taken for empty, as in BurrTools' solver", name)
		}
		if part.Count == nil && (part.Min == nil) != (part.Max == nil) {
			notes.add(`used once, since a range needs both "min" and "max"`, name)
		}
		if len(part.groups()) > 1 {
			notes.add("all copies are put in the first of their several groups", name)
		}
		noteOthers(notes, part.Others)
	}
	holes, ranged := mostEmpty(p.Board, p.Pieces[:len(problem.Parts)])
	if most := problem.MaxHoles; most != nil && !ranged && *most >= 0 && *most < holes {
		notes.add(burrUnread, "the limit on holes (BurrTools too heeds it only with a range of pieces)")
	}
	if problem.Assemblies != "" {
		notes.add(burrUnread, fmt.Sprintf("the stored count of assemblies (%.20s)", problem.Assemblies))
	}
	noteOthers(notes, slices.Concat(problem.Others, f.Others))
	for _, id := range f.unusedShapes() {
		notes.add("passed over, as part of no problem", fmt.Sprint("shape S", id+1))
	}
	return notes
}

var burrElements = map[string]string{
	"solutions": "the saved solutions",
	"assembler": "the state of an unfinished search",
	"comment":   "the comment",
	"puzzle":    "a second <puzzle>",
}

func noteOthers(notes *remarks, others []burrOther) {
	for _, other := range others {
		name := other.XMLName.Local
		if known, ok := burrElements[name]; !ok {
			notes.add(burrUnread, fmt.Sprintf("<%.40s>", name))
		} else if name != "comment" || strings.TrimSpace(other.Text) != "" { // BurrTools always writes one
			notes.add(burrUnread, known)
		}
	}
}

func (f *burrFile) unusedShapes() (ids []uint64) {
	used := map[uint64]bool{}
	for _, problem := range f.Problems {
		for _, part := range problem.Parts {
			used[part.Shape] = true
		}
		if problem.Result != nil {
			used[problem.Result.Shape] = true
		}
	}
	for id := range uint64(len(f.Shapes)) {
		if !used[id] {
			ids = append(ids, id)
		}
	}
	return ids
}
