package render

import (
	"bufio"
	"image/color"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/inlay/inlay/puzzle"
)

const (
	terminalWidth = 80  // layers, pieces and the legend wrap at it
	widestWalled  = 165 // a wider board gets one character a cell
	sheetGap      = 2

	emptySign = "·"
	markSign  = "×"
	alphabet  = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz123456789"
)

// A typist turns layouts of one puzzle into sheets.
type typist struct {
	*stencil
	widest  int      // the widest that a board with walls may be
	symbols []string // what stands in the cells of each kind of piece
}

func writeText(out *bufio.Writer, l *layout, opts Options) error {
	if l.drafter != nil {
		l.drafter.writeText(out, opts)
		return nil
	}
	if l.bitmap != nil {
		return l.bitmap.writeText(out, l.puzzle.Origin, opts)
	}
	if l.jigsaw != nil {
		l.jigsaw.writeText(out, opts)
		if l.frame.Wraps() {
			out.WriteString(l.wrapCaption() + "\n")
		}
		return nil
	}
	typist{stencil: stencils[l.frame.Layer], widest: widestWalled}.write(out, l, opts)
	return nil
}

func (t typist) write(out *bufio.Writer, l *layout, opts Options) {
	t.symbols = symbols(l.puzzle.Pieces, t.cellRoom())
	board := t.layers(l)
	if len(board.sheets) > 1 {
		for i, s := range board.sheets {
			board.sheets[i] = s.under(board.caption(i))
		}
	}
	printWrapped(out, board.sheets, opts.Color)
	if l.frame.Wraps() {
		board.notes = append(board.notes, l.wrapCaption())
	}
	for _, note := range board.notes {
		out.WriteString(note + "\n")
	}
	switch {
	case board.compact && len(l.pieces) > 0:
		out.WriteString("At this size a letter only sets a piece apart from its neighbours.\n")
	case board.legend != nil:
		printEntries(out, board.legend)
	case !opts.Pieces:
		t.printLegend(out, l)
	}
	if opts.Pieces {
		gallery := make([]sheet, len(l.puzzle.Pieces))
		for kind, piece := range l.puzzle.Pieces {
			alone := t.layers(l.layOutPiece(kind))
			gallery[kind] = beside(alone.gap, alone.sheets).under(pieceCaption(piece))
		}
		out.WriteByte('\n')
		printWrapped(out, gallery, opts.Color)
	}
}

func printWrapped(out *bufio.Writer, sheets []sheet, colored bool) {
	for _, run := range wrap(sheets, terminalWidth+sheetGap, func(s sheet) int { return s.width() + sheetGap }) {
		beside(sheetGap, run).print(out, colored)
	}
}

// cellRoom is how many characters a piece's symbol may have.
func (t typist) cellRoom() int {
	if t.stencil == nil {
		return 1
	}
	return t.room
}

// typedLayers is a layout as text, from its lowest layer up.
type typedLayers struct {
	sheets  []sheet
	caption func(layer int) string
	gap     int      // that keeps sheets apart
	notes   []string // on how to read them
	legend  []string // if their letters are not the symbols of the pieces
	compact bool     // whether letters only set a piece apart from its neighbours
}

func (t typist) layers(l *layout) typedLayers {
	if l.frame.Layer == "" {
		return blockLayers(l)
	}
	typed := typedLayers{caption: func(i int) string { return layerCaption(l.low.Z + i) }, compact: t.stencil == nil || t.width(l) > t.widest}
	if l.frame.HasBalls() && !typed.compact {
		return t.ballLayers(newPile(l))
	}
	for z := l.low.Z; z <= l.high.Z; z++ {
		if typed.compact {
			typed.sheets = append(typed.sheets, compact(l, z))
		} else {
			typed.sheets = append(typed.sheets, t.walled(l, z, func(c puzzle.Cell) (string, color.NRGBA) { return t.content(l, c) }))
		}
	}
	return typed
}

// content returns what stands in a cell, and its background.
func (t typist) content(l *layout, c puzzle.Cell) (string, color.NRGBA) {
	if owner := l.owner(c); owner >= 0 {
		return t.symbols[l.pieces[owner].kind], l.pieces[owner].paint
	}
	return l.emptyText(c, t.room)
}

// compact types a layer with one character a cell. Touching pieces never share a letter.
func compact(l *layout, z int) sheet {
	page := newSheet(l.high.X-l.low.X+1, l.high.Y-l.low.Y+1)
	for c := range l.layer(z) {
		at := &page[c.Y-l.low.Y][c.X-l.low.X]
		if owner := l.owner(c); owner >= 0 {
			*at = character{rune(alphabet[l.pieces[owner].class%len(alphabet)]), l.pieces[owner].paint}
			continue
		}
		text, background := l.emptyText(c, 1)
		*at = character{[]rune(text)[0], background}
	}
	return page
}

// emptyText returns what stands in a cell that no piece covers.
func (l *layout) emptyText(c puzzle.Cell, room int) (string, color.NRGBA) {
	name := l.board.Color(c)
	tint, tinted := l.tints[name]
	label := []rune(l.labels[c])
	switch word := string(label[:min(room, len(label))]); {
	case l.marked[c]:
		return markSign, markPaint
	case fits(word, room):
		return word, tint
	case l.isOptional(c):
		return puzzle.SpareColor, tint
	case tinted && len(l.pieces) == 0 && fits(name, room):
		return name, tint
	}
	return emptySign, tint
}

// fits reports whether text is visible, and takes one column a character and at most room in all.
func fits(text string, room int) bool {
	return text != "" && utf8.RuneCountInString(text) <= room && !strings.ContainsFunc(text, func(r rune) bool {
		kind := width.LookupRune(r).Kind()
		return kind == width.EastAsianWide || kind == width.EastAsianFullwidth ||
			!unicode.In(r, unicode.Letter, unicode.Number, unicode.Punct, unicode.Symbol)
	})
}

// symbols gives each piece its name if that fits in a cell, else a character from it or a free letter.
func symbols(pieces []puzzle.Piece, room int) []string {
	chosen, taken, initials := make([]string, len(pieces)), map[string]bool{}, map[rune]int{}
	for kind, piece := range pieces {
		initial, _ := utf8.DecodeRuneInString(piece.Name)
		initials[initial]++
		if fits(piece.Name, room) {
			chosen[kind], taken[piece.Name] = piece.Name, true
		}
	}
	spare := 0
	for kind, piece := range pieces {
		if chosen[kind] != "" {
			continue
		}
		sign, _ := utf8.DecodeRuneInString(piece.Name)
		if initials[sign] > 2 { // a series, such as 6a, 6b, 6c
			sign, _ = utf8.DecodeLastRuneInString(piece.Name)
		}
		symbol := string(sign)
		for !fits(symbol, len(symbol)) || taken[symbol] {
			symbol = nthSymbol(spare)
			spare++
		}
		taken[symbol] = true
		// When a cell has no room for enough symbols they repeat, and the walls tell pieces apart.
		runes := []rune(symbol)
		chosen[kind] = string(runes[max(0, len(runes)-room):])
	}
	return chosen
}

// nthSymbol counts A, B, …, 9, AA, AB and so on.
func nthSymbol(n int) string {
	last := alphabet[n%len(alphabet):][:1]
	if n < len(alphabet) {
		return last
	}
	return nthSymbol(n/len(alphabet)-1) + last
}

// printLegend explains the symbols on the board that are not names.
func (t typist) printLegend(out *bufio.Writer, l *layout) {
	used := make([]bool, len(t.symbols))
	for _, piece := range l.pieces {
		used[piece.kind] = true
	}
	var entries []string
	for kind, piece := range l.puzzle.Pieces {
		if used[kind] && t.symbols[kind] != piece.Name {
			entries = append(entries, legendEntry(t.symbols[kind], piece.Name))
		}
	}
	printEntries(out, entries)
}

func legendEntry(symbol, name string) string { return symbol + " = " + shortened(name, longestCaption) }

func printEntries(out *bufio.Writer, entries []string) {
	const gap = "   "
	for _, run := range wrap(entries, terminalWidth+len(gap), func(entry string) int { return utf8.RuneCountInString(entry) + len(gap) }) {
		out.WriteString(strings.Join(run, gap) + "\n")
	}
}
