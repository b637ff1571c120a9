package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	searching "github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

func coverCommand() *cobra.Command {
	var (
		in       = input{LoadOptions: inlay.LoadOptions{Catalog: new(puzzle.Catalog)}}
		search   = search{overtime: searching.Overtime}
		out      output
		outlines bool
	)
	formats := slices.Concat(answerFormats, mapFormats)
	var cmd *cobra.Command
	cmd = &cobra.Command{
		Use:   "cover BITMAP",
		Short: "Tile a bitmap with the fewest or cheapest rectangles",
		Long: `Tile a bitmap exactly with the fewest rectangles, or the cheapest if they have costs.
Each colour is tiled on its own. The answer comes with a proved bound, and is called optimal only
when the two meet. Ctrl-C prints the best so far.

BITMAP is a text picture, a CSV grid, an array, a PNG, GIF, BMP, WebP, TIFF or JPEG image, a
Tiled map, a puzzle file with parts, a size such as 13x11, or - for standard input. A catalogue in
CSV has the column size, and may have cost, stock, color and part.

From a map, -o writes a copy with one more object layer, of collision boxes or of outlines. It may
name the map itself.`,
		Example: `  inlay cover cave
  inlay cover 13x11 --tiles squares
  inlay cover sprite.png --solid --tiles rectangles
  inlay cover sprite.png --outlines -o outlines.svg
  inlay cover map.txt --tiles rectangles --max-size 16x16 --json
  inlay cover sprite.png --tiles plates -o plates.svg
  inlay cover mosaic.csv --tiles prices.csv --time 1m -o tiles.csv
  inlay cover map.tmx --layer Collision --tiles rectangles -o out.tmx`,
		Args: arguments("BITMAP"),
		RunE: action(func(args []string) error {
			if outlines {
				warnOfTilingFlags(cmd)
			}
			switch isMap := out.isMap(args[0]); {
			case isMap && outlines:
				return addOutlines(&in, &out, args[0])
			case isMap:
				return addBoxes(&in, &search, &out, args[0])
			case outlines:
				return traceOutlines(&in, &out, args[0])
			}
			return answerWith(inlay.Solve, &in, &search, &out, formats, args[0])
		}),
	}
	cmd.Flags().SortFlags = false
	in.addBitmapFlags(cmd)
	cmd.Flags().StringVar(&in.Format, "from", "", "the bitmap's `FORMAT`: bitmap, grid (CSV or an array), tmx, tmj, toml or json (default by extension)")
	cmd.Flags().StringVar(&in.Board, "board", "", "override a puzzle file's board with this `SIZE`, such as 13x11")
	choiceFlag(cmd, &in.Goal, "goal", "what to minimise (default cheapest if there are costs)", "fewest", "cheapest")
	choiceFlag(cmd, &in.Turn, "turn", "how tiles may turn (default rotate)", "none", "rotate", "flip")
	cmd.Flags().BoolVar(&outlines, "outlines", false, "give the polygons around the regions and their holes, in place of tiles")
	out.addFlags(cmd, formats)
	cmd.Flag("view").Hidden = true // a bitmap is never solid
	search.addBudgetFlags(cmd, "10s")
	search.addCheckpointFlags(cmd)
	return cmd
}
