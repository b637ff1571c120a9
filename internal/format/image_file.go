package format

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	_ "image/gif" // each registers its decoder
	_ "image/jpeg"
	_ "image/png"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bep/imagemeta"
	_ "golang.org/x/image/bmp"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	_ "golang.org/x/image/tiff"
	_ "golang.org/x/image/webp"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// MaxPixels is as many as an image may have.
const MaxPixels = 1 << 26

var imageExtensions = []string{".png", ".gif", ".bmp", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".heic", ".avif"}

// The two letters that start a BMP could start a text picture too, but its header has zero bytes.
var imageStart = lazy.Regexp(`^(?s:.PNG\r\n|GIF8[79]a|BM.{0,8}\x00|RIFF.{1,4}WEBPVP8|II\*\x00|MM\x00\*|\x00{3}.ftyp)`)

// heifStart begins the photographs of many phones, in HEIC or AVIF.
var heifStart = lazy.Regexp(`^(?s:\x00{3}.ftyp(hei|hev|mif|msf|avi))`)

func isImage(data []byte) bool {
	return imageStart().Match(data[:min(len(data), 16)]) || bytes.HasPrefix(data, []byte("\xff\xd8\xff"))
}

// MeantAsImage reports whether a file starts as an image does, or is named as one.
func MeantAsImage(name string, start []byte) bool {
	return isImage(start) || slices.Contains(imageExtensions, strings.ToLower(filepath.Ext(name)))
}

// ReadImage reads an image, the way up that its camera was held. warn, which may be nil, is told
// what was passed over.
func ReadImage(r io.Reader, name string, warn func(string)) (img image.Image, err error) {
	data, err := Text(r)
	if err == nil {
		img, err = DecodeImage(data, warn)
	}
	return img, inFile(name, err)
}

// DecodeImage is ReadImage for a file that is in memory already.
func DecodeImage(data []byte, warn func(string)) (image.Image, error) {
	return Options{Warn: warn}.decodeImage(data)
}

func (opts Options) decodeImage(data []byte) (image.Image, error) {
	if heifStart().Match(data) {
		return nil, &puzzle.Error{Message: "HEIC and AVIF images cannot be read", Suggestion: "export the photograph as JPEG or PNG"}
	}
	header, kind, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, imageFault(data, kind, err)
	}
	if float64(header.Width)*float64(header.Height) > MaxPixels {
		return nil, words.Errorf("an image of %dx%d is past the limit of %d pixels", header.Width, header.Height, MaxPixels)
	}
	img, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, imageFault(data, kind, err)
	}
	orientation, frames := opts.readMetadata(data, kind)
	if frames > 1 {
		opts.warnf("the image has %d frames, and only the first is read", frames)
	}
	if kind == "tiff" && hasSecondPage(data) {
		opts.warnf("the TIFF file holds more than one image, and only the first is read")
	}
	return upright(img, orientation), nil
}

func imageFault(data []byte, kind string, err error) error {
	switch kind = strings.ToUpper(kind); {
	case len(data) == 0:
		return words.Errorf("the file is empty")
	case errors.Is(err, image.ErrFormat):
		if other, found := findForeign(data); found {
			return &puzzle.Error{Message: "this is " + other.name + ", and not an image that can be read", Suggestion: "export the picture as PNG or JPEG"}
		}
		return words.Errorf("this is not a PNG, GIF, BMP, WebP, TIFF or JPEG image")
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return words.Errorf("the %s image is truncated: the file ends before the picture does", kind)
	}
	return words.Errorf("the %s image is truncated, damaged or of a kind that cannot be read: %v", kind, err)
}

var metadataFormats = map[string]imagemeta.ImageFormat{
	"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "gif": imagemeta.GIF, "webp": imagemeta.WebP, "tiff": imagemeta.TIFF,
}

// readMetadata returns an image's Exif orientation and its number of frames, or 0 for either.
func (opts Options) readMetadata(data []byte, kind string) (orientation uint16, frames int) {
	format, hasMetadata := metadataFormats[kind]
	if !hasMetadata {
		return 0, 0
	}
	result, err := imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: format, Sources: imagemeta.EXIF | imagemeta.CONFIG,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			orientation, _ = tag.Value.(uint16)
			return nil
		},
	})
	if err != nil && orientation == 0 {
		opts.warnf("the image's note of which way is up cannot be read, so it is taken as it is stored")
	}
	return orientation, result.ImageConfig.FrameCount
}

// hasSecondPage reports whether the first directory of a TIFF file points to another.
func hasSecondPage(data []byte) bool {
	const entrySize = 12
	var order binary.ByteOrder = binary.BigEndian
	if data[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := data[order.Uint32(data[4:]):] // the decoder has been there
	next := directory[2+entrySize*int(order.Uint16(directory)):]
	return len(next) >= 4 && order.Uint32(next) != 0
}

// upright turns an image as its Exif orientation says. The orientations 5 to 8 swap its sides.
func upright(img image.Image, orientation uint16) image.Image {
	box := img.Bounds()
	w, h := float64(box.Dx()), float64(box.Dy())
	move, isMoved := map[uint16]f64.Aff3{
		2: {-1, 0, w, 0, 1, 0}, 3: {-1, 0, w, 0, -1, h}, 4: {1, 0, 0, 0, -1, h},
		5: {0, 1, 0, 1, 0, 0}, 6: {0, -1, h, 1, 0, 0}, 7: {0, -1, h, -1, 0, w}, 8: {0, 1, 0, -1, 0, w},
	}[orientation]
	if !isMoved {
		return img
	}
	frame := box
	if orientation >= 5 {
		frame = image.Rect(0, 0, box.Dy(), box.Dx())
	}
	turned := image.NewRGBA(frame)
	draw.NearestNeighbor.Transform(turned, move, img, box, draw.Src, nil)
	return turned
}
