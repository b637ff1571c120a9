package assembletest

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"math/cmplx"
	"math/rand/v2"

	"golang.org/x/image/vector"
)

// slotWidth is the room that a piece has on the table, in sides: enough at any angle.
const slotWidth = 2.1

// A Jigsaw describes a puzzle of real pieces, and how they are photographed.
type Jigsaw struct {
	Seed          uint64
	Columns, Rows int
	White         bool // the pieces have no print
	Lost, Strays  int

	Side         float64    // of a piece, in pixels; by default 80
	Across, Down int        // the pieces in one photograph; by default Columns and Rows
	Overlap      int        // the columns of pieces that a photograph shares with the next
	Ground       color.RGBA // by default nearly black

	Shadow float64 // the share of light that a shadow takes, such as 0.3
	Light  float64 // how much brighter one edge of a photograph is than its middle, such as 0.2
	Zoom   float64 // by how much the scale of a photograph may differ from Side, such as 0.05
	Tilt   float64 // how much nearer one edge of a photograph is than its middle, such as 0.02
	Noise  float64 // the sensor's, in levels of 255, such as 3

	// In the first photograph:
	Touching bool // the second piece of the left column is pushed against the first
	CutOff   bool // the first piece of the right column lies across the edge
}

// A loosePiece lies on the table, where a piece is 1 wide.
type loosePiece struct {
	cutPiece
	spot, spin complex128
}

func (p loosePiece) onTable(z complex128) complex128 { return p.spot + (z-p.center())*p.spin }

// Photograph spreads the pieces on a table, column by column, and takes pictures of them.
func (j Jigsaw) Photograph() (photographs []*image.RGBA, truth Truth) {
	j.Side, j.Across, j.Down = cmp.Or(j.Side, 80), cmp.Or(j.Across, j.Columns), cmp.Or(j.Down, j.Rows)
	j.Ground = cmp.Or(j.Ground, color.RGBA{24, 26, 30, 0xff})
	rng := rand.New(rand.NewPCG(j.Seed, 3))
	pieces := j.spread(rng)
	picture := Picture(j.Seed, int(float64(j.Columns)*printPixels)+2, int(float64(j.Rows)*printPixels)+2)
	for column := 0; ; column += j.Across - j.Overlap {
		c := j.newCamera(column, rng)
		photograph, end := c.ground(), min((column+j.Across)*j.Down, len(pieces))
		for slot, piece := range pieces[column*j.Down : end] {
			if j.CutOff && column == 0 && slot == (j.Across-1)*j.Down {
				piece.spot += slotWidth/2 + margin
			}
			seen := c.shoot(photograph, piece, picture)
			seen.Image = len(photographs)
			truth = append(truth, seen)
		}
		c.expose(photograph, rng)
		if photographs = append(photographs, photograph); end == len(pieces) {
			return photographs, truth
		}
	}
}

func (j Jigsaw) spread(rng *rand.Rand) []loosePiece {
	shuffled := func(pieces []cutPiece) []cutPiece {
		rng.Shuffle(len(pieces), func(a, b int) { pieces[a], pieces[b] = pieces[b], pieces[a] })
		return pieces
	}
	cut := shuffled(cutPuzzle(j.Columns, j.Rows, rng))[j.Lost:]
	for _, piece := range shuffled(cutPuzzle(j.Columns, j.Rows, rng))[:j.Strays] {
		piece.stray = true
		cut = append(cut, piece)
	}
	var pieces []loosePiece
	for slot, piece := range shuffled(cut) {
		spot := slotWidth*complex(float64(slot/j.Down), float64(slot%j.Down)) + complex(0.04*jitter(rng), 0.04*jitter(rng))
		pieces = append(pieces, loosePiece{piece, spot, cmplx.Rect(1, math.Pi*jitter(rng))})
	}
	if j.Touching {
		for !pieces[1].touches(pieces[0]) {
			pieces[1].spot -= 0.01i
		}
	}
	return pieces
}

func (p loosePiece) touches(other loosePiece) bool {
	const near = 0.015
	for _, z := range p.outline {
		z = p.onTable(z)
		for i, from := range other.outline {
			from, to := other.onTable(from), other.onTable(other.outline[(i+1)%len(other.outline)])
			along := min(max(real((z-from)/(to-from)), 0), 1)
			if cmplx.Abs(from+complex(along, 0)*(to-from)-z) < near {
				return true
			}
		}
	}
	return false
}

const (
	margin      = 0.5 // round the slots of a photograph, in sides
	printPixels = 40  // of the picture, along a side
)

// A camera maps the table to the pixels of one photograph.
type camera struct {
	Jigsaw
	aim, middle complex128 // one point, on the table and in the photograph
	scale       complex128
	tilt, light complex128 // their gradients, by the pixel
}

func (j Jigsaw) newCamera(column int, rng *rand.Rand) camera {
	half := func(slots int) float64 { return math.Round((float64(slots)*slotWidth/2 + margin) * j.Side) }
	middle := complex(half(j.Across), half(j.Down))
	gradient := func(strength float64) complex128 {
		return cmplx.Rect(strength/max(real(middle), imag(middle)), math.Pi*jitter(rng))
	}
	return camera{
		Jigsaw: j, middle: middle,
		aim:   slotWidth * complex(float64(column)+float64(j.Across-1)/2, float64(j.Down-1)/2),
		scale: complex(j.Side*(1+j.Zoom*jitter(rng)), 0),
		tilt:  gradient(j.Tilt), light: gradient(j.Light),
	}
}

func dot(a, b complex128) float64 { return real(a)*real(b) + imag(a)*imag(b) }

func (c camera) pixel(z complex128) complex128 {
	z = (z - c.aim) * c.scale
	return c.middle + z*complex(1/(1+dot(c.tilt, z)), 0)
}

func (c camera) point(pixel complex128) complex128 {
	z := pixel - c.middle
	return c.aim + z*complex(1/(real(c.scale)*(1-dot(c.tilt, z))), 0)
}

func (c camera) ground() *image.RGBA {
	photograph := image.NewRGBA(image.Rect(0, 0, 2*int(real(c.middle)), 2*int(imag(c.middle))))
	for i := 0; i < len(photograph.Pix); i += 4 {
		copy(photograph.Pix[i:], []uint8{c.Ground.R, c.Ground.G, c.Ground.B, 0xff})
	}
	return photograph
}

// shoot draws a piece with its shadow, and returns how it is seen.
func (c camera) shoot(photograph *image.RGBA, piece loosePiece, picture *image.NRGBA) Piece {
	seen := Piece{Center: c.pixel(piece.spot), Reach: c.Side / 2, Home: piece.home, Stray: piece.stray, Angle: -cmplx.Phase(piece.spin)}
	for i, z := range piece.corners {
		seen.Corners[i] = c.pixel(piece.onTable(z))
	}
	for _, z := range piece.outline {
		seen.Outline = append(seen.Outline, c.pixel(piece.onTable(z)))
	}
	if c.Shadow > 0 {
		c.fill(photograph, seen, c.scale*(0.025+0.03i), c.Shadow, func(complex128) (black [3]float64) { return black })
	}
	c.fill(photograph, seen, 0, 1, func(pixel complex128) [3]float64 {
		if c.White {
			return [3]float64{236, 234, 228}
		}
		return sample(picture, printPixels*(piece.center()+(c.point(pixel)-piece.spot)*cmplx.Conj(piece.spin)))
	})
	return seen
}

// fill paints a piece's outline, shifted, with soft edges.
func (c camera) fill(photograph *image.RGBA, piece Piece, shift complex128, opacity float64, paint func(pixel complex128) [3]float64) {
	reach := int(slotWidth * 0.6 * c.Side)
	corner := image.Pt(int(real(piece.Center))-reach, int(imag(piece.Center))-reach)
	shape := vector.NewRasterizer(2*reach, 2*reach)
	pen := shape.MoveTo
	for _, z := range piece.Outline {
		pen(float32(real(z+shift))-float32(corner.X), float32(imag(z+shift))-float32(corner.Y))
		pen = shape.LineTo
	}
	shape.ClosePath()
	cover := image.NewAlpha(shape.Bounds())
	shape.Draw(cover, cover.Rect, image.Opaque, image.Point{})
	for i, alpha := range cover.Pix {
		at := corner.Add(image.Pt(i%cover.Stride, i/cover.Stride))
		if alpha == 0 || !at.In(photograph.Rect) {
			continue
		}
		share, pixel := opacity*float64(alpha)/0xff, photograph.Pix[photograph.PixOffset(at.X, at.Y):]
		for channel, ink := range paint(complex(float64(at.X)+0.5, float64(at.Y)+0.5)) {
			pixel[channel] = level(share*ink + (1-share)*float64(pixel[channel]))
		}
	}
}

// sample blends the four pixels round a point.
func sample(picture *image.NRGBA, z complex128) (rgb [3]float64) {
	x, u := math.Modf(min(max(real(z), 0), float64(picture.Rect.Dx()-2)))
	y, v := math.Modf(min(max(imag(z), 0), float64(picture.Rect.Dy()-2)))
	above := picture.Pix[picture.PixOffset(int(x), int(y)):]
	below := above[picture.Stride:]
	for c := range rgb {
		rgb[c] = (1-v)*((1-u)*float64(above[c])+u*float64(above[4+c])) + v*((1-u)*float64(below[c])+u*float64(below[4+c]))
	}
	return rgb
}

// expose adds the uneven light and the noise.
func (c camera) expose(photograph *image.RGBA, rng *rand.Rand) {
	if c.Light == 0 && c.Noise == 0 {
		return
	}
	width := photograph.Rect.Dx()
	for i := range len(photograph.Pix) / 4 {
		gain, noise := 1+dot(c.light, complex(float64(i%width), float64(i/width))-c.middle), c.Noise*rng.NormFloat64()
		for channel := 4 * i; channel < 4*i+3; channel++ {
			photograph.Pix[channel] = level(gain*float64(photograph.Pix[channel]) + noise)
		}
	}
}
