package layout

import "github.com/inlay/inlay/internal/search"

const (
	votesPerBlocker = 16 // a proposal with so many votes may push one piece aside
	mostBlockers    = 6  // however many its votes
	unblockings     = 2  // the times that this is tried
)

// mergePast merges, and when a few pieces keep two groups apart, cuts them out and goes on. The long
// seam then leads, and so is made before they can return.
func (t *table) mergePast(run search.Run, allows func(*table, *proposal) bool) *table {
	for turn := 0; ; turn++ {
		t.merge(run, rule{size: t.Size, allows: func(p *proposal) bool { return allows(t, p) }})
		if turn == unblockings {
			return t
		}
		blockers := t.blockers(run)
		if len(blockers) == 0 {
			return t
		}
		t = t.split(func(j join) bool { return !blockers[j.a.Piece()] && !blockers[j.b.Piece()] })
	}
}

// blockers returns the pieces that would overlap, if groups went where many joins would put them.
func (t *table) blockers(run search.Run) map[int]bool {
	blockers := map[int]bool{}
	proposals, _ := t.vote(run, nil)
	for _, p := range proposals {
		most, move := min(int(p.votes/votesPerBlocker), mostBlockers), t.moveFor(p.join)
		var pairs [][2]int
		for _, i := range t.groupWith(p.b).pieces {
			if most == 0 || len(pairs) > most {
				break
			}
			if k, overlaps := t.pieceAt[spotOf(t.groupOf[p.a.Piece()], move.of(t.poses[i]).at)]; overlaps {
				pairs = append(pairs, [2]int{i, int(k)})
			}
		}
		if len(pairs) <= most {
			for _, pair := range pairs {
				blockers[pair[0]], blockers[pair[1]] = true, true
			}
		}
	}
	return blockers
}
