package trace

import (
	"image"
	imagecolor "image/color"
	"image/draw"
	"math"

	"github.com/inlay/inlay/internal/search"
)

// A color is luma and two chromas, as in JPEG but with grey at zero chroma. So shade only scales it.
type color struct{ y, cb, cr float32 }

func (c color) plus(d color) color    { return color{c.y + d.y, c.cb + d.cb, c.cr + d.cr} }
func (c color) minus(d color) color   { return color{c.y - d.y, c.cb - d.cb, c.cr - d.cr} }
func (c color) times(k float32) color { return color{c.y * k, c.cb * k, c.cr * k} }
func (c color) dot(d color) float32   { return c.y*d.y + c.cb*d.cb + c.cr*d.cr }
func (c color) length() float32       { return sqrt(c.dot(c)) }

func (c color) rgb() [3]float32 {
	level := func(v float32) float32 { return min(max(v, 0), 255) }
	return [3]float32{level(c.y + 1.402*c.cr), level(c.y - 0.344136*c.cb - 0.714136*c.cr), level(c.y + 1.772*c.cb)}
}

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

// A plane is one channel of a picture, perhaps with fewer pixels.
type plane struct {
	pix                   []uint8
	stride, width, height int
	scaleX, scaleY        float64 // its pixels to one of the picture's
}

// at interpolates between the four nearest pixels.
func (p *plane) at(z complex128) float32 {
	x, y := real(z)*p.scaleX-0.5, imag(z)*p.scaleY-0.5
	left, top := min(max(int(x), 0), p.width-1), min(max(int(y), 0), p.height-1)
	right, bottom := min(left+1, p.width-1), min(top+1, p.height-1)
	fx, fy := float32(x-float64(left)), float32(y-float64(top))
	if x < 0 || y < 0 {
		fx, fy = max(fx, 0), max(fy, 0)
	}
	a, b := float32(p.pix[top*p.stride+left]), float32(p.pix[top*p.stride+right])
	c, d := float32(p.pix[bottom*p.stride+left]), float32(p.pix[bottom*p.stride+right])
	upper, lower := a+fx*(b-a), c+fx*(d-c)
	return upper + fy*(lower-upper)
}

// means writes the mean of each square of factor x factor of the picture's pixels, along one row of squares.
func (p *plane) means(row, factor int, to []float32) {
	span := func(i int, scale float64, limit int) (from, to int) {
		from = int(float64(i*factor) * scale)
		return from, min(max(int(float64((i+1)*factor)*scale+0.5), from+1), limit)
	}
	top, bottom := span(row, p.scaleY, p.height)
	columns := make([]int32, p.width)
	for y := top; y < bottom; y++ {
		for x, v := range p.pix[y*p.stride:][:len(columns)] {
			columns[x] += int32(v)
		}
	}
	for i := range to {
		left, right := span(i, p.scaleX, p.width)
		var sum int32
		for _, v := range columns[left:right] {
			sum += v
		}
		to[i] = float32(sum) / float32((right-left)*(bottom-top))
	}
}

// A picture is a photograph at its full size.
type picture struct{ y, cb, cr plane }

// newPicture shares the pixels of a JPEG, and converts any others.
func newPicture(run search.Run, m image.Image) *picture {
	source, isYCbCr := m.(*image.YCbCr)
	if !isYCbCr || source.Rect.Min != (image.Point{}) {
		source = toYCbCr(run, m)
	}
	step := map[image.YCbCrSubsampleRatio]image.Point{
		image.YCbCrSubsampleRatio444: {1, 1}, image.YCbCrSubsampleRatio422: {2, 1}, image.YCbCrSubsampleRatio420: {2, 2},
		image.YCbCrSubsampleRatio440: {1, 2}, image.YCbCrSubsampleRatio411: {4, 1}, image.YCbCrSubsampleRatio410: {4, 2},
	}[source.SubsampleRatio]
	size := source.Rect.Max
	chroma := func(pix []uint8) plane {
		return plane{pix, source.CStride, (size.X + step.X - 1) / step.X, (size.Y + step.Y - 1) / step.Y, 1 / float64(step.X), 1 / float64(step.Y)}
	}
	return &picture{plane{source.Y, source.YStride, size.X, size.Y, 1, 1}, chroma(source.Cb), chroma(source.Cr)}
}

func toYCbCr(run search.Run, m image.Image) *image.YCbCr {
	const strip = 16 // rows at a time
	size := m.Bounds().Size()
	out := image.NewYCbCr(image.Rectangle{Max: size}, image.YCbCrSubsampleRatio444)
	run.Each((size.Y+strip-1)/strip, func(job int) {
		rows := image.NewRGBA(image.Rect(0, job*strip, size.X, min((job+1)*strip, size.Y)))
		draw.Draw(rows, rows.Rect, m, m.Bounds().Min.Add(rows.Rect.Min), draw.Src)
		for i, pix := job*strip*size.X, rows.Pix; len(pix) >= 4; i, pix = i+1, pix[4:] {
			out.Y[i], out.Cb[i], out.Cr[i] = imagecolor.RGBToYCbCr(pix[0], pix[1], pix[2])
		}
	})
	return out
}

func (p *picture) at(z complex128) color {
	return color{p.y.at(z), p.cb.at(z) - 128, p.cr.at(z) - 128}
}

// A reduced picture has a pixel for each square of the full one.
type reduced struct {
	colors                []color
	width, height, factor int
}

// reducedPixels is about the most that a reduced picture has. It leaves the neck of a tab a few pixels wide
// with 500 pieces in view, and averages away noise and weave.
const reducedPixels = 1_500_000

func (p *picture) reduce(run search.Run) *reduced {
	factor := int(math.Ceil(math.Sqrt(float64(p.y.width*p.y.height) / reducedPixels)))
	r := &reduced{width: (p.y.width + factor - 1) / factor, height: (p.y.height + factor - 1) / factor, factor: factor}
	r.colors = make([]color, r.width*r.height)
	const strip = 32 // rows at a time
	run.Each((r.height+strip-1)/strip, func(job int) {
		y, cb, cr := make([]float32, r.width), make([]float32, r.width), make([]float32, r.width)
		for row := job * strip; row < min((job+1)*strip, r.height); row++ {
			p.y.means(row, factor, y)
			p.cb.means(row, factor, cb)
			p.cr.means(row, factor, cr)
			for x := range y {
				r.colors[row*r.width+x] = color{y[x], cb[x] - 128, cr[x] - 128}
			}
		}
	})
	return r
}

func (r *reduced) bounds() image.Rectangle { return image.Rect(0, 0, r.width, r.height) }

func (r *reduced) at(p image.Point) color { return r.colors[p.Y*r.width+p.X] }
