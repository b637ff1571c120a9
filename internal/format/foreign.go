package format

import (
	"bytes"
	"slices"

	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/puzzle"
)

// A foreignFormat is a kind of file that people try in place of a puzzle. Almost any text is a
// picture of some sort, so these are known by how they start, and refused by name.
type foreignFormat struct {
	name, advice string
	matches      func(head []byte) bool
	readers      []string // the formats whose own files may start so
}

// headLength is how much of a file its signature is looked for in.
const headLength = 2048

func headOf(text []byte) []byte { return text[:min(len(text), headLength)] }

func startsWith(magic string) func([]byte) bool {
	return func(head []byte) bool { return bytes.HasPrefix(head, []byte(magic)) }
}

// looksLike tries a pattern only on a text that has the clue, since few do and compiling is slow.
func looksLike(clue, pattern string) func([]byte) bool {
	compiled := lazy.Regexp(pattern)
	return func(head []byte) bool { return bytes.Contains(head, []byte(clue)) && compiled().Match(head) }
}

const (
	saveAsPNG   = "export the picture as PNG"
	saveAsCSV   = "save the sheet as CSV"
	exportLayer = "export one layer as a CSV grid, a PNG image or a Tiled map"
	justTheRows = "keep only the rows, in a plain text file"
)

// The first match names the file, so the particular comes before the general.
var foreignFormats = []foreignFormat{
	{"a spreadsheet's workbook", saveAsCSV, looksLike("PK", `(?s)^PK\x03\x04.*(xl/|opendocument\.spreadsheet|Index/Document\.iwa)`), nil},
	{"a ZIP archive or an office document", "unpack it, or save what it holds as CSV, plain text or PNG", startsWith("PK\x03\x04"), nil},
	{"an Excel or Word file", "save it as CSV or plain text", startsWith("\xd0\xcf\x11\xe0"), nil},
	{"a gzip archive", "unpack it first", startsWith("\x1f\x8b"), []string{"xmpuzzle"}},
	{"a PDF", saveAsPNG, startsWith("%PDF-"), nil},
	{"a Photoshop file", saveAsPNG, startsWith("8BPS\x00"), nil},
	{"a GIMP file", saveAsPNG, startsWith("gimp xcf "), nil},
	{"an Aseprite file", saveAsPNG, func(head []byte) bool { return len(head) > 6 && string(head[4:6]) == "\xe0\xa5" && head[3] == 0 }, nil},
	{"a NumPy array in binary", "write it with numpy.savetxt", startsWith("\x93NUMPY"), nil},
	{"a Netpbm image", saveAsPNG, looksLike("P", `^P[1-7]\s+(#.*\s+)*(\d+\s+\d+\s|WIDTH )`), nil},
	{"an XPM image", saveAsPNG, startsWith("/* XPM */"), nil},
	{"an XBM image", saveAsPNG, looksLike("#define", `^\s*#define \w+_width `), nil},
	{"an image", "leave its format unnamed, and end its name as usual, such as .png", isImage, []string{"bitmap"}},
	{"binary data, or UTF-16 text with no byte order mark", "save a picture as PNG, and text as UTF-8", func(head []byte) bool { return bytes.IndexByte(head, 0) >= 0 }, []string{"xmpuzzle"}},
	{"rich text (RTF)", justTheRows, startsWith(`{\rtf`), nil},
	{"a Git LFS pointer to a file", `fetch the file with "git lfs pull"`, startsWith("version https://git-lfs"), nil},
	{"an LDtk project or level", "export an IntGrid layer as CSV with LDtk's simple export, or the level as a Tiled map", looksLike("{", `^\s*\{[\s\S]*"(jsonVersion|__header__|layerInstances|intGridCsv)"`), nil},
	{"JSON", "a puzzle in JSON needs a name that ends in .json; for a bitmap, keep only the list of rows", looksLike("{", `^\s*\[?\s*\{\s*["'][^"'\n]*["']\s*:`), []string{"json", "tmj"}},
	{"an SVG drawing", saveAsPNG, looksLike("<svg", `^\s*(<[?!][^>]*>\s*)*<svg\b`), nil},
	{"a web page", "download the file itself, and not the page that shows it", looksLike("<", `(?i)^\s*(<\?[^>]*>\s*)?<(!doctype html|html|table|meta)\b`), nil},
	{"a Tiled tileset", "open a map that uses it", looksLike("<tileset", `^\s*(<[?!][^>]*>\s*)*<tileset\s`), nil},
	{"a BrickLink list of parts", "give it as the tiles of a picture", looksLike("<INVENTORY>", `^\s*(<[?!][^>]*>\s*)*<INVENTORY>`), nil},
	{"XML", "of files in XML, only Tiled maps (.tmx) and BurrTools puzzles (.xmpuzzle) are read", looksLike("<", `^\s*(<\?xml\s|<\w+\s+[\w:]+=["']|<\w\w+>[\s\S]*</\w\w+>)`), []string{"tmx", "tmj", "xmpuzzle"}},
	{"a Godot scene or resource", exportLayer, looksLike("[gd_", `^\[gd_(scene|resource) `), nil},
	{"YAML, as in a Unity scene", exportLayer, looksLike(":", `^(%YAML |(---\s+)?([a-z_]{3,}: .*\n)*[a-z_]{3,}:\r?\n( *- | +[a-z_]{3,}:))`), nil},
	{"a map in Lua", "export it from Tiled as .tmx or .tmj", looksLike("return", `^\s*return \{\s*\w+ = `), nil},
	{"a Markdown table", "write its rows as CSV", looksLike("---", `(^|\n\s*\n)\|?[\w ]*\|[\w |]*\r?\n\|? *:?-{3,}:? *\|[-:| ]*\r?\n.*\w`), []string{"dlx", "toml"}},
	{"Markdown, with a fence round its text", "remove the lines that start with ```", looksLike("```", "(?m)^```[a-z]*[,;\\t]*\\r?$"), []string{"toml", "json"}},
	{"a puzzle file in TOML", "end its name in .toml", looksLike("=", `(?m)^(board|tiles) *= *["']|^sets *= *\[|^\[\[(piece|part)\]\]`), []string{"toml"}},
	{"a formula for a SAT solver", "open the puzzle that it was made from", looksLike("p cnf", `(?m)^p cnf \d+ \d+`), []string{"cnf"}},
	{"a pattern in run-length encoding (RLE)", saveAsPNG, looksLike("=", `(?m)^x *= *\d+, *y *= *\d+`), []string{"toml"}},
}

func findForeign(text []byte) (foreignFormat, bool) {
	for _, f := range foreignFormats {
		if f.matches(headOf(text)) {
			return f, true
		}
	}
	return foreignFormat{}, false
}

// refuseForeign returns an error if a text is plainly not of the given format, and nil otherwise.
func refuseForeign(text []byte, format string) error {
	f, found := findForeign(text)
	if !found || slices.Contains(f.readers, format) {
		return nil
	}
	return &puzzle.Error{Message: "this is " + f.name + ", which cannot be read here", Suggestion: f.advice}
}
