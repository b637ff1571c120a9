package web

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"net/http"
	"net/url"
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

func readCatalog(w reply, r *http.Request) error {
	body, err := readBody(r)
	if err != nil {
		return err
	}
	var notes []string
	c, err := inlay.ReadCatalogWith(bytes.NewReader(body), "", inlay.CatalogOptions{
		Turn: puzzle.Turn(r.URL.Query().Get("turn")),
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

func readMosaic(w reply, r *http.Request) error {
	body, err := readBody(r)
	if err != nil {
		return err
	}
	opts, err := mosaicOptions(r.URL.Query())
	if err != nil {
		return err
	}
	var warnings []string
	opts.Warn = func(note string) { warnings = append(warnings, words.Sentence(note)) }
	name := path.Base(cmp.Or(r.URL.Query().Get("name"), "mosaic"))
	p, notes, err := mosaic.Quantise(r.Context(), bytes.NewReader(body), name, opts)
	return w.sendDraft(draft{Format: "toml", Notes: append(warnings, notes...)}, p, err)
}

func mosaicOptions(query url.Values) (opts mosaic.Options, err error) {
	if size := strings.TrimSpace(query.Get("size")); size != "" {
		if opts.Width, opts.Height, err = format.ParseSize(size); err != nil {
			return opts, err
		}
		if _, notNumber := strconv.Atoi(size); notNumber == nil {
			opts.Height = 0 // one number is the longer side
		}
	}
	if opts.Colors, err = strconv.Atoi(cmp.Or(query.Get("colors"), "0")); err != nil || opts.Colors < 0 {
		return opts, words.Errorf("colors must be a whole number")
	}
	if opts.Dither, err = strconv.ParseBool(cmp.Or(query.Get("dither"), "false")); err != nil {
		return opts, words.Errorf("dither must be true or false")
	}
	if palette := query.Get("palette"); palette != "" {
		opts.Catalog = new(puzzle.Catalog)
		for color := range strings.SplitSeq(palette, ",") {
			opts.Catalog.Parts = append(opts.Catalog.Parts, puzzle.Part{Width: 1, Height: 1, Color: strings.TrimSpace(color)})
		}
	}
	if crop := query.Get("crop"); crop != "" {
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

// proofSide is enough pixels for the page's panel on a dense screen.
const proofSide = 640

// readProof gives the page a photograph to crop. Browsers cannot show every format, and do not all
// turn each one as its Exif says.
func readProof(w reply, r *http.Request) error {
	body, err := readBody(r)
	if err != nil {
		return err
	}
	proof, size, err := mosaic.Proof(r.Context(), bytes.NewReader(body), "", proofSide)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := png.Encode(&file, proof); err != nil {
		return err
	}
	return w.json(object{"width": size.X, "height": size.Y, "png": file.Bytes()})
}

// listOmissions tells which plates of a tiling the BrickLink and Rebrickable lists leave out.
func listOmissions(w reply, r *http.Request) error {
	var request struct {
		Puzzle puzzleModel   `json:"puzzle"`
		Answer puzzle.Answer `json:"answer"`
	}
	if err := readJSON(r, &request); err != nil {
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
	return w.json(object{"note": plan.Unlisted(), "omissions": append([]lego.Omission{}, plan.Omissions()...)})
}
