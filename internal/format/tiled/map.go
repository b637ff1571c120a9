// Package tiled reads a tile layer of a Tiled map as a board, and adds an object layer to the map.
//
// A map is never written anew. Parse notes where things stand in the text, and new text is spliced
// in, so that whatever this package does not know about stays as it is.
package tiled

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/suggest"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// The two formats of a map.
const (
	TMX = "tmx"
	TMJ = "tmj"
)

const (
	maxDepth    = 100
	maxLayers   = 1 << 20
	maxChunks   = 1 << 20
	maxTilesets = 1 << 16
	space       = " \t\r\n"
)

// A Map is a parsed map. The tiles of its layers are not decoded until they are asked for.
type Map struct {
	Format string // TMX or TMJ

	text                  []byte
	orientation           string
	tileWidth, tileHeight int32
	nextLayer, nextObject counter
	head                  int      // where a setting may be added to the map
	layers                []*layer // of every kind and depth
	chunks                int      // in all layers
	tilesets              []tileset
}

// A span is a part of the map's text.
type span struct{ from, to int }

// A counter is nextlayerid or nextobjectid.
type counter struct {
	span // of the number; zero in an old map, which has none
	next int64
}

func (c *counter) pass(id uint32) { c.next = max(c.next, int64(id)+1) }

func (c *counter) take() int64 {
	id := max(c.next, 1)
	c.next = id + 1
	return id
}

type layer struct {
	span
	group   *layer // nil at the top
	id      uint32
	name    string
	isTiles bool
	isGroup bool
	hidden  bool
	shift   []setting // its offset and parallax, which an object layer needs in order to lie over it

	whole                 chunk // the layer's own position, size and, on a finite map, tiles
	chunks                []chunk
	encoding, compression string

	isOurs  bool // it has the marker property
	objects []uint32
}

// A tileset is what a map itself says about one. If it has a source, that is nearly nothing.
type tileset struct {
	firstID               uint32 // the global id of its first tile
	name, source          string
	tileWidth, tileHeight int32
	shifted               bool     // its tiles are drawn with an offset
	shaped                []uint32 // the tiles that have collision shapes, by local id
}

// A setting is an attribute in TMX, or a member in TMJ.
type setting struct {
	key   string
	value any
}

var (
	// orientations are those whose tiles are a grid of rectangles in the pixels that objects use.
	// Tiled skews an oblique map, objects and all, only when it draws it.
	orientations = []string{"orthogonal", "isometric", "oblique"}
	shiftKeys    = []string{"offsetx", "offsety", "parallaxx", "parallaxy"}
	tileWidth    = lazy.Regexp(`tilewidth(?:"\s*:|\s*=\s*["'])`)
)

// IsMap reports whether a text looks like a map in either format.
func IsMap(text []byte) bool { return formatOf(text) != "" && tileWidth().Match(text) }

func formatOf(text []byte) string {
	switch text = bytes.TrimLeft(text, space); {
	case bytes.HasPrefix(text, []byte("<")):
		return TMX
	case bytes.HasPrefix(text, []byte("{")):
		return TMJ
	}
	return ""
}

// Parse reads a map in either format.
func Parse(text []byte) (*Map, error) {
	m := &Map{Format: formatOf(text), text: text}
	var err error
	switch m.Format {
	case TMX:
		err = m.parseTMX()
	case TMJ:
		err = m.parseTMJ()
	default:
		err = words.Errorf("this is not a Tiled map, which is XML or JSON")
	}
	switch {
	case err != nil:
		return nil, err
	case m.orientation == "":
		return nil, words.Errorf("this is not a Tiled map: it has no orientation")
	case !slices.Contains(orientations, m.orientation):
		return nil, words.Errorf("the map is %.40q, and boxes fit only %s maps", m.orientation, words.List(orientations, "and"))
	case m.tileWidth < 1 || m.tileHeight < 1:
		return nil, words.Errorf("the map's tiles are %dx%d pixels, and must be at least 1x1", m.tileWidth, m.tileHeight)
	}
	return m, nil
}

func (m *Map) newLayer(group *layer, from int) (*layer, error) {
	if len(m.layers) == maxLayers {
		return nil, fmt.Errorf("it is past the limit of %d layers", maxLayers)
	}
	l := &layer{group: group, span: span{from: from}}
	m.layers = append(m.layers, l)
	return l, nil
}

func (m *Map) countChunk() error {
	if m.chunks++; m.chunks > maxChunks {
		return fmt.Errorf("it is past the limit of %d chunks", maxChunks)
	}
	return nil
}

func (m *Map) addTileset(t tileset) error {
	if len(m.tilesets) == maxTilesets {
		return fmt.Errorf("it is past the limit of %d tilesets", maxTilesets)
	}
	m.tilesets = append(m.tilesets, t)
	return nil
}

var errTooDeep = fmt.Errorf("it is nested past the limit of %d levels", maxDepth)

func (m *Map) faultAt(offset int, format string, args ...any) *puzzle.Error {
	fault := words.Errorf(format, args...)
	fault.Line = 1 + bytes.Count(m.text[:offset], []byte("\n"))
	return fault
}

// path names a layer with the groups around it, as in "Level 1/Walls".
func (l *layer) path() string {
	if l.group == nil {
		return l.name
	}
	return l.group.path() + "/" + l.name
}

// hasPath is path() == path, in time that does not depend on the lengths of the groups' names.
func (l *layer) hasPath(path string) bool {
	rest, ok := strings.CutSuffix(path, l.name)
	if !ok || l.group == nil {
		return ok && rest == ""
	}
	rest, ok = strings.CutSuffix(rest, "/")
	return ok && l.group.hasPath(rest)
}

func (m *Map) filter(keep func(*layer) bool) []*layer {
	return slices.DeleteFunc(slices.Clone(m.layers), func(l *layer) bool { return !keep(l) })
}

// find returns the tile layer with a path or else a name, or for "" the only one.
func (m *Map) find(name string) (*layer, error) {
	all := m.filter(func(l *layer) bool { return l.isTiles })
	found := all
	if name != "" {
		if found = m.filter(func(l *layer) bool { return l.isTiles && l.hasPath(name) }); len(found) == 0 {
			found = m.filter(func(l *layer) bool { return l.isTiles && l.name == name })
		}
	}
	switch {
	case len(found) == 1:
		return found[0], nil
	case len(all) == 0:
		return nil, words.Errorf("the map has no tile layer")
	case name == "":
		return nil, choose(all, "the map has %s", words.Count(len(all), "tile layer"))
	case len(found) == 0:
		return nil, m.unknown(name, all)
	case found[1].hasPath(found[0].path()):
		return nil, &puzzle.Error{Message: fmt.Sprintf("two tile layers are called %.80q", found[0].path()), Suggestion: "rename one in Tiled"}
	}
	return nil, choose(found, "%d tile layers are called %.80q", len(found), name)
}

func (m *Map) unknown(name string, all []*layer) error {
	if slices.ContainsFunc(m.layers, func(l *layer) bool { return l.name == name || l.hasPath(name) }) {
		return choose(all, "the layer %.80q is not a tile layer", name)
	}
	known := paths(all)
	for _, l := range all {
		known = append(known, l.name)
	}
	fault := choose(all, "the map has no layer %.80q", name)
	if hint := suggest.Hint(name, known); strings.HasSuffix(hint, "?") {
		fault.Suggestion, fault.Remedy = hint, nil
	}
	return fault
}

// choose returns a fault that asks for one of the layers.
func choose(layers []*layer, format string, args ...any) *puzzle.Error {
	const mostOffered, longestOffered = 500, 1000 // more than a map that is drawn by hand has
	var offered []string
	for _, l := range layers[:min(len(layers), mostOffered)] {
		if path := l.path(); len(path) <= longestOffered {
			offered = append(offered, path)
		}
	}
	fault := words.Errorf(format, args...)
	fault.Suggestion, fault.Remedy = "choose "+suggest.List(paths(layers)), words.Set("layer", offered...)
	return fault
}

// paths returns as many as a message can hold.
func paths(layers []*layer) (list []string) {
	const most = 40
	for _, l := range layers[:min(len(layers), most)] {
		list = append(list, fmt.Sprintf("%.200s", l.path()))
	}
	return list
}
