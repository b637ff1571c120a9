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
		Touching:  "pieces touch here, and are left out; move them apart",
		CutOff:    "a piece is cut off by the picture's edge; take another that shows all of it",
		FaintEdge: "the ground is too like the pieces here; use a cloth of a colour that the puzzle lacks",
		TooSmall:  "the pieces have too few pixels; move closer, so that each is 100 pixels wide or more",
		Blurred:   "the picture is blurred here; use more light, hold still and focus on the pieces",
		NoPiece:   "this is not a piece with four corners, and is left out; clear away all but the pieces",
		Empty:     "no piece can be seen; spread them apart on a plain cloth of a colour that the puzzle lacks",
	}[a.Fault]
}

const (
	leastSize  = 40    // pixels across a piece; with fewer, sides cannot be told apart
	mostBlur   = 0.045 // the width of the edge, as a share of the piece's size
	mostUnseen = 0.08  // the share of an outline that may lack contrast
)

// fault says what is wrong with an edge, or 0 if nothing is.
func (e edge) fault(isPiece bool) Fault {
	area, _ := e.outline.measure()
	size := math.Sqrt(math.Abs(area))
	switch {
	case e.unseen > mostUnseen:
		return FaintEdge
	case isPiece && size < leastSize:
		return TooSmall
	case !isPiece:
		return NoPiece
	case e.blur > max(mostBlur*size, 2*sharpBlur):
		return Blurred
	}
	return 0
}

// gather says once what is wrong with most of the pieces, and drops what is said of a patch of some piece's print.
func gather(advice []Advice, pieces []Piece) []Advice {
	advice = slices.DeleteFunc(advice, func(a Advice) bool {
		return a.Fault == NoPiece && slices.ContainsFunc(pieces, func(p Piece) bool { return a.Spot.In(path(p.Outline()).box()) })
	})
	for _, fault := range []Fault{FaintEdge, TooSmall, Blurred} {
		all, count := Advice{Fault: fault}, 0
		for _, a := range advice {
			if a.Fault == fault {
				all.Spot, count = all.Spot.Union(a.Spot), count+1
			}
		}
		if count > len(pieces)/2 || count > 0 && fault == TooSmall {
			advice = append(slices.DeleteFunc(advice, func(a Advice) bool { return a.Fault == fault }), all)
		}
	}
	return advice
}
