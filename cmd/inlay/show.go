package main

import (
	"bytes"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/convert"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/puzzle"
)

var showFormats = []string{"svg", "png", "pdf", "stl", "3mf", "toml", "json", "txt"}

func showCommand() *cobra.Command {
	var (
		in  input
		out output
	)
	cmd := &cobra.Command{
		Use:   "show PUZZLE",
		Short: "Print a puzzle as it was understood",
		Long: `Print a puzzle as it was understood, with every default spelt out.

The output is a puzzle file, which ends with a picture of the board and the pieces or tiles in a comment.
An STL or 3MF file has the pieces for a 3D printer. With --cell, an SVG or a PDF is a sheet to cut out.`,
		Example: `  inlay show box.toml
  inlay show soma > my-soma.toml
  inlay show soma -o pieces.svg
  inlay show soma -o pieces.3mf --cell 15mm --gap 0.2mm
  inlay show calendar -o sheet.svg --cell 2cm`,
		Args: arguments("PUZZLE"),
		RunE: action(func(args []string) error {
			if err := out.prepare(showFormats, args[0], in.tiles); err != nil {
				return err
			}
			p, err := in.load(args[0])
			if err != nil {
				return err
			}
			if p, err = inlay.Validate(p); err != nil {
				return err
			}
			if err := out.checkRealSize(p); err != nil {
				return err
			}
			if out.path != "" {
				return out.save(func(w io.Writer) error { return writePuzzle(w, p, out.file()) })
			}
			if out.json || !model.KindOf(p).HasBoard() {
				return writePuzzle(os.Stdout, p, out.screen())
			}
			return writeIllustrated(os.Stdout, p, out.screen())
		}),
	}
	cmd.Flags().SortFlags = false
	in.addFlags(cmd)
	in.addBitmapFlags(cmd)
	out.addFlags(cmd, showFormats)
	return cmd
}

func writePuzzle(w io.Writer, p *puzzle.Puzzle, style inlay.DrawOptions) error {
	if style.Format == "toml" || style.Format == "json" {
		return convert.Write(w, p, style.Format)
	}
	if !model.KindOf(p).HasBoard() && style.Format == "txt" {
		return convert.Write(w, p, "dlx")
	}
	style.Pieces = true
	return inlay.Draw(w, p, nil, style)
}

// writeIllustrated writes a puzzle file that ends with its picture as a comment.
func writeIllustrated(w io.Writer, p *puzzle.Puzzle, style inlay.DrawOptions) error {
	var text, picture bytes.Buffer
	if err := convert.Write(&text, p, "toml"); err != nil {
		return err
	}
	if model.KindOf(p) != model.Bitmap { // a bitmap is its own picture
		if err := writePuzzle(&picture, p, style); err != nil {
			return err
		}
		text.WriteByte('\n')
	}
	for line := range bytes.Lines(picture.Bytes()) {
		text.Write(bytes.TrimSpace(append([]byte("# "), line...)))
		text.WriteByte('\n')
	}
	_, err := text.WriteTo(w)
	return err
}
