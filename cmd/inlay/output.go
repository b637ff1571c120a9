package main

import (
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/atomicfile"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/render"
	"github.com/inlay/inlay/puzzle"
)

var (
	textFormats   = []string{"json", "txt"}
	answerFormats = []string{"svg", "png", "pdf", "json", "csv", "txt"}
)

// An output holds the flags that say where answers go, and in what form.
type output struct {
	json    bool
	compact bool // JSON gives a solid box as "box" on any board
	path    string
	view    inlay.View
	paper   string
	sizes   sizes
	contest bool // text takes the form of the contest problem
	keyed   bool // text starts with the title, which is the key to the picture
}

func (o *output) addFlags(cmd *cobra.Command, formats []string) {
	cmd.Flags().BoolVar(&o.json, "json", false, "print JSON")
	cmd.Flags().StringVarP(&o.path, "output", "o", "", "write to `FILE`, in the format of its extension: "+words.List(formats, "or"))
	if slices.Contains(formats, "svg") {
		choiceFlag(cmd, &o.view, "view", "how an image shows a solid puzzle (default both)", "both", "layers", "isometric")
	}
	if slices.Contains(formats, "pdf") {
		choiceFlag(cmd, &o.paper, "paper", "the paper of a PDF (default a4)", "a4", "letter")
	}
	if slices.Contains(formats, "stl") {
		o.sizes.addFlags(cmd)
	}
}

func (o *output) fileFormat() string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(o.path), "."))
}

func (o *output) isPicture() bool {
	return slices.Contains([]string{"svg", "png", "pdf"}, o.fileFormat())
}

// entitle names a puzzle for its file if it is to be printed, since a page should say what it is of.
func (o *output) entitle(p *puzzle.Puzzle, argument string) {
	if o.fileFormat() == "pdf" && p.Title == "" && argument != stdinArgument {
		p.Title = words.Printed(strings.ToValidUTF8(filepath.Base(argument), "?"))
	}
}

// prepare refuses an output file before any time is spent on what it should hold.
func (o *output) prepare(formats []string, inputs ...string) error {
	if err := o.sizes.suit(o.fileFormat()); err != nil || o.path == "" {
		return err
	}
	if !slices.Contains(formats, o.fileFormat()) {
		return words.Errorf("cannot write %s: here the extension must be %s", o.path, words.List(formats, "or"))
	}
	for _, input := range inputs {
		if sameFile(input, o.path) {
			return words.Errorf("cannot write %s: it is the puzzle itself", o.path)
		}
	}
	trial, err := atomicfile.New(o.path)
	if err == nil {
		trial.Discard()
	}
	return err
}

// screen says how to draw on standard output.
func (o *output) screen() inlay.DrawOptions {
	if o.json {
		return inlay.DrawOptions{Format: "json"}
	}
	return inlay.DrawOptions{Format: "txt", Color: isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == ""}
}

// file says how to draw in the output file.
func (o *output) file() inlay.DrawOptions {
	return inlay.DrawOptions{Format: o.fileFormat(), View: o.view, Paper: o.paper, Cell: o.sizes.cell, Gap: o.sizes.gap, Bevel: o.sizes.bevel}
}

// save replaces the output file with what write writes.
func (o *output) save(write func(io.Writer) error) error { return saveAll(outputFile{o.path, write}) }

type outputFile struct {
	path  string
	write func(io.Writer) error
}

// saveAll replaces no file until all are whole. Ctrl-C gives them up, and leaves no draft behind.
func saveAll(files ...outputFile) error {
	ctx, release := untilInterrupt()
	defer release()
	var drafts []*atomicfile.File
	for _, file := range files {
		d, err := atomicfile.New(file.path)
		if err != nil {
			return err
		}
		defer d.Discard()
		if err = waitFor(ctx, func() error { return file.write(d) }); err == errAbandoned {
			complain(errors.New("interrupted before " + file.path + " was written"))
			return exitStopped
		} else if err != nil {
			return err
		}
		drafts = append(drafts, d)
	}
	for _, d := range drafts {
		if err := d.Publish(); err != nil {
			return err
		}
	}
	return nil
}

// deliver sends an answer where the flags say, and returns its exit code.
func (o *output) deliver(p *puzzle.Puzzle, a *puzzle.Answer) error {
	if a.Value != nil && model.KindOf(p) != model.Jigsaw || model.OfBoxes(p) { // a summary needs the defaults that were left out
		var err error
		if p, err = inlay.Validate(p); err != nil {
			return err
		}
	}
	if o.path == "" {
		return exitAfter(o.write(os.Stdout, p, a, o.screen()), a)
	}
	// A stopped search has nothing to draw, and an earlier picture is worth more than a bare board.
	hasContent := a.Status != puzzle.Stopped && (a.Status != puzzle.Impossible || o.fileFormat() != "csv" && !o.isRealSize())
	if hasContent || slices.Contains(textFormats, o.fileFormat()) {
		if err := o.save(func(w io.Writer) error { return o.write(w, p, a, o.file()) }); err == exitStopped {
			return err
		} else if err != nil {
			// The answer may have taken hours, so it is not lost with the file.
			_ = o.write(os.Stdout, p, a, o.screen())
			return err
		}
	}
	return exitAfter(o.summarize(p, a), a)
}

// summarize prints the outcome of a run whose answers went to a file.
func (o *output) summarize(p *puzzle.Puzzle, a *puzzle.Answer) error {
	if o.json || o.contest {
		return o.write(os.Stdout, p, a, o.screen())
	}
	return writeLines(os.Stdout, slices.Concat([]string{verdictIn(p, a)}, usage(p, a), findings(p, a)))
}

func (o *output) write(w io.Writer, p *puzzle.Puzzle, a *puzzle.Answer, style inlay.DrawOptions) error {
	switch {
	case style.Format == "json":
		a.Compact = a.Compact || o.compact
		return writeAnswerJSON(w, a)
	case style.Format != "txt":
		return inlay.Draw(w, p, a, style)
	case o.contest && a.Status != puzzle.Stopped:
		return writeContest(w, p, a)
	case o.keyed && len(a.Placements) > 0:
		if err := writeLines(w, []string{render.Printable(p.Title)}); err != nil {
			return err
		}
	}
	return writeText(w, p, a, style)
}

func writeJSON(w io.Writer, value any) error { return json.NewEncoder(w).Encode(value) }

// writeAnswerJSON spares a long list the encoder, which would parse every line again.
func writeAnswerJSON(w io.Writer, a *puzzle.Answer) error {
	line, err := a.MarshalJSON()
	if err == nil {
		_, err = w.Write(append(line, '\n'))
	}
	return err
}

// exitAfter returns the error from printing an answer, or else the answer's exit code, which holds
// even if nobody read the answer.
func exitAfter(err error, a *puzzle.Answer) error {
	switch {
	case a == nil || err != nil && !isClosedPipe(err):
		return err
	case a.Status == puzzle.Impossible:
		return exitImpossible
	case a.Status == puzzle.Stopped:
		return exitStopped
	}
	return nil
}
