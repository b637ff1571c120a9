package main

import (
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/outline"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

var outlineFormats = []string{"svg", "json", "csv", "txt"}

// warnOfTilingFlags names the flags that were given and mean nothing to outlines.
func warnOfTilingFlags(cmd *cobra.Command) {
	given := slices.DeleteFunc([]string{"--tiles", "--max-size", "--panel", "--goal", "--turn", "--time", "--checkpoint"},
		func(flag string) bool { return !cmd.Flags().Changed(flag[len("--"):]) })
	if len(given) > 0 {
		complain(words.Errorf("passed over %s, since outlines need no tiles and no search", words.List(given, "and")))
	}
}

func traceOutlines(in *input, out *output, argument string) error {
	if err := out.prepare(outlineFormats, argument, in.tiles); err != nil {
		return err
	}
	p, err := in.load(argument)
	if err != nil {
		return err
	}
	polygons, err := inlay.Outlines(p)
	if err != nil {
		return err
	}
	switch {
	case out.path != "":
		err = out.save(func(w io.Writer) error { return writeOutlines(w, p, polygons, out.fileFormat()) })
	case !out.json:
		err = writeOutlines(os.Stdout, p, polygons, "txt")
	}
	if err != nil {
		return err
	}
	return out.summarizeOutlines(p.Board, polygons)
}

func writeOutlines(w io.Writer, p *puzzle.Puzzle, polygons []puzzle.Outline, format string) error {
	switch format {
	case "svg":
		return render.OutlinesSVG(w, p, polygons)
	case "json":
		return outline.WriteJSON(w, polygons)
	case "csv":
		return outline.WriteCSV(w, polygons)
	}
	return render.OutlinesText(w, p, polygons)
}

func (o *output) summarizeOutlines(board *puzzle.Shape, polygons []puzzle.Outline) error {
	if o.json {
		return outline.WriteJSON(os.Stdout, polygons)
	}
	return writeLines(os.Stdout, []string{words.Count(len(polygons), "outline") + " around " + words.Count(board.Len(), "cell")})
}
