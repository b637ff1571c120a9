package format

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"strings"
	"testing"

	"golang.org/x/image/tiff"
)

// shadedJPEG has the blocks "abc/def", each lighter than the last, and the given APP1 segments.
func shadedJPEG(t testing.TB, segments ...string) string {
	img := image.NewGray(image.Rect(0, 0, 3*jpegBlock, 2*jpegBlock))
	for i := range img.Pix {
		img.Pix[i] = uint8(shadeStep * (i/img.Stride/jpegBlock*3 + i%img.Stride/jpegBlock))
	}
	var plain bytes.Buffer
	if err := jpeg.Encode(&plain, img, nil); err != nil {
		t.Fatal(err)
	}
	file := plain.Next(2)[:2:2]
	for _, segment := range segments {
		file = append(binary.BigEndian.AppendUint16(append(file, 0xff, 0xe1), uint16(2+len(segment))), segment...)
	}
	return string(file) + plain.String()
}

const jpegBlock, shadeStep = 8, 50

func blocksOf(img image.Image) string {
	var rows []string
	for y := 0; y < img.Bounds().Dy(); y += jpegBlock {
		row := ""
		for x := 0; x < img.Bounds().Dx(); x += jpegBlock {
			shade := color.GrayModel.Convert(img.At(x, y)).(color.Gray).Y
			row += string(rune('a' + (int(shade)+shadeStep/2)/shadeStep))
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "/")
}

func TestEveryExifOrientation(t *testing.T) {
	const xmp = "http://ns.adobe.com/xap/1.0/\x00<x:xmpmeta xmlns:x='adobe:ns:meta/'/>"
	for i, want := range []string{"abc/def", "cba/fed", "fed/cba", "def/abc", "ad/be/cf", "da/eb/fc", "fc/eb/da", "cf/be/ad"} {
		orientation := string(rune(i + 1))
		big := "Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + orientation + "\x00\x00\x00\x00\x00\x00"
		little := "Exif\x00\x00II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + orientation + "\x00\x00\x00\x00\x00\x00\x00"
		for _, segments := range [][]string{{big}, {little}, {xmp, big}, {little, xmp}} {
			img, err := ReadImage(strings.NewReader(shadedJPEG(t, segments...)), "a.jpg", func(note string) { t.Error(note) })
			if err != nil {
				t.Fatal(err)
			}
			if got := blocksOf(img); got != want {
				t.Errorf("%q: got %s, want %s", segments, got, want)
			}
		}
	}
}

// scan returns a TIFF file of a black pixel and a grey one.
func scan(orientation uint16, nextPage uint32) string {
	const header, short = "II*\x00\x0a\x00\x00\x00", 3
	tags := [][2]uint16{{256, 2}, {257, 1}, {258, 8}, {259, 1}, {262, 1}, {273, uint16(len(header))}, {274, orientation}, {278, 1}, {279, 2}}
	file := binary.LittleEndian.AppendUint16([]byte(header+"\x00\x80"), uint16(len(tags)))
	for _, tag := range tags {
		file, _ = binary.Append(file, binary.LittleEndian, []uint16{tag[0], short, 1, 0, tag[1], 0})
	}
	return string(binary.LittleEndian.AppendUint32(file, nextPage))
}

func TestTIFF(t *testing.T) {
	checkBitmaps(t, Options{}, []bitmapFile{
		{"a.tif", scan(1, 0), "#000000 #808080", ""},
		{"standard input", scan(8, 0), "#808080/#000000", ""},
		{"a.TIFF", scan(1, 10), "#000000 #808080", "only the first"},
		{"a.tif", scan(1, 0)[:40], "!TIFF image is truncated", ""},
	})
}

func TestWhatAnImageLosesIsTold(t *testing.T) {
	frame := image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{color.Black, color.White})
	var animation strings.Builder
	if err := gif.EncodeAll(&animation, &gif.GIF{Image: []*image.Paletted{frame, frame}, Delay: []int{0, 0}}); err != nil {
		t.Fatal(err)
	}
	checkBitmaps(t, Options{}, []bitmapFile{
		{"a.gif", animation.String(), "#000000", "2 frames"},
		{"a.png", encoded(t, png.Encode, color.NRGBA{A: 0xc0}, color.NRGBA{A: 0x40}), "#000000 _", "2 partly transparent pixels"},
		{"a.png", encoded(t, png.Encode, color.Black, color.White), "#000000 _", "white is taken as no cell"},
		{"a.png", "not much", "!not a PNG, GIF, BMP, WebP, TIFF or JPEG", ""},
	})
	for _, encode := range encoders {
		checkBitmaps(t, Options{}, []bitmapFile{{"a", encoded(t, encode, color.Black), "#000000", ""}})
	}
}

func TestASolidSpriteMayHaveAnyNumberOfShades(t *testing.T) {
	pixels := []color.Color{color.Transparent}
	for i := range 2 * maxImageColors {
		pixels = append(pixels, color.NRGBA{uint8(i), uint8(i >> 8), 0, 0xff})
	}
	checkBitmaps(t, Options{Solid: true}, []bitmapFile{
		{"a.png", encoded(t, png.Encode, pixels...), "_" + strings.Repeat(" #", 2*maxImageColors), ""},
		{"a.png", encoded(t, png.Encode, pixels[1:3]...), "# #", "name its background"},
	})
	checkBitmaps(t, Options{Solid: true, Empty: "black"}, []bitmapFile{{"a.png", encoded(t, png.Encode, pixels[1:4]...), "_ # #", ""}})
}

// FuzzImage checks that a picture with any notes in it is refused, or has every pixel that it claims.
func FuzzImage(f *testing.F) {
	const exif = "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	f.Add(shadedJPEG(f, "Exif\x00\x00"+exif))
	f.Add(exif)
	f.Add("RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00")
	f.Add(encoded(f, func(w io.Writer, img image.Image) error { return tiff.Encode(w, img, nil) }, color.Black, color.White))
	for _, encode := range encoders {
		f.Add(encoded(f, encode, color.Black, color.Transparent))
	}
	f.Fuzz(func(t *testing.T, file string) {
		if header, _, err := image.DecodeConfig(strings.NewReader(file)); err == nil && float64(header.Width)*float64(header.Height) > 1<<16 {
			return // slow, and no different
		}
		img, err := ReadImage(strings.NewReader(file), "a", func(string) {})
		if !isRefused(t, err) {
			draw.Draw(image.NewRGBA(img.Bounds()), img.Bounds(), img, img.Bounds().Min, draw.Src)
		}
	})
}
