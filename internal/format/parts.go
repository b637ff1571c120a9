package format

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/model/grid"
	"github.com/inlay/inlay/internal/model/lego"
	"github.com/inlay/inlay/internal/model/picture"
	"github.com/inlay/inlay/puzzle"
)

// Any of these keys makes a TOML or JSON file a bitmap.
var bitmapKeys = []string{"parts", "part", "max_size", "panel", "palette"}

func (r *reading) isBitmap(opts Options) bool {
	return opts.Catalog != nil || slices.ContainsFunc(bitmapKeys, func(key string) bool { return r.root.get(key).present() })
}

func (r *reading) readBitmap(opts Options) {
	for _, key := range puzzleKeys {
		if v := r.root.get(key); v.present() && !slices.Contains(bitmapKeys, key) && !slices.Contains([]string{"title", "board", "lattice", "turn", "goal"}, key) {
			v.fail(gate.NotForBitmap(key))
		}
	}
	palette := r.readPalette()
	r.readCatalog(palette)
	mendPartNumbers(r.Catalog.Parts, opts.Warn)
	r.Board = r.picture(r.root.get("board"), anySize, func(text string) (*puzzle.Shape, error) {
		return picture.Bitmap(text, func(char string) string {
			if color := cmp.Or(palette[char], opts.charColor(char)); char != opts.Empty && !opts.isEmpty(color) {
				return color
			}
			return ""
		})
	})
	if r.Board != nil {
		r.root.get("part").fail(opts.overrideCatalog(&r.Puzzle))
	}
}

func (r *reading) readPalette() map[string]string {
	v, palette := r.root.get("palette"), map[string]string{}
	entries, isTable := v.data.(map[string]any)
	if !isTable && v.present() {
		v.expect(`a table from characters to colours, such as {R = "Red"}`)
	}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		entry, char := v.get(key), picture.Clean(key)
		entry.blame(picture.CheckColor(puzzle.Square, char))
		palette[char] = spellColor(strings.TrimSpace(entry.word()))
	}
	return palette
}

func (r *reading) readCatalog(palette map[string]string) {
	r.Catalog = new(puzzle.Catalog)
	if v := r.root.get("parts"); v.present() {
		var sizes []string
		if v.length() < 0 {
			sizes = append(sizes, v.word())
		}
		for i := range v.length() {
			sizes = append(sizes, v.at(i).word())
		}
		if c, err := ParseCatalog(strings.Join(sizes, ",")); v.blame(err) {
			r.Catalog = c
		}
		if r.root.get("part").present() {
			v.fail(words.Errorf(`the puzzle has both "parts" and [[part]], so keep one`))
		}
	}
	for v := range r.tables("part") {
		color := v.get("color").word()
		part := r.readOutline(v)
		part.Cost, part.Color = v.get("cost").amount(), cmp.Or(palette[color], color)
		part.Number, part.Name = cmp.Or(v.get("part").word(), part.Number), cmp.Or(v.get("name").word(), part.Name)
		if stock := v.get("stock"); stock.present() && !isAny(stock) {
			part.Stock = new(stock.whole(`a whole number or "any"`))
		}
		r.Catalog.Parts = append(r.Catalog.Parts, part)
	}
	r.Catalog.MaxWidth, r.Catalog.MaxHeight = readSize(r.root.get("max_size"))
	r.Catalog.PanelWidth, r.Catalog.PanelHeight = readSize(r.root.get("panel"))
}

// readOutline reads a part's size, or its shape: a picture, or the name of a plate such as "corner".
func (r *reading) readOutline(v value) (part puzzle.Part) {
	size, shape := v.get("size"), v.get("shape")
	switch {
	case size.present() && shape.present():
		shape.fail(words.Errorf(`%s has both "size" and "shape", so keep one`, v.subject()))
	case size.present():
		part.Width, part.Height = readSize(size)
	case shape.present():
		text, _ := shape.data.(string)
		if plate, known := lego.PartByName(text); known {
			return plate
		}
		if part.Shape = r.shape(shape); part.Shape != nil && strings.ContainsFunc(text, unicode.IsLetter) && !isOnePaint(part.Shape, text) {
			shape.fail(&puzzle.Error{Message: fmt.Sprintf("the shape %.40q is neither a plate's name nor a picture in one character", text),
				Suggestion: `write corner, cross, cutout or frame, or draw it, as in "##/#."`})
		}
	default:
		v.fail(words.Errorf(`%s needs the key "size" or "shape"`, v.subject()))
	}
	return part
}

// isOnePaint tells a picture that is drawn with a letter from a word, such as "L" or "conrer".
func isOnePaint(shape *puzzle.Shape, text string) bool {
	return len(shape.Colors()) == 1 && (shape.Len() > 1 || len(picture.Size(text)) > 0)
}

func readSize(v value) (width, height int) {
	if !v.present() {
		return 0, 0
	}
	width, height, err := ParseSize(v.word())
	v.blame(err)
	return width, height
}

// addBitmap adds the board and the catalogue. Tables come last, as TOML needs.
func (t *table) addBitmap(p *puzzle.Puzzle) error {
	c := p.Catalog
	sizes, parts := make([]string, len(c.Parts)), make([]table, len(c.Parts))
	onlySizes := true
	for i, part := range c.Parts {
		sizes[i] = fmt.Sprintf("%dx%d", part.Width, part.Height)
		if part.Cost != nil && *part.Cost == puzzle.One && p.Goal != "" {
			part.Cost = nil // the default, and the goal does not hang on it
		}
		var err error
		if parts[i], err = partFields(sizes[i], part); err != nil {
			return err
		}
		onlySizes = onlySizes && len(parts[i]) == 1 && part.Shape == nil
	}
	if onlySizes {
		t.addText("parts", cmp.Or(string(c.Family), strings.Join(sizes, ",")))
	}
	width, height, _ := p.Board.Size()
	t.addLimit("max_size", c.MaxWidth, c.MaxHeight, max(MaxPixels, width, height))
	t.addLimit("panel", c.PanelWidth, c.PanelHeight, MaxPixels)
	board, palette, err := withCharacters(p)
	if err != nil {
		return err
	}
	if err := t.addPicture("board", puzzle.Square, board); err != nil {
		return err
	}
	if len(palette) > 0 {
		t.add("palette", palette)
	}
	if !onlySizes {
		t.add("part", parts)
	}
	return nil
}

// addLimit adds a size in which a side of zero is no limit, and is written as none.
func (t *table) addLimit(key string, width, height, none int) {
	if width > 0 || height > 0 {
		t.addText(key, fmt.Sprintf("%dx%d", cmp.Or(width, none), cmp.Or(height, none)))
	}
}

func partFields(size string, part puzzle.Part) (t table, err error) {
	t.addText("name", part.Name)
	if part.Shape != nil {
		err = t.addPicture("shape", puzzle.Square, plain(part.Shape.Cells()))
	} else {
		t.addText("size", size)
	}
	if part.Cost != nil {
		t.add("cost", inline(part.Cost.String()))
	}
	if part.Stock != nil {
		t.add("stock", inline(fmt.Sprint(*part.Stock)))
	}
	t.addText("color", part.Color)
	t.addText("part", part.Number)
	return t, err
}

// plain returns the shape of a tile, in the box around it and in no colour.
func plain(cells iter.Seq[puzzle.Cell]) *puzzle.Shape {
	shape, _ := picture.Crop(grid.Plain(puzzle.Square), slices.Collect(cells)) // no larger than what the cells come from
	return shape
}

// withCharacters returns the board with a character for each colour, and a palette of those that
// do not stand for themselves.
func withCharacters(p *puzzle.Puzzle) (board *puzzle.Shape, palette table, err error) {
	colors, taken, charOf := p.Board.Colors(), map[string]bool{}, map[string]string{}
	for _, color := range colors {
		taken[color] = true
	}
	for _, part := range p.Catalog.Parts {
		taken[part.Color] = true
	}
	next := 'A'
	for _, color := range colors {
		if picture.CheckColor(puzzle.Square, color) == nil {
			continue
		}
		if len(palette) == maxImageColors {
			return nil, nil, words.Errorf("the bitmap is past the limit of %d colours for a palette", maxImageColors)
		}
		for taken[string(next)] || !unicode.IsLetter(next) || picture.CheckColor(puzzle.Square, string(next)) != nil {
			next++
		}
		charOf[color], taken[string(next)] = string(next), true
		palette.addText(string(next), color)
	}
	if palette == nil {
		return p.Board, nil, nil
	}
	board = p.Board.Clone()
	for c := range p.Board.Cells() {
		if char, renamed := charOf[p.Board.Color(c)]; renamed && err == nil {
			err = board.Set(c, char)
		}
	}
	return board, palette, err
}
