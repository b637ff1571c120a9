package assemble

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"github.com/inlay/inlay/internal/assemble/tiles"
	"github.com/inlay/inlay/internal/assemble/trace"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/assembly"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// largestLoneTile is the longest side of an image that is taken for a tile unasked.
const largestLoneTile = 512

// tileSize returns the size that was given, or else that of the images if they are a tile each, or
// else zero. It reads little more than their headers.
func (j *job) tileSize() (image.Point, error) {
	if j.Tile != (image.Point{}) {
		return j.Tile, j.Err()
	}
	counts, commonest, example := map[image.Point]int{}, image.Point{}, 0
	small, large := 0, 0
	for i, source := range j.sources {
		if j.Err() != nil {
			return image.Point{}, j.Err()
		}
		switch size := source.size(); {
		case max(size.X, size.Y) > largestLoneTile:
			large++
		case size != image.Point{}:
			small++
			counts[size]++
			if counts[size] > counts[commonest] {
				commonest, example = size, i
			}
		}
	}
	if small < 2 || small <= large || j.showsAPiece(j.sources[example]) {
		return image.Point{}, j.Err()
	}
	alike := 0
	for size, count := range counts {
		if isAbout(size, commonest) || isAbout(size, turned(commonest)) {
			alike += count
		}
	}
	if 2*alike <= small {
		return image.Point{}, &puzzle.Error{
			Message:    fmt.Sprintf("the images are as small as tiles, but of mixed sizes: %s is %s, and so are only %d of the other %d", j.sources[example].Name, sizeText(commonest), alike-1, small-1),
			Suggestion: "cut all tiles to one size"}
	}
	return commonest, nil
}

func (j *job) showsAPiece(source Source) bool {
	d := source.decode()
	if d.fault != nil {
		return false
	}
	traced, _ := trace.Photo(j.Run, d.pixels) // the caller sees if the run has ended
	return len(traced.Pieces) > 0
}

// isAbout allows for a picture that was cut into parts which do not divide it.
func isAbout(size, tile image.Point) bool { return size.Sub(tile).In(image.Rect(-1, -1, 2, 2)) }

func turned(size image.Point) image.Point { return image.Pt(size.Y, size.X) }

func (j *job) checkTile() error {
	if tile := j.plan.Tile; min(tile.X, tile.Y) < tiles.MinSide {
		return words.Errorf("tiles of %s are too small to match: each side needs at least %d pixels", sizeText(tile), tiles.MinSide)
	}
	return nil
}

// A cutImage has a view of each of its tiles.
type cutImage struct {
	tiles     []*image.NRGBA
	views     []assembly.View
	turns     int // that the tiles were given as they were read
	stretched bool
}

// cut takes the tiles from an image, if there is room for them beside the earlier ones.
func (j *job) cut(index int, pixels image.Image, earlier int) (cutImage, error) {
	tile := j.plan.Tile
	sheet, turns, err := j.asSheet(pixels)
	if err != nil {
		return cutImage{}, err
	}
	count := sheet.Bounds().Dx() / tile.X * (sheet.Bounds().Dy() / tile.Y)
	if count > maxTiles-earlier {
		return cutImage{}, words.Errorf("the images hold more than the limit of %d tiles of %s", maxTiles, sizeText(tile))
	}
	if int64(earlier+count)*tiles.Bytes(tile) > j.Memory {
		return cutImage{}, search.ErrMemory
	}
	c := cutImage{tiles: tiles.Cut(sheet, tile), turns: turns, stretched: sheet != pixels && pixels.Bounds().Size() != turned(tile)}
	for _, cut := range c.tiles {
		place := cut.Rect
		if sheet != pixels {
			place = pixels.Bounds()
		}
		c.views = append(c.views, tileView(index, place))
	}
	return c, nil
}

func (j *job) solveTiles() error {
	if err := j.checkTile(); err != nil {
		return err
	}
	var all []*image.NRGBA
	var turnsAsRead []int
	tile, stretched := j.plan.Tile, 0
	err := j.read(Source.decode, func(index int, d decoded) (int, error) {
		if d.size() != d.pixels.Bounds().Size() {
			return 0, unsuited{words.Errorf("it is a smaller copy of a photograph, and has no tiles")}
		}
		cut, err := j.cut(index, d.pixels, len(all))
		if cut.stretched {
			stretched++
		}
		all = append(all, cut.tiles...)
		for _, view := range cut.views {
			turnsAsRead = append(turnsAsRead, cut.turns)
			j.plan.Pieces = append(j.plan.Pieces, assembly.Piece{Cluster: assembly.Loose, Views: []assembly.View{view}})
		}
		return len(all), err
	})
	if stretched > 0 {
		j.advise(assembly.NoImage, "assumed", fmt.Sprintf("stretched %s by a pixel to %s", words.Count(stretched, "tile"), sizeText(tile)))
	}
	if err == nil {
		err = j.checkRoom(len(all))
	}
	if err != nil {
		return err
	}
	found, stopped := tiles.Assemble(j.Run, all, !j.Upright, j.Size)
	if err := j.lay(found); err != nil {
		return cmp.Or(stopped, err)
	}
	for _, cluster := range found.Clusters {
		for _, placement := range cluster.Placements {
			poseTile(&j.plan.Pieces[placement.Piece], tile, (turnsAsRead[placement.Piece]+placement.Turns)%4)
		}
	}
	return stopped
}

// asSheet returns an image as a whole number of tiles. A lone tile may have to be stretched by a
// pixel, and an oblong one that lies on its side gets a quarter turn.
func (j *job) asSheet(pixels image.Image) (sheet image.Image, turns int, err error) {
	size, tile := pixels.Bounds().Size(), j.plan.Tile
	from, to := complexOf(size), complexOf(tile)
	var move f64.Aff3
	switch {
	case size == tile, j.Tile == tile && size.X%tile.X == 0 && size.Y%tile.Y == 0:
		return pixels, 0, nil
	case isAbout(size, tile):
		move = f64.Aff3{real(to) / real(from), 0, 0, 0, imag(to) / imag(from), 0}
	case isAbout(size, turned(tile)) && !j.Upright:
		move, turns = f64.Aff3{0, -real(to) / imag(from), real(to), imag(to) / real(from), 0, 0}, 1
	case j.Tile != tile:
		return nil, 0, unsuited{words.Errorf("it is %s, and the other tiles are %s", sizeText(size), sizeText(tile))}
	default:
		fault := words.Errorf("an image of %s is not a whole number of tiles of %s", sizeText(size), sizeText(tile))
		fault.Suggestion, fault.Remedy = "crop it, or give the tiles' true size", words.Set("tile")
		return nil, 0, unsuited{fault}
	}
	lone := image.NewNRGBA(image.Rectangle{Max: tile})
	draw.NearestNeighbor.Transform(lone, move, pixels, pixels.Bounds(), draw.Src, nil)
	return lone, turns, nil
}

func tileView(index int, place image.Rectangle) assembly.View {
	low, high := complexOf(place.Min), complexOf(place.Max)
	return assembly.View{
		Image: index, Center: (low + high) / 2, Side: math.Sqrt(float64(place.Dx() * place.Dy())),
		Outline: []complex128{low, complex(real(high), imag(low)), high, complex(real(low), imag(high))},
	}
}

func poseTile(piece *assembly.Piece, tile image.Point, turns int) {
	view := &piece.Views[0]
	view.Angle = 90 * float64(turns)
	spin := [...]complex128{1, 1i, -1, -1i}[turns]
	middle := complexOf(image.Pt(piece.At.X*tile.X, piece.At.Y*tile.Y)) + complexOf(tile)/2
	piece.Pose = assembly.Pose{Origin: middle - spin*view.Center, X: spin, Y: spin * 1i}
}

func complexOf(p image.Point) complex128 { return complex(float64(p.X), float64(p.Y)) }
