package main

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/puzzle"
)

// links is dancing links with colours and multiplicities, after Algorithms C and M of The Art of Computer
// Programming, 7.2.2.1. Node 0 is the root, and node i+1 heads item i. Each option needs an item whose
// count is exact, since the search ends when no item lacks anything.
type links []node

type node struct {
	left, right, up, down, head int32
	color                       int32 // 0 for none, and agreed while its item has that colour already
	// A head has the size of its list, and how often it must and may still be used. Those that lack
	// something are in the root's ring.
	size, need, room int32
}

const agreed = -1

// dancingLinks counts the solutions of a DLX file.
func dancingLinks(p *puzzle.Puzzle) facts {
	numbers, palette := map[string]int{}, map[string]int32{"": 0}
	l := newLinks(len(p.Items), func(i int) (need, room int) {
		if item := p.Items[i]; !item.Secondary {
			return item.Count.Min, item.Count.Max
		}
		return 0, 1
	})
	for i, item := range p.Items {
		numbers[item.Name] = i
	}
	for _, option := range p.Options {
		items, colors := make([]int, len(option)), make([]int32, len(option))
		for i, text := range option {
			name, color, _ := strings.Cut(text, ":")
			if _, known := palette[color]; !known {
				palette[color] = int32(len(palette))
			}
			items[i], colors[i] = numbers[name], palette[color]
		}
		l.add(items)
		for i, color := range colors {
			l[len(l)-len(colors)+i].color = color
		}
	}
	return facts{"total": strconv.Itoa(l.count(context.Background(), false))}
}

func newLinks(items int, bounds func(item int) (need, room int)) links {
	l := make(links, 1)
	for item := range items {
		need, room := bounds(item)
		head := int32(item + 1)
		l = append(l, node{left: head, right: head, up: head, down: head, head: head, need: int32(need), room: int32(room)})
		if need > 0 {
			l[head].left, l[head].right = l[0].left, 0
			l[l[0].left].right, l[0].left = head, head
		}
	}
	return l
}

func (to *links) add(option []int) {
	l, first, n := *to, int32(len(*to)), int32(len(option))
	for i := range n {
		head := int32(option[i]) + 1
		l = append(l, node{left: first + (i+n-1)%n, right: first + (i+1)%n, up: l[head].up, down: head, head: head})
		l[l[head].up].down, l[head].up = first+i, first+i
		l[head].size++
	}
	*to = l
}

// count branches on the item with the fewest options to spare.
func (l links) count(ctx context.Context, oneSolution bool) (found int) {
	best := l[0].right
	if best == 0 {
		return 1
	}
	for head := best; head != 0; head = l[head].right {
		if l[head].size-l[head].need < l[best].size-l[best].need {
			best = head
		}
	}
	try := func(option int32) (more bool) {
		for n := l[option].right; n != option; n = l[n].right {
			l.commit(n)
		}
		found += l.count(ctx, oneSolution)
		for n := l[option].left; n != option; n = l[n].left {
			l.uncommit(n)
		}
		return ctx.Err() == nil && !(oneSolution && found > 0)
	}
	if l[best].room == 1 {
		l.commit(best)
		for option := l[best].down; option != best && try(option); {
			option = l[option].down
		}
		l.uncommit(best)
		return found
	}
	// The item takes several options, so each is kept out of the branches that follow it.
	var tried []int32
	for more := true; more && l[best].size >= l[best].need; {
		option := l[best].down
		tried = append(tried, option)
		l.unlink(option)
		l.hide(option)
		l.commit(option)
		more = try(option)
		l.uncommit(option)
	}
	for _, option := range slices.Backward(tried) {
		l.unhide(option)
		l.relink(option)
	}
	return found
}

// commit uses a node's item, and hides the options that clash with that.
func (l links) commit(use int32) {
	head, color := l[use].head, l[use].color
	if color == agreed {
		return
	}
	h := &l[head]
	h.need, h.room = h.need-1, h.room-1
	if h.need == 0 {
		l[h.left].right, l[h.right].left = h.right, h.left
	}
	for option := h.down; option != head && h.room == 0; option = l[option].down {
		if color != 0 && l[option].color == color {
			l[option].color = agreed
		} else {
			l.hide(option)
		}
	}
}

func (l links) uncommit(use int32) {
	head, color := l[use].head, l[use].color
	if color == agreed {
		return
	}
	h := &l[head]
	for option := h.up; option != head && h.room == 0; option = l[option].up {
		if color != 0 && l[option].color == agreed {
			l[option].color = color
		} else {
			l.unhide(option)
		}
	}
	if h.need == 0 {
		l[h.left].right, l[h.right].left = head, head
	}
	h.need, h.room = h.need+1, h.room+1
}

// hide takes a node's option out of the lists of its other items.
func (l links) hide(use int32) {
	for n := l[use].right; n != use; n = l[n].right {
		l.unlink(n)
	}
}

func (l links) unhide(use int32) {
	for n := l[use].left; n != use; n = l[n].left {
		l.relink(n)
	}
}

func (l links) unlink(n int32) {
	l[l[n].up].down, l[l[n].down].up = l[n].down, l[n].up
	l[l[n].head].size--
}

func (l links) relink(n int32) {
	l[l[n].up].down, l[l[n].down].up = n, n
	l[l[n].head].size++
}
