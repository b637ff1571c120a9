package trace

import (
	"image"
	"math"
	"slices"
)

// A Fault is something that spoils a part of a picture.
type Fault int

// A piece with a faint edge, too few pixels or blur is still used, if it has four corners.
// Users store these numbers in traced copies, so a new fault goes last.
const (
	noFault Fault = iota
	Touching
	CutOff
	FaintEdge
	TooSmall
	Blurred
	NoPiece
	Empty
)

// Advice names a fault, and where in the picture it is.
type Advice struct {
	Fault Fault
	Spot  image.Rectangle
}

// String says what is wrong, and what to do about it.
func (a Advice) String() string {
	return [...]string{
		Touching:  "pieces touch here; move them apart",
		CutOff:    "a piece is cut off by the picture's edge; take another that shows all of it",
		FaintEdge: "the ground is too like the pieces here; use a cloth of a colour that the puzzle lacks",
		TooSmall:  "the pieces have too few pixels; move closer, so that each is 100 pixels wide or more",
		Blurred:   "the picture is blurred here; use more light, hold still and focus on the pieces",
		NoPiece:   "this is not a piece with four corners, and is left out; clear away all but the pieces",
		Empty:     "no piece can be seen; spread them apart on a plain cloth of a colour that the puzzle lacks",
	}[a.Fault]
}

const (
	leastSize   = 40    // pixels across a piece; with fewer, sides cannot be told apart
	mostBlur    = 0.045 // the width of the edge, as a share of the piece's size
	faintUnseen = 0.08  // the share of an outline that may lack contrast with no advice
	mostUnseen  = 0.25  // and that a piece can be traced without
	smoothest   = 5     // the outline of pieces that touch is longer, in square roots of their area
)

// diagnose says what is wrong with a blob that has this edge and so many times the typical area.
func (f *finding) diagnose(e edge, areas float64) Fault {
	isPiece := f.piece != nil
	area, _ := e.outline.measure()
	switch {
	case e.unseen > mostUnseen:
		return FaintEdge
	case !isPiece && areas > pairArea && square(e.outline.length()/smoothest) > area:
		return Touching
	case e.size < leastSize && areas > leastArea:
		return TooSmall
	case e.blur > max(mostBlur*e.size, 2*sharpBlur) && areas > leastArea:
		return Blurred
	case e.unseen > faintUnseen || isPiece && f.flaw >= ragged:
		return FaintEdge
	case !isPiece:
		return NoPiece
	}
	return noFault
}

// isRagged finds sides that no die cuts: with an inward kink, or turning to and fro too much. The outline has
// strayed into print of the ground's colour, or runs round two pieces.
func (p *Piece) isRagged() bool {
	const step = 0.06                           // of the piece's size
	const sharpest = 1.8                        // radians between two steps
	const flat, oneTab, twoTabs = 2, 12.5, 17.5 // the most that such a side turns in all
	var turning [4]float64
	for i, side := range p.Sides {
		line := path(side.Points)
		line = line.spaced(int(line.length()/(step*math.Sqrt(p.Area))) + 2)
		for k := 2; k < len(line)-2; k++ {
			angle := turn(line[k]-line[k-1], line[k+1]-line[k])
			if angle < -sharpest {
				return true
			}
			turning[i] += math.Abs(angle)
		}
	}
	// The odd piece has one side with two tabs. Two joined pieces have a second, or at the border a flat one opposite.
	sorted := slices.Sorted(slices.Values(turning[:]))
	opposite := turning[(slices.Index(turning[:], sorted[3])+2)%4]
	return sorted[3] > twoTabs || sorted[2] > oneTab || sorted[3] > oneTab && opposite < flat
}

// gather leaves the advice that helps, and says once what is wrong with most of the pieces.
func gather(findings []finding) (advice []Advice) {
	var boxes []image.Rectangle
	for _, f := range findings {
		if f.piece != nil {
			boxes = append(boxes, f.Spot)
		}
	}
	for _, f := range findings {
		if f.Fault != noFault && (f.piece != nil || f.Fault == Touching || !f.isHarmless(boxes)) {
			advice = append(advice, f.Advice)
		}
	}
	for _, fault := range []Fault{FaintEdge, TooSmall, Blurred} {
		all, count := Advice{Fault: fault}, 0
		for _, a := range advice {
			if a.Fault == fault {
				all.Spot, count = all.Spot.Union(a.Spot), count+1
			}
		}
		if count > len(boxes)/2 || count > 0 && fault == TooSmall {
			advice = append(slices.DeleteFunc(advice, func(a Advice) bool { return a.Fault == fault }), all)
		}
	}
	return advice
}

// isHarmless tells, from the pieces' boxes, a spot where no piece can be lost: a patch of some piece's print,
// the floor round the cloth, a sliver of the table's edge, or a vague shape far from any piece.
func (a Advice) isHarmless(pieces []image.Rectangle) bool {
	const manyPieces = 24 // with so many found, the ground suits the puzzle
	const sliver = 3      // its length over its width
	size, middle := a.Spot.Size(), a.Spot.Min.Add(a.Spot.Max).Div(2)
	enclosed, isNear := 0, false
	for _, box := range pieces {
		if a.Spot.In(box) {
			return true
		}
		if box.In(a.Spot) {
			enclosed++
		}
		isNear = isNear || middle.In(box.Inset(-3*box.Dx()/2))
	}
	if len(pieces) < manyPieces || a.Fault == CutOff {
		return false
	}
	return enclosed > len(pieces)/2 || max(size.X, size.Y) > sliver*min(size.X, size.Y) || a.Fault == FaintEdge && !isNear
}

// showsNoPieces tells a picture of something else, or of a patterned ground, from one whose pieces share a fault.
func showsNoPieces(findings []finding) bool {
	if len(piecesOf(findings)) >= enoughPieces {
		return false
	}
	counts := map[Fault]int{}
	for _, f := range findings {
		counts[f.Fault]++
	}
	const prevailing = 0.7
	most := max(counts[Touching], counts[CutOff], counts[FaintEdge], counts[TooSmall], counts[Blurred])
	return counts[noFault] == 0 && float64(most) <= prevailing*float64(len(findings))
}
