package format

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/suggest"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

// The keys that TOML and JSON share.
var (
	puzzleKeys = []string{"title", "board", "lattice", "wrap", "turn", "goal", "gaps", "spacing", "unit", "optional", "labels", "open", "sets", "drawing", "piece", "allow", "laid", "start",
		"tiles", "fit", "directed", "border", "clue", "parts", "part", "max_size", "panel", "palette"}
	pieceKeys = []string{"name", "shape", "count", "turn", "cost", "on", "group", "hole", "color", "plane"}
	laidKeys  = []string{"piece", "cells", "rect", "box", "color"}
	partKeys  = []string{"size", "shape", "name", "cost", "stock", "color", "part"}
	clueKeys  = []string{"tile", "at", "turns", "flipped"}
)

const aPicture = `a picture, such as "3x2", "###/#.." or a list of rows`

// keyHint says what a key that is not among the known ones was probably meant for.
func keyHint(key string, known []string) string {
	var homes []string
	for _, table := range []struct {
		name string
		keys []string
	}{{"[[piece]]", pieceKeys}, {"[[part]]", partKeys}, {"[[laid]]", laidKeys}, {"[[clue]]", clueKeys}, {`table in "sets"`, []string{"only", "without"}}} {
		if slices.Contains(table.keys, key) {
			homes = append(homes, table.name)
		}
	}
	nearest, slips := suggest.Nearest(key, known)
	switch isMisplaced := slips > 1; {
	case isMisplaced && slices.Contains(puzzleKeys, key):
		return "it belongs to the whole puzzle, so move it to the top of the file"
	case isMisplaced && homes != nil:
		return "it belongs to a " + words.List(homes, "or")
	case suggest.IsNear(key, nearest):
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "the keys are " + strings.Join(known, ", ")
}

// A locator finds the line of a value, or of the nearest value around it. If the value is a text
// and row is above 0, it is the line of that row. It reads the file again, so only faults pay for it.
type locator func(path []string, row int) (line int)

// A reading is a puzzle that is being read from a tree of values.
type reading struct {
	puzzle.Puzzle
	root            value
	limits          Limits
	board           picture.Picture
	open            []puzzle.Cell
	tally, patterns gate.Tally
	// origins has the key in the file for each entry of the gate's lists "piece" and "laid".
	origins map[string][]string
}

func readKeys(tree any, locate locator, opts Options) (*puzzle.Puzzle, error) {
	var fault *puzzle.Error
	ownBoard := !opts.overrideBoard(tree)
	r := &reading{root: value{data: tree, fault: &fault}, limits: opts.Limits, origins: map[string][]string{}}
	steps := []func(){
		func() { r.checkKeys(opts.Warn) }, func() { r.readRules(opts) }, func() { r.readTiles(opts.order) }, r.checkKind, r.readClues,
		func() { r.doubtPictures(opts.Warn) }, r.readBoard, r.readOptional, r.readOpen, r.readLabels, r.readAllow,
		r.readSets, r.readDrawing, r.readPieces, func() { opts.override(&r.Puzzle) },
		r.readStart, r.readLaid, func() { r.pass() },
	}
	if hasOnlyBoxes(tree) && !r.isBitmap(opts) {
		r.limits.Admit = nil // nothing is built, however large they are
	}
	if r.isBitmap(opts) {
		steps = []func(){func() { r.checkKeys(opts.Warn) }, func() { r.readRules(opts) }, func() { r.readBitmap(opts) }, func() { r.pass() }}
	}
	for _, step := range steps {
		if step(); fault != nil {
			if fault.Line = locate(strings.Split(fault.Key, "."), fault.Line); fault.Key == "board" && !ownBoard {
				fault.Line = 0
			}
			return nil, fault
		}
	}
	p := r.Puzzle // a copy, so that the tree can be freed
	return &p, nil
}

// hasOnlyBoxes reports whether a file gives its board and its pieces as sizes, and has no key that names cells.
func hasOnlyBoxes(tree any) bool {
	isSize := func(data any) bool {
		text, _ := data.(string)
		return picture.Size(text) != nil
	}
	keys, _ := tree.(map[string]any)
	for key, data := range keys {
		isPlain := key == "lattice" && (data == string(puzzle.Square) || data == string(puzzle.Cube))
		if !isPlain && !slices.Contains([]string{"title", "board", "turn", "goal", "gaps", "spacing", "unit", "piece"}, key) {
			return false
		}
	}
	pieces, _ := keys["piece"].([]any)
	return isSize(keys["board"]) && len(pieces) > 0 && allFunc(pieces, func(piece any) bool {
		keys, _ := piece.(map[string]any)
		return isSize(keys["shape"]) && keys["on"] == nil
	})
}

// pass takes what has been read through the gate.
func (r *reading) pass() *puzzle.Puzzle {
	passed, err := gate.Pass(&r.Puzzle)
	if fault, ok := errors.AsType[*puzzle.Error](err); ok {
		if path := strings.Split(fault.Key, "."); len(path) > 1 && r.origins[path[0]] != nil {
			i, _ := strconv.Atoi(path[1])
			if fault.Key = r.origins[path[0]][i]; strings.HasPrefix(fault.Key, path[0]) {
				fault.Key = strings.Join(append([]string{fault.Key}, path[2:]...), ".")
			}
		}
		*r.root.fault = fault
	}
	return passed.Puzzle
}

// readWord reads one of the words that check knows.
func readWord[S ~string](v value, check func(S) (S, error)) S {
	word, err := check(S(v.text()))
	v.fail(err)
	return word
}

func (r *reading) tables(key string) iter.Seq[value] {
	return r.root.get(key).items("a list of tables, each under [[" + key + "]] in TOML")
}

// checkKeys comes first, since a misspelt or misplaced key is often the cause of other faults.
func (r *reading) checkKeys(warn func(string)) {
	var notes remarks
	r.root.table(append(slices.Clip(puzzleKeys), "origin"), &notes) // the gate says which puzzles may have one
	for piece := range r.tables("piece") {
		piece.table(pieceKeys, &notes)
	}
	for laid := range r.tables("laid") {
		laid.table(laidKeys, &notes)
	}
	for part := range r.tables("part") {
		part.table(partKeys, &notes)
	}
	for clue := range r.tables("clue") {
		clue.table(clueKeys, &notes)
	}
	r.checkSetKeys(&notes)
	notes.tell(warn, "")
}

func (r *reading) readRules(opts Options) {
	r.Title = r.root.get("title").word()
	r.Lattice = readWord(r.root.get("lattice"), gate.Lattice)
	r.Wrap = readWord(r.root.get("wrap"), gate.Wrap)
	r.Turn = readWord(r.root.get("turn"), gate.Turn)
	r.Goal = readWord(r.root.get("goal"), gate.Goal)
	r.Fit = readWord(r.root.get("fit"), gate.JoinRule)
	r.Directed = r.root.get("directed").flag()
	r.Border = r.root.get("border").word()
	r.Gaps = r.root.get("gaps").flag()
	r.Unit = readUnit(r.root.get("unit"))
	if v := r.root.get("spacing"); v.present() {
		r.Spacing = v.whole("a whole number")
	}
	if v := r.root.get("gaps"); v.present() && !r.Gaps && r.Spacing > 0 {
		v.fail(&puzzle.Error{Message: "spacing leaves gaps between the pieces, so it cannot go with gaps = false", Suggestion: "leave out one of them"})
	}
	if v := r.root.get("origin"); v.present() {
		at := v.wholes(2, 2, "a column and a row, such as [-32, -16]")
		r.Origin = puzzle.Cell{X: at[0], Y: at[1]}
	}
	opts.override(&r.Puzzle)
}

func (r *reading) readBoard() {
	v := r.root.get("board")
	if !v.present() && len(r.Tiles) > 0 {
		r.root.get("tiles").fail(inferBoard(&r.Puzzle, `add one, such as board = "7x6"`))
		return
	}
	if !v.present() {
		r.pass() // for its message
		return
	}
	text := v.pictureLines()
	r.Lattice = cmp.Or(r.Lattice, picture.Implies(text))
	var because string
	for _, set := range r.sets() {
		if r.Lattice == "" && set.Lattice != puzzle.Square {
			r.Lattice, because = set.Lattice, fmt.Sprintf(`the set %q needs lattice = %q, so add that and draw the board on it`, set.Name, set.Lattice)
		}
	}
	cells := picture.BoxCells(text)
	if !v.fail(r.limits.admit(cells)) {
		return
	}
	// Most positions among tetrahedra are no cells, so those are counted once they are built.
	if !hasTetrahedra(r.lattice()) && (!r.isBox(v) || r.root.get("open").present()) && !v.fail(gate.BoardSize(cells, r.Goal)) {
		return
	}
	var err error
	r.board, err = picture.Read(r.lattice(), text)
	if fault, ok := errors.AsType[*puzzle.Error](err); ok && because != "" {
		fault.Suggestion = strings.TrimSuffix(because+": "+fault.Suggestion, ": ")
	}
	r.Board = r.board.Shape
	v.blameLine(err)
}

func (r *reading) lattice() puzzle.Lattice { return cmp.Or(r.Lattice, puzzle.Square) }

// isBox reports whether a picture is a size on the square or cube lattice. Such a box takes no memory,
// so the gate may judge it once the whole puzzle is known.
func (r *reading) isBox(v value) bool {
	return (r.lattice() == puzzle.Square || r.Lattice == puzzle.Cube) && v.present() && picture.Size(v.pictureLines()) != nil
}

func anySize(float64) error { return nil }

// pieceShape is shapeIn for a piece, which may be a box of any size.
func (r *reading) pieceShape(plane puzzle.Lattice, v value) *puzzle.Shape {
	if !r.isBox(v) {
		return r.shapeIn(plane, v)
	}
	return r.picture(v, anySize, func(text string) (*puzzle.Shape, error) { return picture.Parse(plane, text) })
}

// shape reads a picture that stands on its own. It returns nil if there is none, or a fault.
func (r *reading) shape(v value) *puzzle.Shape { return r.shapeIn(r.lattice(), v) }

// shapeIn is shape for a picture of one plane of the lattice.
func (r *reading) shapeIn(plane puzzle.Lattice, v value) *puzzle.Shape {
	return r.picture(v, gate.PieceSize, func(text string) (*puzzle.Shape, error) {
		shape, err := picture.Parse(plane, text)
		if err == nil && plane == puzzle.Hex && r.Lattice == puzzle.Sphere {
			return picture.ClosePacked(shape)
		}
		return shape, err
	})
}

// picture reads a picture whose number of cells passes a check, which a box takes before it is built.
func (r *reading) picture(v value, check func(cells float64) error, parse func(text string) (*puzzle.Shape, error)) *puzzle.Shape {
	if !v.present() {
		return nil
	}
	text := v.pictureLines()
	if cells := picture.BoxCells(text); !v.blame(cmp.Or(r.limits.admit(cells), check(cells))) {
		return nil
	}
	shape, err := parse(text)
	if !v.blameLine(err) || !v.blame(check(float64(shape.Len()))) {
		return nil
	}
	return shape
}

func (r *reading) readOptional() {
	if shape := r.picture(r.root.get("optional"), gate.MarkedCells, r.board.Overlay); shape != nil {
		r.Optional = slices.Collect(shape.Cells())
	}
}

func (r *reading) readAllow() {
	const aPair = `a pair ["piece colour", "board colour"]`
	for pair := range r.root.get("allow").items("a list of pairs, such as [[\"a\", \"b\"]]") {
		if pair.length() != 2 {
			pair.expect(aPair)
			return
		}
		var colors [2]string
		for color := range pair.items(aPair) {
			colors[color.index] = picture.Clean(color.word())
			pair.blame(picture.CheckColor(r.lattice(), colors[color.index]))
		}
		r.Allow = append(r.Allow, puzzle.ColorPair{Piece: colors[0], Board: colors[1]})
	}
}
