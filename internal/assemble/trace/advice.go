package trace

import (
	"image"
	"math"
	"slices"
)

// A Fault is something that spoils a part of a picture.
type Fault int

// A piece with a faint edge, too few pixels or blur is still used, if it has four corners.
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

// isRagged finds a side that no die cuts: it has an inward kink, or turns to and fro more than one tab does.
// The outline has strayed into print of the ground's colour, or runs round two pieces.
func (p *Piece) isRagged() bool {
	const points = 32
	const sharpest, mostTurning = 1.5, 12.5 // radians; a side with a tab turns 9 or 10 in all
	for _, side := range p.Sides {
		line, turning := path(side.Points).spaced(points), 0.0
		for i := 2; i < points-2; i++ {
			angle := turn(line[i]-line[i-1], line[i+1]-line[i])
			if turning += math.Abs(angle); angle < -sharpest || turning > mostTurning {
				return true
			}
		}
	}
	return false
}

// gather leaves the advice that helps. It says once what is wrong with most of the pieces, and says nothing
// of patches in a piece's print or of vague shapes away from the pieces, such as the floor's.
func gather(findings []finding) (advice []Advice) {
	const manyPieces = 24 // with so many clear, the ground suits the puzzle
	var boxes []image.Rectangle
	for _, f := range findings {
		if f.piece != nil {
			boxes = append(boxes, f.Spot)
		}
	}
	for _, f := range findings {
		if f.Fault == noFault {
			continue
		}
		middle := f.Spot.Min.Add(f.Spot.Max).Div(2)
		isNear := func(box image.Rectangle) bool { return middle.In(box.Inset(-3 * box.Dx() / 2)) }
		isFloor := f.Fault == FaintEdge && len(boxes) >= manyPieces && !slices.ContainsFunc(boxes, isNear)
		isPrint := f.Fault != Touching && slices.ContainsFunc(boxes, f.Spot.In)
		if f.piece != nil || !isFloor && !isPrint {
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
