package match

import (
	"iter"
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
)

// A set such as MacMahon's has every tile that some colours can make, so exchanging two colours
// turns one perfect layout into another. Those layouts are distinct, but only one need be searched for.
const (
	// mostExchangedLabels keeps the look at every pair short. Complete sets have a handful.
	mostExchangedLabels = 32
	// mostImages limits the table of what each move does to each choice, to about a tenth of a second.
	mostImages = 1 << 20
)

// A relabelling gives the label that takes the place of each.
type relabelling []jigsaw.Label

func (r relabelling) face(j *jigsaw.Jigsaw, f jigsaw.Face) (jigsaw.Face, bool) {
	labels := make([]jigsaw.Label, 0, j.Degree)
	for _, label := range j.Shows(f) {
		labels = append(labels, r[label])
	}
	return j.FaceWith(labels)
}

// keeps reports whether the tiles are the same set afterwards, and each clue is as it was.
func (r relabelling) keeps(j *jigsaw.Jigsaw) bool {
	for kind := range int32(len(j.Kinds)) {
		if image, ok := r.face(j, jigsaw.FaceOf(kind, 0)); !ok || j.Kinds[image.Kind()].Count != j.Kinds[kind].Count {
			return false
		}
	}
	return !slices.ContainsFunc(j.Clues, func(clue jigsaw.Choice) bool {
		image, _ := r.face(j, clue.Face)
		return image != clue.Face
	})
}

// relabellings returns a group of at most so many, the identity first. They exchange labels that
// meet themselves and have no sign.
func relabellings(j *jigsaw.Jigsaw, most int) []relabelling {
	identity := make(relabelling, len(j.Mate))
	var plain []jigsaw.Label
	for label := range jigsaw.Label(len(j.Mate)) {
		identity[label] = label
		if label != jigsaw.Unknown && label != j.Rim && j.Mate[label] == label && j.Mirrored(label) == label {
			plain = append(plain, label)
		}
	}
	exchanged := func(r relabelling, a, b jigsaw.Label) relabelling {
		r = slices.Clone(r)
		r[a], r[b] = r[b], r[a]
		return r
	}
	all := []relabelling{identity}
	for i := 1; i < len(plain) && len(plain) <= mostExchangedLabels; i++ {
		// A label joins those before it that it can be exchanged with, and may take the place of any.
		peers := slices.DeleteFunc(slices.Clone(plain[:i]), func(peer jigsaw.Label) bool { return !exchanged(identity, peer, plain[i]).keeps(j) })
		if len(all)*(len(peers)+1) > most {
			break
		}
		for _, r := range all {
			for _, peer := range peers {
				all = append(all, exchanged(r, peer, plain[i]))
			}
		}
	}
	return all
}

// splitRelabelled breaks the symmetries of the board and of the labels together, or reports that the labels have none.
func (g group) splitRelabelled() (_ split, ok bool) {
	j := g[0].Jigsaw
	relabelled := relabellings(j, mostImages/len(g)/len(j.Cells)/len(j.Kinds)/int(j.PoseCount()))
	if len(relabelled) == 1 {
		return split{}, false
	}
	// Joins play no part in breaking a symmetry, so the items are only the cells and the kinds.
	m, choices, number := &matrix.Matrix{Items: j.CellsAndKinds()}, []jigsaw.Choice(nil), map[jigsaw.Choice]int32{}
	given := j.NewLayout()
	for cell := range int32(len(j.Cells)) {
		for c := range j.Candidates(cell, given) {
			number[c], choices = int32(len(choices)), append(choices, c)
			m.Add([]int32{c.Cell, int32(len(j.Cells)) + c.Face.Kind()}, nil)
		}
	}
	var moves symmetry.Group
	for _, r := range relabelled {
		for _, turn := range g {
			move := turn.relabelled(r, choices, number)
			if !slices.ContainsFunc(moves, move.Equal) {
				moves = append(moves, move)
			}
		}
	}
	pairs := func(options []int32) (pairs []int32) {
		for _, option := range options {
			pairs = jigsaw.Pairs(pairs, choices[option])
		}
		return pairs
	}
	var roots []search.Subproblem
	branches := symmetry.Break(m, moves, nil)
	for _, branch := range branches {
		branch.Taken, branch.Barred = pairs(branch.Taken), pairs(branch.Barred)
		roots = append(roots, branch.Subproblem)
	}
	return split{roots, func(layout jigsaw.Layout, tag int) iter.Seq[jigsaw.Layout] {
		return func(yield func(jigsaw.Layout) bool) {
			for _, coset := range branches[tag].Cosets {
				image := make(jigsaw.Layout, len(layout))
				for cell, face := range layout {
					c := choices[moves[coset].Options[number[jigsaw.Choice{Cell: int32(cell), Face: face}]]]
					image[c.Cell] = c.Face
				}
				if !yield(image) {
					return
				}
			}
		}
	}}, true
}

// relabelled returns what the move and a relabelling do to the cells and kinds, and to some numbered choices.
func (m move) relabelled(r relabelling, choices []jigsaw.Choice, number map[jigsaw.Choice]int32) (both symmetry.Move) {
	for cell := range int32(len(m.Cells)) {
		both.Items = append(both.Items, m.cell(cell))
	}
	for kind := range int32(len(m.Kinds)) {
		image, _ := r.face(m.Jigsaw, jigsaw.FaceOf(m.kind(kind), 0))
		both.Items = append(both.Items, int32(len(m.Cells))+image.Kind())
	}
	for _, c := range choices {
		c = m.choice(c)
		c.Face, _ = r.face(m.Jigsaw, c.Face)
		both.Options = append(both.Options, number[c])
	}
	return both
}
