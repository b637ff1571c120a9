package service

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/png"
	"path"
	"strconv"
	"strings"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/cover/mosaic"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/puzzle"
)

func readCatalog(_ context.Context, r Request, w Reply) error {
	var notes []string
	c, err := inlay.ReadCatalogWith(bytes.NewReader(r.Body), "", inlay.CatalogOptions{
		Turn: puzzle.Turn(r.Options["turn"]),
		Warn: func(note string) { notes = append(notes, note) },
	})
	if err != nil {
		return err
	}
	result := object{"catalog": catalogOf(c)}
	if len(notes) > 0 {
		result["notes"] = notes
	}
	return w.json(result)
}

func readMosaic(ctx context.Context, r Request, w Reply) error {
	opts, err := mosaicOptions(r)
	if err != nil {
		return err
	}
	var warnings []string
	opts.Warn = func(note string) { warnings = append(warnings, words.Sentence(note)) }
	name := path.Base(cmp.Or(r.Options["name"], "mosaic"))
	p, notes, err := mosaic.Quantise(ctx, bytes.NewReader(r.Body), name, opts)
	return w.sendDraft(draft{Format: "toml", Notes: append(warnings, notes...)}, p, err)
}

func mosaicOptions(r Request) (opts mosaic.Options, err error) {
	if size := strings.TrimSpace(r.Options["size"]); size != "" {
		if opts.Width, opts.Height, err = format.ParseSize(size); err != nil {
			return opts, err
		}
		if _, notNumber := strconv.Atoi(size); notNumber == nil {
			opts.Height = 0 // one number is the longer side
		}
	}
	if opts.Colors, err = strconv.Atoi(cmp.Or(r.Options["colors"], "0")); err != nil || opts.Colors < 0 {
		return opts, words.Errorf("colors must be a whole number")
	}
	if opts.Dither, err = r.flag("dither"); err != nil {
		return opts, err
	}
	if palette := r.Options["palette"]; palette != "" {
		opts.Catalog = new(puzzle.Catalog)
		for color := range strings.SplitSeq(palette, ",") {
			opts.Catalog.Parts = append(opts.Catalog.Parts, puzzle.Part{Width: 1, Height: 1, Color: strings.TrimSpace(color)})
		}
	}
	if crop := r.Options["crop"]; crop != "" {
		opts.Crop, err = parseCrop(crop)
	}
	return opts, err
}

func parseCrop(text string) (image.Rectangle, error) {
	malformed := words.Errorf("crop must be x,y,width,height in whole pixels, and at least 1 wide and high")
	var numbers []int
	for field := range strings.SplitSeq(text, ",") {
		n, err := strconv.ParseUint(strings.TrimSpace(field), 10, 30) // so that a sum is an int too
		if err != nil {
			return image.Rectangle{}, malformed
		}
		numbers = append(numbers, int(n))
	}
	if len(numbers) != 4 || numbers[2] == 0 || numbers[3] == 0 {
		return image.Rectangle{}, malformed
	}
	return image.Rect(0, 0, numbers[2], numbers[3]).Add(image.Pt(numbers[0], numbers[1])), nil
}

// previewSide is enough pixels for the page's panel on a dense screen.
const previewSide = 640

// readPreview gives the page a photograph to crop. Browsers cannot show every format, and do not all
// turn each one as its Exif says.
func readPreview(ctx context.Context, r Request, w Reply) error {
	preview, size, err := mosaic.Preview(ctx, bytes.NewReader(r.Body), "", previewSide)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := png.Encode(&file, preview); err != nil {
		return err
	}
	return w.json(object{"width": size.X, "height": size.Y, "png": file.Bytes()})
}

// listOmissions tells which plates of a tiling the BrickLink and Rebrickable lists leave out, and which its stock lacks.
func listOmissions(_ context.Context, r Request, w Reply) error {
	var request struct {
		Puzzle puzzleModel   `json:"puzzle"`
		Answer puzzle.Answer `json:"answer"`
	}
	if err := r.decode(&request); err != nil {
		return err
	}
	drawn, err := request.Puzzle.puzzle()
	if err != nil {
		return err
	}
	// Only reading spells the parts' colours as the board does, and the answer is to what was read.
	text, err := format.Sketch(drawn)
	if err != nil {
		return err
	}
	p, err := source{Text: string(text)}.read()
	if err != nil {
		return err
	}
	plan, err := mosaic.NewPlan(p, &request.Answer, inlay.Check)
	if err != nil {
		return err
	}
	result := object{"note": plan.Unlisted(), "omissions": append([]lego.Omission{}, plan.Omissions()...)}
	if short := shortLots(plan); short != nil {
		result["short"] = short
	}
	return w.json(result)
}
