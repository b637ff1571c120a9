package main

import (
	"cmp"
	"context"
	"errors"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

// rotations are a quarter turn apart.
var rotations = []string{"0", "90", "180", "270"}

type assembleFlags struct {
	inlay.AssembleOptions
	turn     puzzle.Turn
	rotation string
	out      output

	wasStopped bool // by --time or Ctrl-C
}

func assembleCommand() *cobra.Command {
	var f assembleFlags
	cmd := &cobra.Command{
		Use:   "assemble IMAGE...",
		Short: "Solve a jigsaw from photographs of its pieces, or from shuffled tiles",
		Long: `Find the pieces in photographs or scans, and say where each one goes.

Spread the pieces face up on a plain cloth so that none touch, and photograph them from straight above.
IMAGE is a JPEG, PNG, TIFF, WebP, GIF or BMP file, or a folder of them. With --tile, each image is a
sheet of such tiles. Small images of one size are a tile each.

The output is a folder with the finished picture, each photograph with its pieces' rows and columns
written on it, and a PDF with both.`,
		Example: `  inlay assemble photos
  inlay assemble scan-*.tiff --size 40x25 -o guide.pdf
  inlay assemble shuffled.png --tile 28 --turn none --json`,
		Args: func(cmd *cobra.Command, args []string) error {
			return arguments("IMAGE")(cmd, args[:min(len(args), 1)])
		},
		RunE: action(f.run),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var(rectangleFlag(&f.TileWidth, &f.TileHeight), "tile", "cut each image into tiles of so many pixels, such as 28 or 40x30")
	flags.Var(parsedFlag{"WxH", f.setSize}, "size", "the puzzle's columns and rows, if you know them")
	choiceFlag(cmd, &f.turn, "turn", "whether tiles may be turned (default rotate)", string(puzzle.Rotate), string(puzzle.NoTurn))
	choiceFlag(cmd, &f.rotation, "rotate", "turn the finished picture clockwise by these `DEGREES`, if it came out the wrong way up", rotations...)
	choiceFlag(cmd, &f.out.paper, "paper", "the paper of the PDF (default a4)", "a4", "letter")
	flags.BoolVar(&f.out.json, "json", false, "print JSON, and write no files unless -o is given")
	flags.StringVarP(&f.out.path, "output", "o", "", "write to this `FOLDER` (default NAME-assembled), or one file: png, pdf or json")
	flags.Var(timeFlag(&f.Time), "time", "stop the search after this long, such as 10s or 5m")
	flags.Var(numberFlag(&f.Threads, 0, math.MaxInt32), "threads", "how many threads to use (default all)")
	flags.Var(sizeFlag(&f.Memory), "memory", "keep the search within this much memory (default 2GiB)")
	return cmd
}

// setSize refuses a single number, which would more likely count the pieces than give a square.
func (f *assembleFlags) setSize(text string) (err error) {
	f.Columns, f.Rows, err = format.ParseSize(text)
	if _, notNumber := strconv.Atoi(strings.TrimSpace(text)); err != nil || notNumber == nil {
		return errors.New("give the columns and the rows, such as 40x25")
	}
	return nil
}

func (f *assembleFlags) run(args []string) error {
	paths, passedOver, err := findImages(args)
	if err != nil {
		return err
	}
	files, err := f.prepare(args, paths)
	if err != nil {
		return err
	}
	if files.folder != "" {
		defer os.Remove(files.folder) // which succeeds only if nothing was written
	}
	progress := &assembleProgress{}
	defer progress.close()
	a, err := f.solve(paths, progress)
	if err != nil {
		return err
	}
	a.Advice = append(a.Advice, passedOver...)
	progress.isDrawing.Store(true)
	written, saveErr := files.save(a, f.wasStopped)
	progress.close()
	err = f.report(a, written) // the answer is not lost with its files
	return cmp.Or(saveErr, exitAfter(err, &puzzle.Answer{Status: a.Status}))
}

// solve leaves behind a decoder that is slow to stop.
func (f *assembleFlags) solve(paths []string, progress *assembleProgress) (*inlay.Assembly, error) {
	opts, images := f.AssembleOptions, make([]inlay.Image, len(paths))
	for i, path := range paths {
		images[i] = inlay.ImageFile(path)
	}
	opts.Upright, opts.Turns = f.turn == puzzle.NoTurn, max(0, slices.Index(rotations, f.rotation))
	ctx, release := untilInterrupt()
	defer release()
	if opts.Time > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, opts.Time)
		defer cancel()
	}
	// Only a decoder cannot be stopped. Once all images are read, the clusters so far are worth the wait.
	reading, abandon := context.WithCancel(context.Background())
	defer abandon()
	neverAbandon := context.AfterFunc(ctx, abandon)
	showsProgress := isTerminal(os.Stderr)
	opts.Progress = func(p inlay.AssembleProgress) {
		if p.Read == p.Images {
			neverAbandon()
		}
		if showsProgress {
			progress.show(p)
		}
	}
	var a *inlay.Assembly
	err := waitFor(reading, func() (err error) {
		a, err = inlay.Assemble(confined(ctx, opts.Memory), images, opts)
		return err
	})
	f.wasStopped = ctx.Err() != nil
	if err == errAbandoned {
		return inlay.Assemble(ctx, images, opts) // which now says at once why it has stopped
	}
	return a, err
}

// report tells what was found. Beside JSON, its words go to standard error.
func (f *assembleFlags) report(a *inlay.Assembly, written []string) error {
	lines := slices.Concat(assemblySummary(a), adviceLines(a.Advice), written)
	for i, line := range lines {
		lines[i] = render.Printable(line)
	}
	if !f.out.json {
		return writeLines(os.Stdout, lines)
	}
	if err := writeJSON(os.Stdout, a); err != nil {
		return err
	}
	return writeLines(os.Stderr, lines)
}
