package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/puzzle"
)

// loadCatalog turns --tiles, --max-size and --panel into a catalogue.
func (in *input) loadCatalog() (err error) {
	switch extension := strings.ToLower(filepath.Ext(in.tiles)); {
	case extension == ".csv" || extension == ".tsv" || extension == ".txt":
		file, failed := os.Open(in.tiles)
		if failed != nil {
			return &puzzle.Error{File: in.tiles, Message: errors.Unwrap(failed).Error()}
		}
		defer file.Close()
		in.Catalog, err = inlay.ReadCatalog(file, in.tiles, in.Turn)
	case in.tiles != "":
		if in.Catalog, err = inlay.ParseCatalog(in.tiles); err != nil {
			return fmt.Errorf("--tiles: %w", err)
		}
	}
	if err == nil && (in.maxWidth > 0 || in.panelWidth > 0) {
		in.Catalog = cmp.Or(in.Catalog, new(puzzle.Catalog))
		in.Catalog.MaxWidth, in.Catalog.MaxHeight = in.maxWidth, in.maxHeight
		in.Catalog.PanelWidth, in.Catalog.PanelHeight = in.panelWidth, in.panelHeight
	}
	return err
}
