package format

import (
	"fmt"
	"strings"
)

// mostNamed keeps the note on a whole collection's bricks to a paragraph.
const mostNamed = 100

// remarks gather what a reader passes over, mends or assumes, so that each kind is told once.
type remarks struct {
	kinds []string // as they are first met
	items map[string][]string
	seen  map[[2]string]bool
}

// add notes an item, such as `line 3`, of a kind, such as "passed over above the header".
func (r *remarks) add(kind, item string) {
	if r.seen == nil {
		r.items, r.seen = map[string][]string{}, map[[2]string]bool{}
	}
	if r.items[kind] == nil {
		r.kinds = append(r.kinds, kind)
	}
	if key := [2]string{kind, item}; !r.seen[key] {
		r.seen[key], r.items[kind] = true, append(r.items[kind], item)
	}
}

// tell gives warn, which may be nil, a sentence for each kind. The file's name may be "".
func (r *remarks) tell(warn func(string), file string) {
	if warn == nil {
		return
	}
	if file != "" {
		file += ": "
	}
	for _, kind := range r.kinds {
		items := r.items[kind]
		list := strings.Join(items[:min(len(items), mostNamed)], ", ")
		if len(items) > mostNamed {
			list += fmt.Sprintf(" and %d more", len(items)-mostNamed)
		}
		warn(file + kind + ": " + list)
	}
}
