package assemble

import (
	"bytes"
	"encoding/binary"
	"image"
	"math/cmplx"

	"github.com/inlay/inlay/internal/assemble/trace"
	"github.com/inlay/inlay/internal/base/words"
)

// A traced copy stands in for a photograph, so that the photograph is decoded and traced only once.
// It is a smaller picture, and after that, where no viewer looks, all that was traced:
//
//	picture | tracedPiece... | tracedAdvice... | tracingEnd | tracingMark
//
// The page stores such files, so a change to this form needs another mark.
const tracingMark = "inlay tracing 1"

// maxPixels is as many as an image may have.
const maxPixels = 1 << 26

type tracedPiece struct {
	Points [4][trace.SidePoints]complex128
	Colors [4][trace.SidePoints][3]float32
	Center complex128
	Area   float64
}

type tracedAdvice struct{ Fault, Left, Top, Right, Bottom int32 }

type tracingEnd struct{ Width, Height, Pieces, Advice uint32 }

func encodeTracing(photo trace.Result) []byte {
	var out bytes.Buffer
	write := func(value any) { _ = binary.Write(&out, binary.LittleEndian, value) } // each has a fixed size
	for _, piece := range photo.Pieces {
		traced := tracedPiece{Center: piece.Center, Area: piece.Area}
		for i, side := range piece.Sides {
			copy(traced.Points[i][:], side.Points)
			copy(traced.Colors[i][:], side.Colors)
		}
		write(&traced)
	}
	for _, a := range photo.Advice {
		write(tracedAdvice{int32(a.Fault), int32(a.Spot.Min.X), int32(a.Spot.Min.Y), int32(a.Spot.Max.X), int32(a.Spot.Max.Y)})
	}
	write(tracingEnd{uint32(photo.Size.X), uint32(photo.Size.Y), uint32(len(photo.Pieces)), uint32(len(photo.Advice))})
	return append(out.Bytes(), tracingMark...)
}

// decodeTracing returns nil for a file that is no traced copy.
func decodeTracing(file []byte) (*trace.Result, error) {
	rest, isTraced := bytes.CutSuffix(file, []byte(tracingMark))
	if !isTraced {
		return nil, nil
	}
	damaged := words.Errorf("this copy of a photograph is damaged")
	takeLast := func(into any) bool {
		start := len(rest) - binary.Size(into)
		if start < 0 {
			return false
		}
		_, err := binary.Decode(rest[start:], binary.LittleEndian, into)
		rest = rest[:start]
		return err == nil
	}
	var end tracingEnd
	if !takeLast(&end) || max(end.Pieces, end.Advice) > maxSightings || min(end.Width, end.Height) == 0 ||
		uint64(end.Width)*uint64(end.Height) > maxPixels {
		return nil, damaged
	}
	pieces, advice := make([]tracedPiece, end.Pieces), make([]tracedAdvice, end.Advice)
	if !takeLast(advice) || !takeLast(pieces) {
		return nil, damaged
	}
	photo := &trace.Result{Size: image.Pt(int(end.Width), int(end.Height))}
	for i := range pieces {
		if !pieces[i].liesIn(photo.Size) {
			return nil, damaged
		}
		photo.Pieces = append(photo.Pieces, pieces[i].piece())
	}
	for _, a := range advice {
		if faultKinds[trace.Fault(a.Fault)] == "" {
			return nil, damaged
		}
		photo.Advice = append(photo.Advice, trace.Advice{Fault: trace.Fault(a.Fault), Spot: image.Rect(int(a.Left), int(a.Top), int(a.Right), int(a.Bottom))})
	}
	return photo, nil
}

// liesIn is a loose test, since an outline may stray past the edge. What is not a number fails it.
func (t *tracedPiece) liesIn(size image.Point) bool {
	middle := complexOf(size) / 2
	isNear := func(z complex128) bool { return cmplx.Abs(z-middle) <= 2*cmplx.Abs(middle) }
	sound := isNear(t.Center) && t.Area >= 1 && t.Area <= float64(size.X*size.Y)
	for _, side := range &t.Points {
		sound = sound && side[0] != side[len(side)-1]
		for _, point := range side {
			sound = sound && isNear(point)
		}
	}
	return sound
}

func (t *tracedPiece) piece() trace.Piece {
	piece := trace.Piece{Center: t.Center, Area: t.Area}
	for i := range piece.Sides {
		piece.Sides[i] = trace.Side{Points: t.Points[i][:], Colors: t.Colors[i][:]}
	}
	return piece
}
