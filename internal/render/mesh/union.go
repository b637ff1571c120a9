package mesh

import (
	"cmp"
	"slices"
)

// carve returns the surface of some blocks, less an inset and a bevel.
func carve(blocks []block, inset, bevel float64) Mesh {
	groups := convexGroups(blocks)
	bodies, holders := make([]body, len(groups)), make([][]int, len(blocks))
	for i, g := range groups {
		bodies[i] = newBody(bevelled(g.planes, inset, bevel), blocks[g.blocks[0]].center)
		for _, b := range g.blocks {
			holders[b] = append(holders[b], i)
		}
	}
	u := union{welder: newWelder(), bodies: bodies}
	for _, g := range groups {
		var overlapping []int // only bodies with a block in common can be
		for _, b := range g.blocks {
			overlapping = append(overlapping, holders[b]...)
		}
		slices.Sort(overlapping)
		u.near = append(u.near, slices.Compact(overlapping))
	}
	for i := range bodies {
		u.expose(i)
	}
	return simplified(u.stitched())
}

// A union finds the surface of convex bodies that overlap.
type union struct {
	*welder
	bodies []body
	// By body:
	near    [][]int // those that it may overlap, and itself
	patches [][]patch
	corners [][]int // of its patches
}

// A patch is a convex part of the surface.
type patch struct {
	normal  vector
	corners []int
}

// expose adds what no other body hides of the next one's faces.
func (u *union) expose(i int) {
	var patches []patch
	var corners []int
	for _, f := range u.bodies[i] {
		parts := []polygon{f.polygon}
		var outside []polygon
		for _, other := range u.near[i] {
			for _, part := range parts {
				outside = u.bodies[other].appendOutside(outside, face{f.plane, part}, other < i)
			}
			parts, outside = outside, parts[:0]
		}
		for _, part := range parts {
			p := patch{normal: f.normal}
			for _, corner := range part {
				p.corners = append(p.corners, u.number(corner))
			}
			patches, corners = append(patches, p), append(corners, p.corners...)
		}
	}
	slices.Sort(corners)
	u.patches, u.corners = append(u.patches, patches), append(u.corners, slices.Compact(corners))
}

// stitched cuts each patch into a fan of triangles about its middle, and returns their normals too. One
// patch's corner may lie on another's edge, and then becomes a corner of both.
func (u *union) stitched() (m Mesh, normals []vector) {
	m.Vertices = slices.Clone(u.points)
	for i, patches := range u.patches {
		var nearby []int
		for _, other := range u.near[i] {
			nearby = append(nearby, u.corners[other]...)
		}
		slices.Sort(nearby)
		nearby = slices.Compact(nearby)
		for _, p := range patches {
			level := plane{p.normal, p.normal.Dot(u.points[p.corners[0]])}
			inPlane := slices.DeleteFunc(slices.Clone(nearby), func(n int) bool {
				height := level.height(u.points[n])
				return max(height, -height) > tolerance
			})
			var outline polygon
			for k, from := range p.corners {
				outline = append(outline, u.points[from])
				for _, to := range u.stops(from, p.corners[(k+1)%len(p.corners)], inPlane) {
					m.Triangles, normals = append(m.Triangles, triangle{len(m.Vertices), from, to}), append(normals, p.normal)
					from = to
				}
			}
			m.Vertices = append(m.Vertices, outline.middle())
		}
	}
	return m, normals
}

// stops returns the points that lie on an edge after its start, in order.
func (u *union) stops(from, to int, candidates []int) (stops []int) {
	way := u.points[to].Minus(u.points[from])
	along := func(n int) float64 { return u.points[n].Minus(u.points[from]).Dot(way) / way.Dot(way) }
	for _, n := range candidates {
		if share := along(n); n != to && 0 < share && share < 1 && u.points[from].Plus(way.Times(share)).Minus(u.points[n]).Length() < tolerance {
			stops = append(stops, n)
		}
	}
	slices.SortFunc(stops, func(a, b int) int { return cmp.Compare(along(a), along(b)) })
	return append(stops, to)
}
