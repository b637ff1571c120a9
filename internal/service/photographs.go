package service

import (
	"bytes"
	"cmp"
	"context"
	"image/jpeg"
	"image/png"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/assemble"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

const (
	// copySide halves a phone's photograph, which leaves its pieces the pixels that a guide gives them.
	copySide    = 2048
	copyQuality = 85
)

var quickPNG = png.Encoder{CompressionLevel: png.BestSpeed}

// findPieces tells what one picture shows, and makes a copy of it that any browser shows upright.
func (s *Service) findPieces(ctx context.Context, r Request, w Reply) error {
	if len(r.Files) != 1 {
		return words.Errorf("give one picture, as a file of a form")
	}
	tile, err := r.size("tile")
	if err != nil {
		return err
	}
	survey, err := assemble.Look(ctx, assemble.Source(r.Files[0]), tile, s.opts.Memory)
	if err != nil {
		return err
	}
	pieces, advice := []object{}, []inlay.ImageAdvice{}
	for _, view := range survey.Views {
		pieces = append(pieces, object{"outline": view.Polygon()})
	}
	for _, a := range survey.Advice {
		advice = append(advice, inlay.ImageAdvice{Kind: a.Kind, Message: a.Message, Spot: a.Box()})
	}
	var copied bytes.Buffer
	if small := render.Reduced(survey.Pixels, copySide); survey.MayBeTiles {
		err = quickPNG.Encode(&copied, small)
	} else {
		err = jpeg.Encode(&copied, small, &jpeg.Options{Quality: copyQuality})
	}
	if err != nil {
		return err
	}
	size := survey.Pixels.Bounds().Size()
	return w.json(object{"width": size.X, "height": size.Y, "pieces": pieces, "advice": advice, "copy": append(copied.Bytes(), survey.Tracing...)})
}

// assemble streams its progress, the cutouts and the answer, and then any drawing that is asked for.
func (s *Service) assemble(ctx context.Context, r Request, w Reply) error {
	opts, err := assembleOptions(r)
	if err != nil {
		return err
	}
	lines, stage := &stream{reply: w}, "reading"
	opts.Time, opts.Memory = s.opts.Time, s.opts.Memory
	opts.Progress = func(p inlay.AssembleProgress) {
		if stage == "reading" && p.Read == p.Images {
			stage = "joining"
		}
		lines.line("progress", object{"seconds": p.Elapsed.Seconds(), "stage": stage, "read": p.Read, "images": p.Images, "pieces": p.Pieces})
	}
	var images []inlay.Image
	for _, file := range r.Files {
		images = append(images, inlay.Image(file))
	}
	assembly, err := inlay.Assemble(ctx, images, opts)
	if err != nil {
		return lines.fail(err)
	}
	lines.line("cutouts", assembly.Cutouts())
	lines.line("answer", assembly)
	if r.Options["draw"] == "" {
		return nil
	}
	stage = "drawing"
	drawing, err := drawGuide(ctx, assembly, r.Options["draw"], r.Options["paper"])
	if err != nil {
		return lines.fail(err)
	}
	lines.line("drawing", drawing)
	return nil
}

// assembleOptions also checks those that are needed only after a long wait.
func assembleOptions(r Request) (opts inlay.AssembleOptions, _ error) {
	tile, badTile := r.size("tile")
	size, badSize := r.size("size")
	turn, badTurn := r.oneOf("turn", string(puzzle.Rotate), string(puzzle.NoTurn))
	turns, badRotation := r.oneOf("rotate", "0", "90", "180", "270")
	_, badDrawing := r.oneOf("draw", "png", "pdf")
	_, badPaper := r.oneOf("paper", "a4", "letter")
	if len(r.Files) == 0 {
		return opts, words.Errorf("give the pictures, as the files of a form")
	}
	opts = inlay.AssembleOptions{TileWidth: tile.X, TileHeight: tile.Y, Columns: size.X, Rows: size.Y, Upright: turn == 1, Turns: turns}
	return opts, cmp.Or(badTile, badSize, badTurn, badRotation, badDrawing, badPaper)
}

func drawGuide(ctx context.Context, assembly *inlay.Assembly, kind, paper string) ([]byte, error) {
	guide, err := assembly.Draw(ctx)
	var file bytes.Buffer
	switch {
	case err != nil:
	case kind == "pdf":
		err = guide.WritePDF(&file, paper)
	case guide.Picture == nil:
		err = words.Errorf("there is no picture, since no pieces are joined")
	default:
		err = quickPNG.Encode(&file, guide.Picture)
	}
	return file.Bytes(), err
}
