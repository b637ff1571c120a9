package format

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

const (
	viewerAddress = "https://e2.bucas.name/"
	borderLetter  = 'a'
	maxLinkLabels = 22 // the viewer has no patterns but Eternity II's
)

// A Viewer writes a jigsaw's answers as links to the Eternity II viewer.
type Viewer struct {
	puzzle  *puzzle.Puzzle
	letters map[string]byte
}

// NewViewer refuses a puzzle that a link cannot say.
func NewViewer(given *puzzle.Puzzle) (*Viewer, error) {
	p, err := gate.Pass(given)
	switch {
	case err != nil:
		return nil, err
	case p.Kind != model.Jigsaw:
		return nil, words.Errorf("a viewer link shows tiles, and this puzzle is not a jigsaw")
	case p.Lattice != puzzle.Square || p.Wrap != "" || p.Directed:
		return nil, &puzzle.Error{Message: "a viewer link shows only squares whose sides have no direction, on a board that does not wrap",
			Suggestion: "draw the answer", Remedy: words.Set("draw")}
	case p.Fit != puzzle.Equal:
		return nil, &puzzle.Error{Message: "a viewer link cannot say tabs and blanks, or halves, since there a label meets itself",
			Suggestion: "draw the answer", Remedy: words.Set("draw")}
	}
	border := p.Border
	if border == puzzle.FlatBorder || border == puzzle.FreeBorder {
		border = puzzle.FlatSide
	}
	letters := map[string]byte{}
	for i, tile := range p.Tiles {
		for _, label := range tile.Sides() {
			if label == puzzle.UnknownSide {
				return nil, words.Errorf("a viewer link cannot say the unreadable side of tile %d", i+1)
			}
			if label != border {
				letters[label] = ownLetter(label)
			}
			if len(letters) > maxLinkLabels {
				return nil, words.Errorf("the puzzle is past a viewer link's limit of %d labels besides the border", maxLinkLabels)
			}
		}
	}
	if own := slices.Sorted(maps.Values(letters)); slices.Contains(own, 0) || len(slices.Compact(own)) < len(letters) {
		shortFirst := func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) } // so 9 is before 10
		for i, label := range slices.SortedFunc(maps.Keys(letters), shortFirst) {
			letters[label] = borderLetter + 1 + byte(i)
		}
	}
	letters[border] = borderLetter
	return &Viewer{p.Puzzle, letters}, nil
}

// ownLetter keeps the pattern that a number or one of the viewer's letters stands for. It is 0 for other labels.
func ownLetter(label string) byte {
	if n, err := strconv.Atoi(label); err == nil && 0 < n && n <= maxLinkLabels {
		return borderLetter + byte(n)
	}
	if len(label) == 1 && borderLetter < label[0] && label[0] <= borderLetter+maxLinkLabels {
		return label[0]
	}
	return 0
}

// Link returns the address that shows a verified layout. A position without a tile is all border.
func (v *Viewer) Link(a *puzzle.Answer) string {
	width, height, _ := v.puzzle.Board.Size()
	edges := slices.Repeat([]byte{borderLetter}, 4*width*height)
	for _, tile := range a.Placements {
		number, _ := strconv.Atoi(tile.Piece)
		for side, label := range v.puzzle.Tiles[number-1].In(*tile.Pose).Sides() {
			edges[4*(tile.Pose.At.Y*width+tile.Pose.At.X)+side] = v.letters[label]
		}
	}
	// Only the title's words are kept, so that it is no markup even once the viewer has unescaped it.
	titleWords := strings.FieldsFunc(v.puzzle.Title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	name := url.QueryEscape(cmp.Or(strings.Join(titleWords, "_"), "Inlay"))
	return fmt.Sprintf("%s#puzzle=%s&board_w=%d&board_h=%d&board_edges=%s", viewerAddress, name, width, height, edges)
}
