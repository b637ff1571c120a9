package main

import (
	"fmt"
	"io"
	"os"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/puzzle"
)

// linkFormat is an Internet shortcut, which a desktop opens in the browser.
const linkFormat = "url"

// solveToLink gives a jigsaw's answer as a link to the Eternity II viewer.
func (f *solveFlags) solveToLink(p *puzzle.Puzzle) error {
	if f.link && (f.out.json || f.out.path != "" && f.out.fileFormat() != linkFormat) {
		return words.Errorf("--link prints only the link, so it cannot go with --json, or with -o unless that is FILE.url")
	}
	viewer, err := format.NewViewer(p)
	if err != nil {
		return err
	}
	a, err := f.search.run(f.verb(), p)
	if err != nil {
		return err
	}
	if len(a.Placements) == 0 {
		return exitAfter(f.out.summarize(p, a), a)
	}
	link := viewer.Link(a)
	if f.out.path == "" {
		if a.Status != puzzle.Solved {
			fmt.Fprintln(os.Stderr, verdict(a))
		}
		return writeLines(os.Stdout, []string{link})
	}
	err = f.out.save(func(w io.Writer) error {
		_, err := fmt.Fprintf(w, "[InternetShortcut]\r\nURL=%s\r\n", link)
		return err
	})
	if err != nil {
		fmt.Println(link) // the answer is not lost with the file
		return err
	}
	return f.out.summarize(p, a)
}
