// Package catalog holds the built-in puzzles, and generates the built-in piece sets when asked.
package catalog

import (
	"embed"
	"strings"
)

// An Entry is a line of a listing.
type Entry struct {
	Name, Summary string
}

// Each file starts with a comment, which is its summary.
//
//go:embed puzzles/*.toml
var files embed.FS

// Puzzle returns the TOML file of a built-in puzzle, whose name may be in any case.
func Puzzle(name string) (toml []byte, ok bool) {
	toml, err := files.ReadFile("puzzles/" + strings.ToLower(name) + ".toml")
	return toml, err == nil
}

// Puzzles lists the built-in puzzles by name.
func Puzzles() []Entry {
	listing, _ := files.ReadDir("puzzles") // embedded, so it is there
	entries := make([]Entry, len(listing))
	for i, file := range listing {
		name := strings.TrimSuffix(file.Name(), ".toml")
		text, _ := Puzzle(name)
		comment, _, _ := strings.Cut(string(text), "\n")
		entries[i] = Entry{name, strings.Trim(comment, "# \r")}
	}
	return entries
}
