package main

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/format/tiled"
	"github.com/inlay/inlay/internal/model/outline"
	"github.com/inlay/inlay/puzzle"
)

var mapFormats = []string{tiled.TMX, tiled.TMJ}

// isMap reports whether the output is a Tiled map. A .json file is one if the input is a map in .json.
func (o *output) isMap(argument string) bool {
	if o.fileFormat() != "json" || !strings.EqualFold(filepath.Ext(argument), ".json") {
		return o.fileFormat() == tiled.TMX || o.fileFormat() == tiled.TMJ
	}
	file, err := os.Open(argument)
	if err != nil {
		return false
	}
	defer file.Close()
	text, _ := format.Text(file) // any error comes again when the puzzle is read
	return tiled.IsMap(text)
}

// openMap reads the map of which the output is to be a copy, and returns its name for messages.
func openMap(in *input, out *output, argument string) (m *format.Map, name string, err error) {
	if err := out.prepare([]string{out.fileFormat()}); err != nil {
		return nil, "", err
	}
	file, name, err := openArgument(argument)
	if err != nil {
		return nil, "", err
	}
	defer file.Close()
	if m, err = format.ReadMap(file, name, format.Options{Layer: in.Layer, TileIDs: in.TileIDs, Warn: in.Warn}); err != nil {
		return nil, "", err
	}
	if (m.Format == tiled.TMX) != (out.fileFormat() == tiled.TMX) {
		return nil, "", words.Errorf("cannot write %s: a map keeps its format, so the extension must be %s", out.path, m.Format)
	}
	return m, name, nil
}

func addBoxes(in *input, s *search, out *output, argument string) error {
	if err := in.loadCatalog(); err != nil {
		return err
	}
	var (
		m *format.Map
		p *puzzle.Puzzle
	)
	if err := s.reading(out, func() (err error) {
		var name string
		if m, name, err = openMap(in, out, argument); err == nil {
			p, err = m.Puzzle(name, format.Options{Goal: in.Goal, Turn: in.Turn, Catalog: in.Catalog, Empty: in.Empty})
		}
		return err
	}); err != nil {
		return err
	}
	answer, err := s.run(inlay.Solve, p)
	if err != nil {
		return err
	}
	if answer.Value == nil {
		return exitAfter(out.summarize(p, answer), answer)
	}
	text, err := m.WithBoxes(answer.Placements)
	if err == nil {
		err = out.save(func(w io.Writer) error { return m.Write(w, text) })
	}
	switch {
	case err != nil:
		return err
	case out.json:
		return writeAnswerJSON(os.Stdout, answer)
	}
	noun := "rectangle"
	if slices.ContainsFunc(answer.Placements, func(p puzzle.Placement) bool { return len(p.Cells) > 0 }) {
		noun = "shape"
	}
	// The usual table of sizes is a list of parts, which a map has no use for.
	return writeLines(os.Stdout, []string{verdict(answer), words.Count(len(answer.Placements), noun) + " on " + words.Count(m.Board.Len(), "cell")})
}

func addOutlines(in *input, out *output, argument string) error {
	m, _, err := openMap(in, out, argument)
	if err != nil {
		return err
	}
	polygons := outline.Trace(m.Board, m.Origin)
	text, err := m.WithOutlines(polygons)
	if err == nil {
		err = out.save(func(w io.Writer) error { return m.Write(w, text) })
	}
	if err != nil {
		return err
	}
	return out.summarizeOutlines(m.Board, polygons)
}
