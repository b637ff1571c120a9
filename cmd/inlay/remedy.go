package main

import (
	"cmp"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// spellings say what to type for each setting that is not simply a flag of the same name.
var spellings = map[string]string{
	"format": "--from",
	"shard":  "--shard K/N --json",
	"draw":   "-o FILE.svg",
	"solve":  `"inlay solve"`,
	"list":   `"inlay list"`,
	"mosaic": `"inlay mosaic"`,
}

// withFlags ends the library's advice with what to type, as in " with --goal best".
func withFlags(remedy *puzzle.Remedy) string {
	if remedy == nil || len(remedy.Settings) == 0 {
		return ""
	}
	var flags []string
	for _, setting := range remedy.Settings {
		flags = append(flags, cmp.Or(spellings[setting], "--"+setting))
	}
	// A layer or a problem has the user's own name, which the advice has quoted already.
	if first := remedy.Settings[0]; len(remedy.Values) == 1 && first != "layer" && first != "problem" {
		flags[0] += " " + remedy.Values[0]
	}
	return " with " + words.List(flags, "or")
}
