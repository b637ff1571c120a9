package jigsaw

import (
	"github.com/inlay/inlay/internal/model/tile"
	"github.com/inlay/inlay/puzzle"
)

// A Label is a side's label, by number.
type Label int32

const (
	// Unknown is an unreadable side.
	Unknown Label = 0
	// Nothing is the mate of a flat side, which no join may have.
	Nothing Label = -1
)

// Labels numbers a jigsaw's labels, and says which fit.
type Labels struct {
	Names []string
	// Mate gives the label that fits each. It has a number even if no tile has it. Unknown is its own.
	Mate []Label
	// Rim is the label that must face the outside, or Unknown if any may.
	Rim Label

	// reverse gives each label with the other sign. It is nil unless the labels are directed.
	reverse    []Label
	flipsSigns bool

	rules   *puzzle.Puzzle
	numbers map[string]Label
	// short is a quicker copy of numbers for the names that fit in a word. The map follows a pointer
	// to compare each name, which misses the cache.
	short lookup
}

func newLabels(p *puzzle.Puzzle) Labels {
	l := Labels{Names: []string{puzzle.UnknownSide}, Mate: []Label{Unknown}, rules: p, flipsSigns: p.Directed && p.Turn == puzzle.Flip,
		numbers: map[string]Label{puzzle.UnknownSide: Unknown}, short: newLookup(64)}
	if p.Directed {
		l.reverse = []Label{Unknown}
	}
	switch p.Border {
	case puzzle.FreeBorder:
	case puzzle.FlatBorder:
		l.Rim = l.add(puzzle.FlatSide, Nothing, Label(len(l.Names)))
	default:
		l.Rim = l.number(p.Border)
	}
	return l
}

// Fits reports whether two sides make a join.
func (l *Labels) Fits(a, b Label) bool {
	return l.Mate[a] == b || a == Unknown && l.Mate[b] != Nothing || b == Unknown && l.Mate[a] != Nothing
}

// FitsRim reports whether a side may face the outside.
func (l *Labels) FitsRim(a Label) bool { return a == l.Rim || a == Unknown || l.Rim == Unknown }

// Flat returns the label that no join may have, or Nothing.
func (l *Labels) Flat() Label {
	if l.Mate[l.Rim] == Nothing {
		return l.Rim
	}
	return Nothing
}

// FlipsSigns reports whether tiles may be flipped, and that changes the signs of their labels.
func (l *Labels) FlipsSigns() bool { return l.flipsSigns }

// Mirrored returns a label as it is in the mirror image of a tile.
func (l *Labels) Mirrored(a Label) Label {
	if l.reverse == nil {
		return a
	}
	return l.reverse[a]
}

// Flipped returns the other label that a side may come to show, or else the same.
func (l *Labels) Flipped(a Label) Label {
	if !l.flipsSigns {
		return a
	}
	return l.reverse[a]
}

// MayFaceOut reports whether a side may face the outside, be it only once its tile is flipped.
func (l *Labels) MayFaceOut(a Label) bool { return l.FitsRim(a) || l.FitsRim(l.Flipped(a)) }

// unmet stands for a name that a labelReader did not know.
const unmet Label = -2

// A labelReader is one thread's room for looking up names.
type labelReader struct {
	names []string
	keys  []uint64
}

// read writes the labels of some tiles, which are few enough to be fetched together. It leaves Labels as it is.
func (r *labelReader) read(l *Labels, first, tiles int, labels []Label) {
	names, keys := r.names[:0], r.keys[:0]
	for i := range tiles {
		names = tile.AppendWritten(names, l.rules, first+i)
	}
	for _, name := range names {
		keys = append(keys, shortKey(name))
	}
	l.short.prefetch(keys)
	for i, key := range keys {
		labels[i] = unmet
		if key == 0 {
			if label, known := l.numbers[names[i]]; known {
				labels[i] = label
			}
		} else if label, known := l.short.get(key); known {
			labels[i] = Label(label)
		}
	}
	r.names, r.keys = names, keys
}

// meet returns a name's label, and sees that a labelReader will know it.
func (l *Labels) meet(name string) Label {
	key := shortKey(name)
	label, known := l.short.get(key)
	if !known {
		label = int32(l.number(name))
		if key != 0 {
			l.short.add(key, label)
		}
	}
	return Label(label)
}

// shortKey returns a name's bytes as one word, or 0 if they are too many.
func shortKey(name string) uint64 {
	if len(name) > 7 {
		return 0
	}
	key := uint64(1)
	for i := range len(name) {
		key = key<<8 | uint64(name[i])
	}
	return key
}

// number returns a name's label. A new name is added together with its mate.
func (l *Labels) number(name string) Label {
	if label, known := l.numbers[name]; known {
		return label
	}
	next := Label(len(l.Names))
	bare, sign := tile.Split(l.rules, name)
	switch {
	case sign == tile.Plain:
		return l.add(name, next, next)
	case l.rules.Fit == puzzle.Equal:
		l.add(name, next, next+1)
		l.add(tile.Reversed(l.rules, name), next+1, next)
		return next
	case l.rules.Fit == puzzle.Mixed:
		return l.addPair(name, tile.Reversed(l.rules, name))
	case sign == tile.Blank:
		return l.addPair(name, bare)
	}
	// A tab is named as it is first written, with or without its plus.
	if label, known := l.numbers[bare]; known {
		l.Names[label], l.numbers[name] = name, label
		return label
	}
	l.numbers[bare] = l.addPair(name, "-"+bare)
	return next
}

// addPair adds a label and then its mate, which has the other sign.
func (l *Labels) addPair(name, mate string) Label {
	next := Label(len(l.Names))
	l.add(name, next+1, next+1)
	l.add(mate, next, next)
	return next
}

func (l *Labels) add(name string, mate, reverse Label) Label {
	label := Label(len(l.Names))
	l.Names, l.Mate, l.numbers[name] = append(l.Names, name), append(l.Mate, mate), label
	if l.reverse != nil {
		l.reverse = append(l.reverse, reverse)
	}
	return label
}
