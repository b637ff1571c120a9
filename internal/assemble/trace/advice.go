package trace

import (
	"image"
	"slices"
)

// A Fault is something that spoils a part of a picture.
type Fault int

// A piece with a faint edge, too few pixels or blur is still used, if it has four corners.
const (
	Touching Fault = iota + 1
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

// fault says what is wrong with the edge of a blob that has so many times the typical area, or 0 if nothing is.
func (e edge) fault(isPiece bool, areas float64) Fault {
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
	case e.unseen > faintUnseen || e.isNotched():
		return FaintEdge
	case !isPiece:
		return NoPiece
	}
	return 0
}

// isNotched finds an inward kink, which no die cuts: there the outline has strayed into print of the ground's colour.
func (e edge) isNotched() bool {
	const arm, sharpest = 0.025, 1.4 // a share of the size; radians
	steps := max(int(arm*e.size*float64(len(e.outline))/e.outline.length()), 2)
	for i, z := range e.outline {
		if turn(z-e.outline.at(i-steps), e.outline.at(i+steps)-z) < -sharpest {
			return true
		}
	}
	return false
}

// gather leaves the advice that helps. It says once what is wrong with most of the pieces, and says nothing
// of patches in a piece's print or of vague shapes away from the pieces, such as the floor's.
func gather(findings []finding) (advice []Advice) {
	var boxes []image.Rectangle
	var spread image.Rectangle
	for _, f := range findings {
		if f.piece != nil {
			boxes, spread = append(boxes, f.Spot), spread.Union(f.Spot)
		}
	}
	for _, f := range findings {
		isPrint := slices.ContainsFunc(boxes, f.Spot.In)
		middle := f.Spot.Min.Add(f.Spot.Max).Div(2)
		isFloor := f.Fault == FaintEdge && len(boxes) >= enoughPieces && !middle.In(spread.Inset(-boxes[0].Dx()))
		if f.Fault != 0 && (f.piece != nil || !isPrint && !isFloor) {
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
