package assemble

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"math"
	"math/cmplx"

	"github.com/inlay/inlay/internal/assemble/trace"
	"github.com/inlay/inlay/internal/format"
)

// A traced copy stands in for a photograph, so that the photograph is decoded and traced only once.
// It is a smaller picture, and after that, where no viewer looks, all that was traced, in little-endian:
//
//	picture | tracedPiece... | tracedAdvice... | tracingEnd | CRC-32 of those three | tracingMark | version
//
// Users store such files, so a change to this form needs another version, and this one must still be read.
const tracingMark, tracingVersion = "inlay tracing ", '1'

// Bounds on a traced piece, each far beyond what is ever traced.
const (
	mostAcross  = 2000 // pieces to the picture's longer side
	mostStretch = 20   // of a piece's reach to its width, and of its width to a side
	mostLevel   = 1000 // of a colour
)

var errDamagedCopy = errors.New("this copy of a photograph is damaged")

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
	write(crc32.ChecksumIEEE(out.Bytes()))
	return append(append(out.Bytes(), tracingMark...), tracingVersion)
}

// decodeTracing returns nil for a file that is no traced copy.
func decodeTracing(file []byte) (*trace.Result, error) {
	rest, isTraced := bytes.CutSuffix(file[:max(0, len(file)-1)], []byte(tracingMark))
	if !isTraced {
		return nil, nil
	}
	if file[len(file)-1] != tracingVersion {
		return nil, errors.New("this copy of a photograph is from a later release of Inlay")
	}
	end, body := unseal(rest)
	if body == nil || min(end.Width, end.Height) == 0 || uint64(end.Width)*uint64(end.Height) > format.MaxPixels {
		return nil, errDamagedCopy
	}
	pieces, advice, records := make([]tracedPiece, end.Pieces), make([]tracedAdvice, end.Advice), bytes.NewReader(body)
	_, _ = binary.Read(records, binary.LittleEndian, pieces), binary.Read(records, binary.LittleEndian, advice) // the body is long enough
	photo := &trace.Result{Size: image.Pt(int(end.Width), int(end.Height))}
	for i := range pieces {
		piece := pieces[i].piece()
		if !isPlausible(&piece, photo.Size) {
			return nil, errDamagedCopy
		}
		photo.Pieces = append(photo.Pieces, piece)
	}
	for _, a := range advice {
		if faultKinds[trace.Fault(a.Fault)] == "" {
			return nil, errDamagedCopy
		}
		photo.Advice = append(photo.Advice, trace.Advice{Fault: trace.Fault(a.Fault), Spot: image.Rect(int(a.Left), int(a.Top), int(a.Right), int(a.Bottom))})
	}
	return photo, nil
}

// unseal returns the part of a file that its checksum covers, or nil if that is cut short or altered.
func unseal(file []byte) (end tracingEnd, body []byte) {
	sumAt := len(file) - crc32.Size
	endAt := sumAt - binary.Size(end)
	if endAt < 0 {
		return end, nil
	}
	_, _ = binary.Decode(file[endAt:], binary.LittleEndian, &end)
	start := int64(endAt) - int64(end.Pieces)*int64(binary.Size(tracedPiece{})) - int64(end.Advice)*int64(binary.Size(tracedAdvice{}))
	if start < 0 || crc32.ChecksumIEEE(file[start:sumAt]) != binary.LittleEndian.Uint32(file[sumAt:]) {
		return end, nil
	}
	return end, file[start:sumAt]
}

// isPlausible keeps out what no photograph gives, and later code would not survive.
// What is not a number fails it.
func isPlausible(piece *trace.Piece, size image.Point) bool {
	x, y, width := real(piece.Center), imag(piece.Center), math.Sqrt(piece.Area)
	sound := x >= 0 && x <= float64(size.X) && y >= 0 && y <= float64(size.Y) &&
		width >= float64(max(size.X, size.Y))/mostAcross && piece.Area <= float64(size.X*size.Y)
	for _, side := range piece.Sides {
		sound = sound && cmplx.Abs(side.Points[0]-side.Points[trace.SidePoints-1]) >= width/mostStretch
		for i, point := range side.Points {
			sound = sound && cmplx.Abs(point-piece.Center) <= width*mostStretch
			for _, level := range side.Colors[i] {
				sound = sound && math.Abs(float64(level)) <= mostLevel
			}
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
