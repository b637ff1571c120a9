package mesh

import (
	"math"
	"slices"
)

// A simplifier takes out the vertices that lie within a flat face or on a straight edge, by edge collapse.
type simplifier struct {
	Mesh
	normals []vector // by triangle
	fans    [][]int  // the triangles at each vertex
}

// simplified returns the same surface with few triangles. It spoils the mesh that it is given.
func simplified(m Mesh, normals []vector) Mesh {
	s := simplifier{m, normals, make([][]int, len(m.Vertices))}
	for i, t := range m.Triangles {
		for _, v := range t {
			s.fans[v] = append(s.fans[v], i)
		}
	}
	for changed := true; changed; {
		changed = false
		grown := make([]bool, len(s.fans)) // these wait for the next round, or one fan would swallow a whole face
		for v := range s.fans {
			if grown[v] {
				continue
			}
			if onto, found := s.target(v); found {
				s.collapse(v, onto)
				changed, grown[onto] = true, true
			}
		}
	}
	return s.remains()
}

// target returns the nearest neighbour that a vertex can slide onto with no change to the surface.
func (s *simplifier) target(v int) (onto int, found bool) {
	nearest := math.Inf(1)
	for _, i := range s.fans[v] {
		next, _ := s.Triangles[i].from(v)
		if distance := s.Vertices[next].Minus(s.Vertices[v]).Length(); distance < nearest && s.canSlide(v, next) {
			onto, found, nearest = next, true, distance
		}
	}
	return onto, found
}

func (s *simplifier) canSlide(v, onto int) bool {
	for _, i := range s.fans[v] {
		next, last := s.Triangles[i].from(v)
		if next == onto || last == onto {
			continue
		}
		apex, from, to := s.Vertices[onto], s.Vertices[next], s.Vertices[last]
		leavesPlane := math.Abs(apex.Minus(from).Dot(s.normals[i])) > tolerance
		if leavesPlane || areaOf(apex, from, to).Dot(s.normals[i]) < tolerance*to.Minus(from).Length() {
			return false
		}
	}
	return true
}

func (s *simplifier) collapse(v, onto int) {
	for _, i := range s.fans[v] {
		next, last := s.Triangles[i].from(v)
		if next != onto && last != onto {
			s.Triangles[i], s.fans[onto] = triangle{onto, next, last}, append(s.fans[onto], i)
			continue
		}
		for _, corner := range [...]int{next, last} {
			s.fans[corner] = slices.DeleteFunc(s.fans[corner], func(other int) bool { return other == i })
		}
	}
	s.fans[v] = nil
}

// remains numbers afresh what is left.
func (s *simplifier) remains() (m Mesh) {
	numbers := make([]int, len(s.fans))
	for v, fan := range s.fans {
		if len(fan) > 0 {
			numbers[v], m.Vertices = len(m.Vertices), append(m.Vertices, s.Vertices[v])
		}
	}
	for v, fan := range s.fans {
		for _, i := range fan {
			if t := s.Triangles[i]; t[0] == v {
				m.Triangles = append(m.Triangles, triangle{numbers[t[0]], numbers[t[1]], numbers[t[2]]})
			}
		}
	}
	return m
}
