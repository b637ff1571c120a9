package assembletest

import (
	"cmp"
	"image"
	"math/rand/v2"
)

// A Sheet describes a picture that is cut into tiles and shuffled.
type Sheet struct {
	Seed          uint64
	Picture       *image.NRGBA // by default the seed's
	Columns, Rows int
	Width, Height int  // of a tile on the sheet; by default 28, and square
	Turned        bool // by any quarter turns if the tiles are square, and else by half turns
	Worn          int  // the pixels of the picture that are missing along each edge of a tile
	Lost          int  // their places, the last on the sheet, are transparent
}

// Cut returns the sheet, which has as many columns and rows as the picture, and its tiles in reading order.
func (s Sheet) Cut() (*image.NRGBA, Truth) {
	width := cmp.Or(s.Width, 28)
	height := cmp.Or(s.Height, width)
	pitch := image.Pt(width+2*s.Worn, height+2*s.Worn)
	picture := s.Picture
	if picture == nil {
		picture = Picture(s.Seed, s.Columns*pitch.X, s.Rows*pitch.Y)
	}
	sheet := image.NewNRGBA(image.Rect(0, 0, s.Columns*width, s.Rows*height))
	rng := rand.New(rand.NewPCG(s.Seed, 2))
	var truth Truth
	for slot, cell := range rng.Perm(s.Columns * s.Rows)[s.Lost:] {
		left, top := slot%s.Columns*width, slot/s.Columns*height
		tile := Piece{
			Center: complex(float64(left)+float64(width)/2, float64(top)+float64(height)/2),
			Reach:  float64(min(width, height)) / 2,
			Home:   image.Pt(cell%s.Columns, cell/s.Columns),
		}
		if s.Turned {
			tile.Turns = rng.IntN(4)
		}
		if width != height {
			tile.Turns &= 2
		}
		for i := range width * height {
			x, y := i%width, i/width
			if tile.Turns&2 != 0 {
				x, y = width-1-x, height-1-y
			}
			if tile.Turns&1 != 0 {
				x, y = height-1-y, x
			}
			sheet.SetNRGBA(left+i%width, top+i/width, picture.NRGBAAt(tile.Home.X*pitch.X+s.Worn+x, tile.Home.Y*pitch.Y+s.Worn+y))
		}
		truth = append(truth, tile)
	}
	return sheet, truth
}
