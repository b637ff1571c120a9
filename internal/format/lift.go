package format

import (
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/hugepage"
	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

var tilesKey = lazy.Regexp(`tiles"?[ \t]*[=:]\s*\[`)

// liftMark stands in for a list of tiles while the rest of the file is decoded.
const liftMark = "\x00lifted"

// decodeLifting decodes TOML or JSON. A decoder spends hundreds of bytes on each tile of a long
// list, so a plainly written one is lifted out of the text and read here. Anything unusual, and
// every fault, is left to the decoder.
func decodeLifting(text []byte, order sideOrder, decode func([]byte) (any, error)) (any, error) {
	const mostTries = 3 // the first may be in a comment, and each decodes the file
	for _, found := range tilesKey().FindAllIndex(text, mostTries) {
		start := found[1] - 1
		scanner := listScanner{rest: string(text[start:])}
		tiles, plain := scanner.tiles(order)
		if !plain {
			continue
		}
		tree, _ := decode(slices.Concat(text[:start], []byte(quote(liftMark)), []byte(scanner.rest)))
		if root, _ := tree.(map[string]any); root["tiles"] == liftMark {
			root["tiles"] = tiles
			return root, nil
		}
	}
	return decode(text)
}

// A listScanner reads lists of whole numbers and of strings with no escapes. Each method reports
// whether the text was that plain.
type listScanner struct{ rest string }

func (s *listScanner) tiles(order sideOrder) (tiles []puzzle.Tile, plain bool) {
	tiles = hugepage.Make[puzzle.Tile](min(max(strings.Count(s.rest, "\n"), strings.Count(s.rest, "[")), gate.MaxTiles))[:0]
	var labels []string
	addLabel := func() bool {
		label, plain := s.number()
		if !plain {
			label, plain = s.text()
		}
		labels = append(labels, plainMinus(strings.TrimSpace(label)))
		return plain && len(labels) <= len(order)
	}
	plain = s.list(func() bool {
		labels = labels[:0]
		if text, plain := s.text(); plain {
			labels = appendLabels(labels, text)
		} else if !s.list(addLabel) {
			return false
		}
		if len(labels) != len(order) {
			return false
		}
		if len(tiles) <= gate.MaxTiles { // one too many is enough for the gate
			tiles = append(tiles, order.tile(labels))
		}
		return true
	})
	return tiles, plain && len(tiles) > 0
}

func (s *listScanner) list(item func() bool) bool {
	if !s.take('[') {
		return false
	}
	for !s.take(']') {
		if !item() {
			return false
		}
		if !s.take(',') {
			return s.take(']')
		}
	}
	return true
}

// take passes white space and comments, and then a sign if it comes next.
func (s *listScanner) take(sign byte) bool {
	for s.rest != "" {
		switch s.rest[0] {
		case sign:
			s.rest = s.rest[1:]
			return true
		case ' ', '\t', '\r', '\n':
			s.rest = s.rest[1:]
		case '#':
			_, s.rest, _ = strings.Cut(s.rest, "\n")
		default:
			return false
		}
	}
	return false
}

func (s *listScanner) text() (text string, plain bool) {
	if s.rest == "" || s.rest[0] != '"' && s.rest[0] != '\'' {
		return "", false
	}
	for i := 1; i < len(s.rest) && s.rest[i] != '\\' && (s.rest[i] >= ' ' || s.rest[i] == '\t'); i++ {
		if s.rest[i] == s.rest[0] {
			text, s.rest = s.rest[1:i], s.rest[i+1:]
			return text, true
		}
	}
	return "", false
}

// number reads an integer that is spelt as a decoder would print it.
func (s *listScanner) number() (number string, plain bool) {
	const mostDigits = 18
	start := len(s.rest) - len(strings.TrimPrefix(s.rest, "-"))
	end := start
	for end < len(s.rest) && '0' <= s.rest[end] && s.rest[end] <= '9' {
		end++
	}
	if end == start || end-start > mostDigits || s.rest[start] == '0' && end > 1 {
		return "", false
	}
	number, s.rest = s.rest[:end], s.rest[end:]
	return number, true
}
