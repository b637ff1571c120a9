package network

import "slices"

// A planarMap is a graph drawn in the plane. Edge e has the darts 2e and 2e+1, one from each end, and
// the map gives for each dart the next round its vertex.
type planarMap []uint8

// dual returns the map whose vertices are the faces.
func (m planarMap) dual() planarMap {
	dual := make(planarMap, len(m))
	for d := range m {
		dual[d] = m[d^1]
	}
	return dual
}

func (m planarMap) mirrored() planarMap {
	mirror := make(planarMap, len(m))
	for d, next := range m {
		mirror[next] = uint8(d)
	}
	return mirror
}

// vertices numbers the vertex of each dart, and returns how many there are.
func (m planarMap) vertices() (of [2 * maxEdges]uint8, count int) {
	var seen uint64
	for first := range m {
		if seen>>first&1 == 0 {
			for d := uint8(first); seen>>d&1 == 0; d = m[d] {
				seen, of[d] = seen|1<<d, uint8(count)
			}
			count++
		}
	}
	return of, count
}

// wheel returns a hub with so many spokes to a rim.
func wheel(spokes int) planarMap {
	m := make(planarMap, 4*spokes)
	for i := range spokes {
		spoke, rim := 4*i, 4*i+2
		rimBefore := (rim+len(m)-4)%len(m) + 1
		m[spoke] = uint8((spoke + 4) % len(m))
		m[rim], m[spoke+1], m[rimBefore] = uint8(spoke+1), uint8(rimBefore), uint8(rim)
	}
	return m
}

// joined returns the map with an edge across a face, from the corner before one of its darts to that before another.
func (m planarMap) joined(a, b uint8) planarMap {
	joined := slices.Concat(m, planarMap{a, b})
	joined[slices.Index(m, a)], joined[slices.Index(m, b)] = uint8(len(m)), uint8(len(m)+1)
	return joined
}

// canonical returns a form that is the same for a map, its dual and their mirror images, however numbered.
func (m planarMap) canonical() (least string) {
	dual := m.dual()
	highest := 0
	for _, form := range []planarMap{m, m.mirrored(), dual, dual.mirrored()} {
		vertex, _ := form.vertices()
		var degree [2 * maxEdges]int
		for d := range form {
			degree[vertex[d]]++
		}
		for d := range form {
			// Starting only where the degrees are highest saves most of the work.
			rank := degree[vertex[d]]*maxEdges + degree[vertex[d^1]]
			if rank < highest {
				continue
			}
			var room [2 * maxEdges]uint8
			if code := form.renumbered(uint8(d), room[:0]); rank > highest || string(code) < least {
				highest, least = rank, string(code)
			}
		}
	}
	return least
}

// renumbered appends the map with its edges numbered breadth first from a dart.
func (m planarMap) renumbered(start uint8, code []uint8) []uint8 {
	var order, number [2 * maxEdges]uint8 // numbers are one too high, so that 0 is none
	order[0], order[1], number[start], number[start^1] = start, start^1, 1, 2
	for i, known := 0, uint8(2); i < len(m); i++ {
		next := m[order[i]]
		if number[next] == 0 {
			order[known], order[known+1], number[next], number[next^1] = next, next^1, known+1, known+2
			known += 2
		}
		code = append(code, number[next]-1)
	}
	return code
}

// polyhedra returns the 3-connected planar maps with so many edges, one of each pair of duals, from
// those with one edge less. By Tutte's theorem each is a wheel, or comes from an edge across a face
// of a smaller one or of its dual.
func polyhedra(edges int, smaller []planarMap) (maps []planarMap) {
	seen := map[string]bool{}
	add := func(m planarMap) {
		if code := m.canonical(); !seen[code] {
			seen[code], maps = true, append(maps, planarMap(code))
		}
	}
	if edges%2 == 0 {
		add(wheel(edges / 2))
	}
	for _, given := range smaller {
		for _, m := range []planarMap{given, given.dual()} {
			along := m.dual() // the next dart round a face
			for a := range uint8(len(m)) {
				for b := along[along[a]]; along[b] != a; b = along[b] {
					if a < b {
						add(m.joined(a, b))
					}
				}
			}
		}
	}
	return maps
}
