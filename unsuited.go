package inlay

import (
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

// An extra is one of the Options that only some verbs take.
type extra struct {
	name  string
	isSet func(Options) bool
}

var (
	withFirst      = extra{"First", func(o Options) bool { return o.First }}
	withSymmetric  = extra{"Symmetric", func(o Options) bool { return o.Symmetric }}
	withApart      = extra{"Apart", func(o Options) bool { return o.Apart }}
	withShard      = extra{"Shard", func(o Options) bool { return o.Shard != puzzle.Shard{} }}
	withCheckpoint = extra{"Checkpoint", func(o Options) bool { return o.Checkpoint != "" }}

	everyExtra = []extra{withFirst, withSymmetric, withApart, withShard, withCheckpoint}
)

// refuse keeps a verb, such as "a hint", from passing over an option and so answering another question.
func (opts Options) refuse(doing string, unsuited ...extra) error {
	for _, option := range unsuited {
		if option.isSet(opts) {
			return words.Errorf("%s does not take the option %s", doing, option.name)
		}
	}
	return nil
}
