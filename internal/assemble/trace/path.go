package trace

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/assemble/vector"
)

// A path is a line through points. As an outline, it closes from the last to the first.
type path []complex128

// turn returns the clockwise angle from a to b.
func turn(a, b complex128) float64 { return math.Atan2(vector.Cross(a, b), vector.Dot(a, b)) }

// wrap brings an index into a ring of n.
func wrap(i, n int) int {
	if i >= 0 && i < n {
		return i
	}
	return (i%n + n) % n
}

func (p path) at(i int) complex128 { return p[wrap(i, len(p))] }

func (p path) closed() path { return append(slices.Clip(p), p[0]) }

// arc returns an outline's points from one to another, with both.
func (p path) arc(from, to int) path {
	if from < to {
		return p[from : to+1]
	}
	return slices.Concat(p[from:], p[:to+1])
}

func (p path) scaled(k float64) path {
	out := make(path, len(p))
	for i, z := range p {
		out[i] = vector.Scale(z, k)
	}
	return out
}

func (p path) length() (length float64) {
	for i := 1; i < len(p); i++ {
		length += vector.Length(p[i] - p[i-1])
	}
	return length
}

// measure returns an outline's area and centroid.
func (p path) measure() (area float64, center complex128) {
	for i, a := range p {
		b := p.at(i + 1)
		area += vector.Cross(a, b) / 2
		center += vector.Scale(a+b, vector.Cross(a, b)/6)
	}
	return area, vector.Scale(center, 1/area)
}

// spaced returns n points at even steps along the path, with both its ends.
func (p path) spaced(n int) path {
	out := append(make(path, 0, n), p[0])
	step, passed := p.length()/float64(n-1), 0.0
	for i := 1; i < len(p); i++ {
		length := vector.Length(p[i] - p[i-1])
		for len(out) < n-1 && float64(len(out))*step < passed+length {
			out = append(out, p[i-1]+vector.Scale(p[i]-p[i-1], (float64(len(out))*step-passed)/length))
		}
		passed += length
	}
	for len(out) < n {
		out = append(out, p[len(p)-1])
	}
	return out
}

// every returns an outline with its points about a step apart.
func (p path) every(step float64) path {
	ring := p.closed()
	n := max(int(ring.length()/step), 16)
	return ring.spaced(n + 1)[:n]
}

// smoothed blurs an outline. Each round averages every point with its two neighbours.
func (p path) smoothed(rounds int) path {
	p, next := slices.Clone(p), make(path, len(p))
	for range rounds {
		for i := range p {
			next[i] = vector.Scale(p.at(i-1)+p[i]+p[i]+p.at(i+1), 0.25)
		}
		p, next = next, p
	}
	return p
}

// normals returns the unit vector that points out of a clockwise outline at each point.
func (p path) normals() path {
	normals := make(path, len(p))
	for i := range p {
		normals[i] = vector.Unit(p.at(i+2)-p.at(i-2)) * -1i
	}
	return normals
}

// trimmed cuts across every neck of an evenly spaced outline that is narrower than width and leads to a loop of at most
// the longest length: a hair or crumb on the outside, or a streak of print that runs inwards.
func (p path) trimmed(width, longest float64) path {
	const detour = 3 // what is cut off is so many times longer than the cut
	step := p.closed().length() / float64(len(p))
	most := min(int(longest/step), len(p)/4)
	dropped := make([]bool, len(p))
	for i, z := range p {
		for k := most; float64(k)*step > width; k-- {
			gap := vector.Length(p.at(i+k) - z)
			if gap < width && float64(k)*step > detour*max(gap, width/2) {
				for k--; k > 0; k-- {
					dropped[wrap(i+k, len(p))] = true
				}
			}
			k -= int(max(gap-width, 0) / step) // no nearer point comes sooner
		}
	}
	var kept path
	for i, z := range p {
		if !dropped[i] {
			kept = append(kept, z)
		}
	}
	if len(kept) < len(p)/4 {
		return p
	}
	return kept
}
