package sparse

import "slices"

// groupSets is a store that keeps each group's live options at the front of its ranks.
type groupSets struct {
	*Groups
	counts
	domains
	members []int32 // ranks
	places  []int32 // by rank, in members
	ends    []int32 // of each group's live members
	trail   []cut
}

// A cut is a group's end before it last moved.
type cut struct{ group, end int32 }

func newGroupSets(g *Groups) *groupSets {
	s := &groupSets{Groups: g, counts: newCounts(g.matrix), members: make([]int32, len(g.rankOf)), ends: slices.Clone(g.starts[1:])}
	for rank := range s.members {
		s.members[rank] = int32(rank)
	}
	s.places = slices.Clone(s.members)
	s.banned, s.waits = make([]uint64, len(s.columns)), make([]bool, len(s.ends))
	for item, indexes := range g.indexes {
		for _, ix := range indexes {
			if c := &s.columns[item]; !c.secondary {
				c.size, c.most = c.size+s.size(ix.group), max(c.most, ix.times)
			}
		}
	}
	for item := range int32(len(s.columns)) {
		s.purge(item)
	}
	for group := range int32(len(s.ends)) {
		s.enqueue(group)
	}
	s.propagate(true)
	return s
}

func (s *groupSets) size(group int32) int32 { return s.ends[group] - s.starts[group] }

func (s *groupSets) isLive(option int32) bool {
	return s.places[s.rankOf[option]] < s.ends[s.groupOf[option]]
}

func (s *groupSets) liveOptions() (options []int32) {
	for group, end := range s.ends {
		for _, rank := range s.members[s.starts[group]:end] {
			options = append(options, s.optionAt[rank])
		}
	}
	return options
}

func (s *groupSets) firstOption(item int32) int32 {
	const window = 16 // a rough choice, which keeps a node cheap
	first := int32(len(s.optionAt))
	for _, ix := range s.indexes[item] {
		if size := s.size(ix.group); size > 0 {
			first = min(first, s.optionAt[slices.Min(s.members[s.starts[ix.group]:][:min(size, window)])])
		}
	}
	return first
}

// move swaps an option into a place of its group.
func (s *groupSets) move(rank, place int32) {
	other, from := s.members[place], s.places[rank]
	s.members[from], s.places[other] = other, from
	s.members[place], s.places[rank] = rank, place
}

// cutAt rules out a group's members from a place on.
func (s *groupSets) cutAt(group, end int32) {
	if end < s.ends[group] {
		s.trail = append(s.trail, cut{group, s.ends[group]})
		s.setEnd(group, end)
	}
}

func (s *groupSets) setEnd(group, end int32) {
	gain := end - s.ends[group]
	s.ends[group] = end
	s.live += gain
	for _, item := range s.primaries[group] {
		s.columns[item].size += gain
		s.queue.touch(item)
	}
}

func (s *groupSets) bar(option int32) {
	group := s.groupOf[option]
	s.move(s.rankOf[option], s.ends[group]-1)
	s.cutAt(group, s.ends[group]-1)
}

func (s *groupSets) revive(live int32) {
	for s.live < live {
		last := s.trail[len(s.trail)-1]
		s.trail = s.trail[:len(s.trail)-1]
		s.setEnd(last.group, last.end)
	}
}

func (s *groupSets) take(option int32) {
	s.count(option, 1)
	for _, item := range s.primaries[s.groupOf[option]] {
		s.purge(item)
	}
	s.marks = append(s.marks, len(s.history))
	s.propagate(s.giveColors(option))
}

// giveColors rules out the options that clash with one on a secondary item. It reports false at a dead end.
func (s *groupSets) giveColors(option int32) (alive bool) {
	for i, item := range s.matrix.Option(option) {
		if c := &s.columns[item]; !c.secondary || c.colored > 1 {
			continue
		}
		for j := range s.indexes[item] {
			ix := &s.indexes[item][j]
			before := s.size(ix.group)
			if before == 0 {
				continue
			}
			s.narrow(ix, s.color(option, i))
			switch size := s.size(ix.group); {
			case size == 0 && s.starves(ix.group):
				return false
			case size < before && ix.dense != nil:
				s.enqueue(ix.group)
			}
		}
	}
	return true
}

// starves reports whether one of a group's items is still needed, and has no live option.
func (s *groupSets) starves(group int32) bool {
	return slices.ContainsFunc(s.primaries[group], func(item int32) bool { return s.columns[item].need > 0 && s.columns[item].size == 0 })
}

func (s *groupSets) release(option int32) {
	s.count(option, -1)
	s.forget()
}

// count adds an option's uses to the items' counts, or with a sign of -1 takes them off.
func (s *groupSets) count(option, sign int32) {
	for i, item := range s.matrix.Option(option) {
		c := &s.columns[item]
		c.need -= sign
		c.room -= sign
		if s.color(option, i) != 0 {
			c.colored += sign
		}
	}
}

// purge rules out the groups for which a primary item has no room.
func (s *groupSets) purge(item int32) {
	c := &s.columns[item]
	if c.secondary || c.room >= c.most {
		return
	}
	for _, ix := range s.indexes[item] {
		if ix.times > c.room {
			s.cutAt(ix.group, s.starts[ix.group])
		}
	}
}

// narrow rules out the options of a group that have a secondary item, except those of the given colour.
// It goes through the shortest list that will do.
func (s *groupSets) narrow(ix *index, color int32) {
	const fewMembers = 16 // are read sooner than a run is found
	if color == 0 {
		color = absent // no option may share the item
	}
	start, end, d := s.starts[ix.group], s.ends[ix.group], ix.dense
	var agreeing []int32
	if d != nil && end-start > fewMembers {
		agreeing = d.with(color)
	}
	switch {
	case d == nil:
		end = s.dropOthers(ix.entries, color, end)
	case int(end-start) <= max(fewMembers, len(d.without)+len(agreeing)):
		end = s.sift(d.colors, color, start, end)
	default:
		end = s.gather(agreeing, s.gather(d.without, start, end), end)
	}
	s.cutAt(ix.group, end)
}

// dropOthers moves the live entries of other colours to the back, and returns the new end.
func (s *groupSets) dropOthers(entries []entry, color, end int32) int32 {
	for _, e := range entries {
		if e.color != color && s.places[e.rank] < end {
			end--
			s.move(e.rank, end)
		}
	}
	return end
}

// sift moves a group's live members that agree with a colour to the front, and returns their end.
func (s *groupSets) sift(colors []int32, color, start, end int32) (kept int32) {
	kept = start
	for _, rank := range s.members[start:end] {
		if has := colors[rank-start]; has == color || has == absent {
			s.move(rank, kept)
			kept++
		}
	}
	return kept
}

// gather moves those of some ranks that lie from kept to end to the front of that, and returns their end.
func (s *groupSets) gather(ranks []int32, kept, end int32) int32 {
	for _, rank := range ranks {
		if place := s.places[rank]; kept <= place && place < end {
			s.move(rank, kept)
			kept++
		}
	}
	return kept
}
