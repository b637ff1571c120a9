package main

import (
	"cmp"
	"context"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/render"
	searching "github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// mosaicFiles are those of a mosaic's folder.
var mosaicFiles = []string{"preview.png", "instructions.pdf", "bricklink.xml", "rebrickable.csv", "short.csv", "short.xml", "puzzle.toml", "answer.json"}

type mosaicFlags struct {
	inlay.MosaicOptions
	in     input
	search search
	out    output
	paper  string
}

func mosaicCommand() *cobra.Command {
	f := mosaicFlags{search: search{overtime: searching.Overtime}}
	cmd := &cobra.Command{
		Use:   "mosaic PICTURE",
		Short: "Turn a picture into a LEGO mosaic, with instructions and part lists",
		Long: `Shrink a picture, map it to plate colours and tile it with the fewest or cheapest plates.

PICTURE is a JPEG, PNG, WebP, TIFF, GIF or BMP image, or - for standard input. The output is a folder with
a preview, PDF instructions, lists for BrickLink and Rebrickable, and a list of what the stock is
short of. If it is short, the plan is still written, and the exit code is 1. With --use-stock,
the colours change instead, so that there is nothing to buy.`,
		Example: `  inlay mosaic photo.jpg --size 48x48
  inlay mosaic photo.jpg --size 64 --colors 12 --panel 16 -o wall
  inlay mosaic sprite.png --tiles my-plates.csv -o sprite.pdf
  inlay mosaic photo.jpg --tiles my-plates.csv --use-stock`,
		Args: arguments("PICTURE"),
		RunE: action(func(args []string) error { return f.run(args[0]) }),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var(parsedFlag{"WxH", f.setSize}, "size", "the size in studs, or one number for the longer side (default 48, or a small picture's own)")
	flags.Var(numberFlag(&f.Colors, 1, math.MaxInt32), "colors", "use at most this many colours")
	flags.BoolVar(&f.Dither, "dither", false, "mix colours for smoother shades, which takes more plates")
	flags.StringVar(&f.in.tiles, "tiles", "", "the `PLATES` to use: such as 1x1,2x4 or plates,corner, or a catalogue, Rebrickable or BrickLink file (default 14 common sizes)")
	flags.BoolVar(&f.UseStock, "use-stock", false, "change colours to keep within the stock of --tiles, instead of listing plates to buy")
	flags.Var(rectangleFlag(&f.in.panelWidth, &f.in.panelHeight), "panel", "keep each plate within one baseplate of this size")
	choiceFlag(cmd, &f.Goal, "goal", "what to minimise (default cheapest if there are costs)", "fewest", "cheapest")
	choiceFlag(cmd, &f.paper, "paper", "the paper of the instructions (default a4)", "a4", "letter")
	flags.BoolVar(&f.out.json, "json", false, "print JSON")
	flags.StringVarP(&f.out.path, "output", "o", "", "write to this `FOLDER` (default NAME-mosaic), or one file: png, pdf, xml, csv, toml or json")
	f.search.addBudgetFlags(cmd, "10s")
	return cmd
}

func (f *mosaicFlags) setSize(text string) (err error) {
	f.Width, f.Height, err = format.ParseSize(text)
	if _, notNumber := strconv.Atoi(strings.TrimSpace(text)); notNumber == nil {
		f.Height = 0
	}
	return err
}

func (f *mosaicFlags) run(picture string) error {
	if f.UseStock && f.in.tiles == "" {
		return words.Errorf("--use-stock needs the plates that you own, as in --tiles my-plates.csv")
	}
	var read *inlay.Mosaic
	if err := f.search.reading(&f.out, func() (err error) {
		read, err = f.read(picture)
		return err
	}); err != nil {
		return err
	}
	folder, targets, err := f.out.prepareFolder(folderFor(picture, "mosaic"), mosaicFiles, picture, f.in.tiles)
	if err != nil {
		return err
	}
	if folder != "" {
		defer os.Remove(folder) // which succeeds only if nothing was written
	}
	var plan *inlay.MosaicPlan
	if err := f.search.supervise(new(statusLine), func(ctx context.Context, opts inlay.Options) (err error) {
		plan, err = read.Plan(ctx, opts)
		return err
	}); err != nil {
		return err
	}
	if plan.Answer.Value == nil {
		return exitAfter(f.out.summarize(plan.Puzzle, plan.Answer), plan.Answer)
	}
	if err := f.save(targets, plan); err != nil {
		return err
	}
	notes := read.Notes
	if list := targets["short.csv"]; list != "" && plan.Short > 0 {
		notes = append([]string{"They are listed in " + render.Printable(list) + "."}, notes...)
	}
	return f.report(plan, notes, cmp.Or(folder, f.out.path))
}

func writePlanJSON(w io.Writer, plan *inlay.MosaicPlan) error {
	if plan.Shift == nil {
		return writeAnswerJSON(w, plan.Answer)
	}
	return writeAnswerWith(w, plan.Answer, "color_shift", plan.Shift)
}

func (f *mosaicFlags) read(picture string) (*inlay.Mosaic, error) {
	if err := f.in.loadCatalog(); err != nil {
		return nil, err
	}
	f.Catalog = f.in.Catalog
	f.Warn = func(note string) { complain(&puzzle.Error{File: f.in.tiles, Message: note}) }
	if picture == stdinArgument {
		return inlay.ReadMosaic(context.Background(), os.Stdin, stdinName, f.MosaicOptions)
	}
	file, err := os.Open(picture)
	if err != nil {
		return nil, cannotOpen(picture, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, &puzzle.Error{File: picture, Message: "is a folder, and not a picture"}
	}
	return inlay.ReadMosaic(context.Background(), file, filepath.Base(picture), f.MosaicOptions)
}

// save replaces no file until all are whole.
func (f *mosaicFlags) save(targets map[string]string, plan *inlay.MosaicPlan) error {
	writers := map[string]func(io.Writer) error{
		"preview.png":      plan.WritePreview,
		"instructions.pdf": func(w io.Writer) error { return plan.WriteInstructions(w, f.paper) },
		"bricklink.xml":    func(w io.Writer) error { return plan.WriteParts(w, "xml") },
		"rebrickable.csv":  func(w io.Writer) error { return plan.WriteParts(w, "csv") },
		"short.csv":        func(w io.Writer) error { return plan.WriteShort(w, "csv") },
		"short.xml":        func(w io.Writer) error { return plan.WriteShort(w, "xml") },
		"puzzle.toml":      func(w io.Writer) error { return inlay.Write(w, plan.Puzzle, "toml") },
		"answer.json":      func(w io.Writer) error { return writePlanJSON(w, plan) },
	}
	var files []outputFile
	for name, path := range targets {
		files = append(files, outputFile{path, writers[name]})
	}
	return saveAll(files...)
}

// report tells what was made. Beside JSON, its words go to standard error.
func (f *mosaicFlags) report(plan *inlay.MosaicPlan, notes []string, written string) (err error) {
	outcome := verdict(plan.Answer)
	if plan.Short > 0 {
		outcome = "short: " + plan.Answer.Reason
	}
	lines := slices.Concat([]string{outcome}, plan.Summary, notes, plan.Notes, []string{"Wrote " + render.Printable(written)})
	if f.out.json {
		err = cmp.Or(writePlanJSON(os.Stdout, plan), writeLines(os.Stderr, lines))
	} else {
		err = writeLines(os.Stdout, lines)
	}
	if err = exitAfter(err, plan.Answer); err == nil && plan.Short > 0 {
		return exitImpossible
	}
	return err
}
