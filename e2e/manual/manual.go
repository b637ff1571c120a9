// Package manual reads the README and the pages under docs, so that what they show can be run.
// "The manual" in docs/architecture.md says how to write an example.
package manual

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
)

// A Page is one Markdown file.
type Page struct {
	Path string // from the root of the repository, with slashes
	Text string
}

// A Block is the text between two fences.
type Block struct {
	Language string
	File     string // the name under which the reader is told to save it, if any
	Line     int    // of its opening fence
	Text     string
}

// Pages reads the manual of the repository in the folder root.
func Pages(root string) ([]Page, error) {
	repository := os.DirFS(root)
	var pages []Page
	add := func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".md" {
			return err
		}
		text, err := fs.ReadFile(repository, name)
		pages = append(pages, Page{name, string(text)})
		return err
	}
	if err := add("README.md", nil, nil); err != nil {
		return nil, err
	}
	err := fs.WalkDir(repository, "docs", add)
	return pages, err
}

var (
	fenced   = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")
	fileName = regexp.MustCompile("`([\\w-]+\\.\\w+)`:\n\n$")
)

// Blocks returns the page's blocks in order. One is a file if the sentence before it ends in "`NAME.EXT`:".
func (p Page) Blocks() []Block {
	var blocks []Block
	for _, at := range fenced.FindAllStringSubmatchIndex(p.Text, -1) {
		before := p.Text[:at[0]]
		block := Block{Language: p.Text[at[2]:at[3]], Line: 1 + strings.Count(before, "\n"), Text: p.Text[at[4]:at[5]]}
		if name := fileName.FindStringSubmatch(before); name != nil {
			block.File = name[1]
		}
		blocks = append(blocks, block)
	}
	return blocks
}

// Prose returns the page without its blocks.
func (p Page) Prose() string { return fenced.ReplaceAllString(p.Text, "") }
