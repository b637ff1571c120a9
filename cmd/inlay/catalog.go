package main

import (
	"cmp"
	"fmt"
	"os"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/puzzle"
)

// hasExtension tells a file from a list of tiles.
var hasExtension = lazy.Regexp(`\.[A-Za-z]\w*$`)

// loadCatalog turns --tiles, --max-size and --panel into a catalogue.
func (in *input) loadCatalog() (err error) {
	switch {
	case hasExtension().MatchString(in.tiles):
		file, failed := os.Open(in.tiles)
		if failed != nil {
			return cannotOpen(in.tiles, failed)
		}
		defer file.Close()
		in.Catalog, err = inlay.ReadCatalogWith(file, in.tiles, inlay.CatalogOptions{Turn: in.Turn, Warn: warn})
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
