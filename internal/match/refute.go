package match

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// refute looks for a proof that there is no perfect layout which a person can check without a search.
func refute(run search.Run, j *jigsaw.Jigsaw) *puzzle.Answer {
	run = run.Begin(search.Proofs)
	defer run.End()
	if why := firstProof(j); why != nil {
		run.Answered()
		return adviseBestFit(why)
	}
	return nil
}

func adviseBestFit(why *puzzle.Answer) *puzzle.Answer {
	why.Reason += "; look for the closest fit"
	why.Remedy = words.Set("goal", string(puzzle.Best))
	return why
}

func firstProof(j *jigsaw.Jigsaw) *puzzle.Answer {
	if j.TileCount < len(j.Cells) {
		verb := "are"
		if j.TileCount == 1 {
			verb = "is"
		}
		return words.Impossible(puzzle.Evidence{Kind: puzzle.TooFewTiles}, "the board has %s, but there %s only %s",
			words.Count(len(j.Cells), "cell"), verb, words.Count(j.TileCount, "tile"))
	}
	if why := byClues(j); why != nil {
		return why
	}
	// One mistyped side can spoil both the rim and the labels, and the two together point at it.
	rim, labels := byRim(j), byLabels(j)
	switch {
	case rim == nil:
		return labels
	case labels == nil:
		return rim
	}
	rim.Evidence.Labels = labels.Evidence.Labels
	rim.Reason += ", and " + labels.Reason
	return rim
}

func exhausted() *puzzle.Answer {
	return adviseBestFit(words.Impossible(puzzle.Evidence{Kind: puzzle.Exhausted}, "the search was exhausted: every way to lay the tiles was tried, and none fits"))
}

func byClues(j *jigsaw.Jigsaw) *puzzle.Answer {
	clueAt := map[int32]int{}
	for i, clue := range j.Clues {
		clueAt[clue.Cell] = i
	}
	name := func(i int) string { return jigsaw.Name(int32(j.Puzzle.Clues[i].Tile - 1)) }
	for i, clue := range j.Clues {
		at := j.Cells[clue.Cell]
		evidence := puzzle.Evidence{Kind: puzzle.ClashingClues, Cells: []puzzle.Cell{at}, Pieces: []string{name(i)}}
		for side, label := range j.Shows(clue.Face) {
			next, opposite := j.Around(clue.Cell)[side], j.Opposite(clue.Cell, side)
			const lies = "the clue puts tile %s at %v with %q on its %v side, which %s"
			switch other, given := clueAt[next]; {
			case next == jigsaw.Outside && !j.FitsRim(label):
				return words.Impossible(evidence, lies, name(i), at, j.Names[label], j.SideName(clue.Cell, side), "may not face the outside")
			case next != jigsaw.Outside && j.Mate[label] == jigsaw.Nothing:
				return words.Impossible(evidence, lies, name(i), at, j.Names[label], j.SideName(clue.Cell, side), "may only face the outside")
			case given && !j.Fits(label, j.Label(j.Clues[other].Face, opposite)):
				evidence.Cells, evidence.Pieces = append(evidence.Cells, j.Cells[next]), append(evidence.Pieces, name(other))
				return words.Impossible(evidence, "the clues for tiles %s and %s clash: %q at %v does not fit %q at %v", name(i), name(other),
					j.Names[label], at, j.Names[j.Label(j.Clues[other].Face, opposite)], j.Cells[next])
			}
		}
	}
	return nil
}

// A station is the cells whose outward sides are the same but for a turn: the corners, say.
type station struct {
	outward uint32 // a bit for each side
	sample  int32
	cells   int
	// suited tiles can lie here, and confined ones nowhere else.
	suited, confined int
}

func (s station) name(j *jigsaw.Jigsaw) string {
	if j.PoseCount() == 1 && s.outward != 0 {
		var sides []puzzle.Side
		for side := range j.Degree {
			if s.outward>>side&1 == 1 {
				sides = append(sides, j.SideName(s.sample, side))
			}
		}
		return words.List(sides, "and") + " rim"
	}
	switch outward := bits.OnesCount32(s.outward); {
	case outward == 0:
		return "inner"
	case outward == j.Degree:
		return "island"
	case j.Degree > 4: // the rim of hexagons is all corners
		return fmt.Sprintf("%d-sided rim", outward)
	case s.outward == 0b0101 && j.Degree == 4:
		return "corridor"
	default:
		return [...]string{1: "rim", 2: "corner", 3: "dead-end"}[outward]
	}
}

func (s station) suits(j *jigsaw.Jigsaw, kind int32) bool {
	for face := range j.Faces(kind) {
		if j.Suits(s.sample, face) {
			return true
		}
	}
	return false
}

// leastTurn returns the least that a set of sides, a bit for each, becomes by the turns that tiles may take.
func leastTurn(j *jigsaw.Jigsaw, sides uint32) uint32 {
	least, all := sides, uint32(1)<<j.Degree-1
	for turns := min(int(j.PoseCount()), j.Degree); turns > 1 && sides != 0; turns-- {
		sides = (sides<<1 | sides>>(j.Degree-1)) & all
		least = min(least, sides)
	}
	return least
}

func stations(j *jigsaw.Jigsaw) []station {
	var all []station
	for cell := range int32(len(j.Cells)) {
		outward := uint32(0)
		for side, next := range j.Around(cell) {
			if next == jigsaw.Outside {
				outward |= 1 << side
			}
		}
		outward = leastTurn(j, outward)
		i := slices.IndexFunc(all, func(s station) bool { return s.outward == outward })
		if i < 0 {
			i, all = len(all), append(all, station{outward: outward, sample: cell})
		}
		all[i].cells++
	}
	return all
}

// countSuited counts the tiles of each station, and returns the names of those that suit none.
func countSuited(j *jigsaw.Jigsaw, all []station) (homeless []string) {
	for tile := range j.TileCount {
		homes, home, kind := 0, 0, j.KindOf(tile)
		// Most tiles of a huge jigsaw have no side that could face outward, and so suit just the inner cells.
		inner := j.Rim != jigsaw.Unknown && !slices.ContainsFunc(j.Written(kind), j.MayFaceOut)
		for i := range all {
			if inner && all[i].outward == 0 || !inner && all[i].suits(j, kind) {
				all[i].suited++
				homes, home = homes+1, i
			}
		}
		if homes == 1 {
			all[home].confined++
		} else if homes == 0 {
			homeless = append(homeless, jigsaw.Name(int32(tile)))
		}
	}
	return homeless
}

// byRim compares the corner, rim and inner cells with the tiles that can lie on them.
func byRim(j *jigsaw.Jigsaw) *puzzle.Answer {
	all := stations(j)
	homeless := countSuited(j, all)
	spare := j.TileCount - len(j.Cells)
	var faults []string
	for _, s := range all {
		cells := words.Count(s.cells, s.name(j)+" cell")
		if s.suited < s.cells {
			faults = append(faults, fmt.Sprintf("%s for %s", words.Count(s.suited, s.name(j)+" tile"), cells))
		} else if s.confined > s.cells+spare {
			faults = append(faults, fmt.Sprintf("%s for %s", words.Count(s.confined, s.name(j)+" tile"), cells))
		}
	}
	if len(homeless) <= spare {
		homeless = nil
	} else {
		faults = append(faults, "no cell at all for tile "+words.List(homeless, "or"))
	}
	if faults == nil {
		return nil
	}
	return words.Impossible(puzzle.Evidence{Kind: puzzle.WrongRim, Pieces: homeless}, "the border does not work out, with %s", words.List(faults, "and"))
}

// byLabels finds more sides without a partner than the outside, unreadable sides and spare tiles
// can account for.
func byLabels(j *jigsaw.Jigsaw) *puzzle.Answer {
	sides, outward := fullPool(j), outwardCount(j)
	slack := sides.counts[jigsaw.Unknown] + j.Degree*(j.TileCount-len(j.Cells))
	if j.Rim == jigsaw.Unknown {
		slack += outward
	} else {
		onRim := min(outward, sides.count(j.Rim))
		sides.add(j.Rim, -onRim)
		slack -= outward - onRim
	}

	var names, faults []string
	unpaired := 0
	for label := range jigsaw.Label(len(j.Names)) {
		if sides.surplus(label) == 0 || sides.filed(label) != label {
			continue
		}
		fault := fmt.Sprintf("%q is on %s", j.Names[label], words.Count(sides.counts[label], "side"))
		if j.Flipped(label) != label {
			fault += " with either sign"
		} else if mate := j.Mate[label]; mate != label {
			fault += fmt.Sprintf(" but %q on %d", j.Names[mate], sides.counts[mate])
		}
		if label == sides.filed(j.Rim) {
			fault += " besides the border's"
		}
		unpaired += sides.surplus(label)
		names, faults = append(names, j.Names[label]), append(faults, fault)
	}
	if unpaired <= max(slack, 0) {
		return nil
	}
	reason := "the labels cannot pair up: " + words.List(faults, "and")
	if j.Rim == jigsaw.Unknown || slack > 0 {
		reason = fmt.Sprintf("%s, which leaves %d over where only %d can go without a partner", reason, unpaired, slack)
	}
	return words.Impossible(puzzle.Evidence{Kind: puzzle.OddLabels, Labels: names}, "%s", reason)
}
