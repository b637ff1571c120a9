package service

import (
	"context"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/convert"
	"github.com/inlay/inlay/internal/cover/mosaic"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/format/orders"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/internal/render/booklet"
	"github.com/inlay/inlay/puzzle"
)

const (
	plainText = "text/plain; charset=utf-8"
	csvText   = "text/csv; charset=utf-8"
)

// An exporter writes a puzzle, or an answer to it. The answer may be nil.
type exporter func(io.Writer, *puzzle.Puzzle, *puzzle.Answer) error

var exports = map[string]struct {
	contentType string
	write       exporter
}{
	"svg":         {"image/svg+xml", drawing("svg")},
	"png":         {"image/png", drawing("png")},
	"thumbnail":   {"image/png", writeThumbnail},
	"picture":     {"image/svg+xml", writePicture},
	"json":        {"application/json", writeAnswer},
	"csv":         {csvText, ofBoxesOr("csv", ofBitmap(format.WriteTiling))},
	"pdf":         {"application/pdf", ofBoxesOr("pdf", ofPlan(writeInstructions))},
	"bricklink":   {"application/xml", ofPlan(orders.WriteBrickLink)},
	"rebrickable": {csvText, ofPlan(orders.WriteRebrickable)},
	"missing.csv": {csvText, ofShortage(orders.WriteShort)},
	"missing.xml": {"application/xml", ofShortage(orders.WriteShortBrickLink)},
	"link":        {plainText, verified(writeLink)},
	"toml":        {plainText, converted("toml")},
	"dlx":         {plainText, converted("dlx")},
	"cnf":         {plainText, converted("cnf")},
	"lp":          {plainText, converted("lp")},
	"xmpuzzle":    {"application/xml", converted("xmpuzzle")},
}

// cellFormatsFor returns the other programs' formats that can say a puzzle, which they do cell by cell.
func cellFormatsFor(p *puzzle.Puzzle) []string {
	return slices.DeleteFunc([]string{"xmpuzzle", "dlx", "cnf", "lp"}, func(name string) bool { return !convert.Suits(p, name) })
}

// exportsFor takes a puzzle that has passed the gate, and returns the rest of the formats that suit it.
func exportsFor(p *puzzle.Puzzle) []string {
	names := []string{"json"}
	addIf := func(suits bool, more ...string) {
		if suits {
			names = append(names, more...)
		}
	}
	addIf(model.KindOf(p).HasBoard(), "svg", "png", "thumbnail", "picture", "toml")
	names = append(names, printsFor(p)...)
	switch jobOf(p) {
	case coverJob:
		plannable, sold := mosaic.CanPlan(p.Board)
		names = append(names, "csv")
		addIf(plannable, "pdf")
		addIf(sold, "bricklink", "rebrickable")
	case packJob:
		addIf(model.OfBoxes(p), "csv", "pdf")
	case matchJob:
		_, err := format.NewViewer(p)
		addIf(err == nil, "link")
	}
	return names
}

// An answeredSource is a puzzle and any answer to it, as the page sends them back.
type answeredSource struct {
	source
	Answer *puzzle.Answer `json:"answer"`
	// Restock adds to a mosaic's stock whatever plates its answer needs, as one of the verb "missing" may.
	Restock bool `json:"restock"`
}

func (s answeredSource) read() (*puzzle.Puzzle, error) {
	p, err := s.source.read()
	if err != nil || !s.Restock || s.Answer == nil || len(s.Answer.Placements) == 0 {
		return p, err
	}
	plan, err := mosaic.NewPlan(p, s.Answer, inlay.Check)
	if err != nil {
		return nil, err
	}
	return plan.Puzzle, nil
}

// answered reads a body that is an answeredSource. The answer may be nil.
func (r Request) answered() (*puzzle.Puzzle, *puzzle.Answer, error) {
	var request answeredSource
	if err := r.decode(&request); err != nil {
		return nil, nil, err
	}
	p, err := request.read()
	return p, request.Answer, err
}

func export(_ context.Context, r Request, w Reply) error {
	var request answeredSource
	if err := r.decode(&request); err != nil {
		return err
	}
	name := r.Options["format"]
	if _, isPrint := prints[name]; isPrint {
		return exportPrint(r, request, w)
	}
	to, known := exports[name]
	if !known {
		names := slices.Concat(slices.Sorted(maps.Keys(exports)), slices.Sorted(maps.Keys(prints)))
		return words.Errorf("the format %.40q is not one of %s", name, strings.Join(names, ", "))
	}
	p, err := request.read()
	if err != nil {
		return err
	}
	return w.file(to.contentType, func(file io.Writer) error { return to.write(file, p, request.Answer) })
}

// addBoxes returns a Tiled map with a bitmap's tiling as one more layer.
func addBoxes(_ context.Context, r Request, w Reply) error {
	var request struct {
		answeredSource
		Map []byte `json:"map"`
	}
	if err := r.decode(&request); err != nil {
		return err
	}
	p, err := request.read()
	if err != nil {
		return err
	}
	m, err := readMap(request.Map, format.Options{Layer: r.Options["layer"], TileIDs: r.Options["tile-ids"]})
	if err != nil {
		return err
	}
	m.Origin = p.Origin // the bitmap may have been edited since it was read
	write := ofBitmap(func(w io.Writer, _ *puzzle.Puzzle, a *puzzle.Answer) error {
		text, err := m.WithBoxes(a.Placements)
		if err != nil {
			return err
		}
		return m.Write(w, text)
	})
	return w.file("application/octet-stream", func(file io.Writer) error { return write(file, p, request.Answer) })
}

func checkAnswer(_ context.Context, r Request, w Reply) error {
	p, a, err := r.answered()
	if err != nil {
		return err
	}
	if a == nil {
		return words.Errorf("the request has no answer to check")
	}
	if err := inlay.Check(p, a); err != nil {
		return err
	}
	return w.json(object{"valid": true})
}

func converted(name string) exporter {
	return func(w io.Writer, p *puzzle.Puzzle, _ *puzzle.Answer) error { return convert.Write(w, p, name) }
}

func drawing(name string) exporter {
	return func(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer) error {
		return inlay.Draw(w, p, a, inlay.DrawOptions{Format: name})
	}
}

// writeThumbnail draws what still reads when it is small: no title, and a solid as one view.
func writeThumbnail(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer) error {
	p.Title = ""
	bareJigsaw := a == nil && jobOf(p) == matchJob
	return inlay.Draw(w, p, a, inlay.DrawOptions{Format: "png", View: inlay.IsometricView, Pieces: bareJigsaw})
}

// writePicture draws what the page shows in place of an editor: no title, and the pieces until they are laid.
func writePicture(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer) error {
	p.Title = ""
	return inlay.Draw(w, p, a, inlay.DrawOptions{Format: "svg", Pieces: a == nil || len(a.Placements) == 0})
}

var errNoAnswer = words.Errorf("this format needs an answer, so solve the puzzle first")

func writeAnswer(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer) error {
	if a == nil {
		return errNoAnswer
	}
	a.Origin = p.Origin // a client may have left it out
	return json.NewEncoder(w).Encode(a)
}

// verified lets only a right layout through, since an answer comes back from the client.
func verified(write exporter) exporter {
	return func(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer) error {
		if a == nil || len(a.Placements) == 0 {
			return errNoAnswer
		}
		if err := inlay.Check(p, a); err != nil {
			return err
		}
		return write(w, p, a)
	}
}

// ofBoxesOr gives a layout of plain boxes in the named format, and leaves any other to write.
func ofBoxesOr(name string, write exporter) exporter {
	return func(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer) error {
		if model.KindOf(p) == model.Pieces && model.OfBoxes(p) {
			return verified(drawing(name))(w, p, a)
		}
		return write(w, p, a)
	}
}

func writeInstructions(w io.Writer, plan *lego.Plan) error {
	return booklet.WriteInstructions(w, plan, "")
}

func ofBitmap(write exporter) exporter {
	return func(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer) error {
		if model.KindOf(p) != model.Bitmap {
			return words.Errorf("this format lists the tiles on a bitmap, and this puzzle is not one")
		}
		passed, err := inlay.Validate(p) // for the costs that were left out
		if err != nil {
			return err
		}
		return verified(write)(w, passed, a)
	}
}

func ofPlan(write func(io.Writer, *lego.Plan) error) exporter {
	return ofBitmap(func(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer) error {
		plan, err := mosaic.NewPlan(p, a, inlay.Check)
		if err != nil {
			return err
		}
		return write(w, plan)
	})
}

func writeLink(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer) error {
	viewer, err := format.NewViewer(p)
	if err == nil {
		_, err = io.WriteString(w, viewer.Link(a))
	}
	return err
}
