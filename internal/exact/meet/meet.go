// Package meet finds one way to fill a board with pieces of which there is no end. It is a beam search from
// both ends that meets in the middle.
//
// A sweep lays a piece on the first empty cell in every way, merges the layouts that cover the same cells,
// and keeps those that leave the empty cells the most choices. Few of them would fit the far wall. But any
// layout from one end may fit any from the other, so the chances grow with the square of the beam's width.
// On a symmetric board one sweep serves for both ends, and mirror images are merged too.
//
// The beam widens until the ends meet. A sweep that dies out without having dropped a layout is a proof
// that there is no solution.
package meet

import (
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/exact/symmetry"
	"github.com/inlay/inlay/internal/search"
)

// These are rough choices.
const (
	// firstWidth about fills one batch with the states' children. Each beam is widthGrowth times as wide as the last.
	firstWidth, widthGrowth = 64, 3
	// On a board of shortBoard windows or less, the far wall is in sight from the middle, and worth going on to.
	shortBoard = 3
	// mostLinks keeps the trail's indexes within 32 bits.
	mostLinks = 1 << 30
)

// A Search goes on a turn at a time. Its result does not depend on the threads.
type Search struct {
	matrix  *matrix.Matrix
	mirrors *mirrors
	courses []*course // the one from the far end is left out if the board looks the same from there
	width   int
	sweeps  []*sweep // of this width, one for each course that has been begun; nil if the memory has run out
	credit  search.Effort
}

// Suits reports whether a matrix has only cells, each to be covered once, and options short enough for a window.
func Suits(m *matrix.Matrix) bool {
	other := func(item matrix.Item) bool { return item != matrix.Once }
	return m.Len() > 0 && m.Sweep == len(m.Items) && !slices.ContainsFunc(m.Items, other) && Spans(Span(m))
}

// Spans reports whether a window holds so many cells.
func Spans(cells int) bool { return cells < 64*mostWords }

// Span returns the most cells from an option's first to its last.
func Span(m *matrix.Matrix) (most int) {
	for option := range int32(m.Len()) {
		cells := m.Option(option)
		most = max(most, int(cells[len(cells)-1]-cells[0])+1)
	}
	return most
}

// New returns a search of a matrix that Suits, given some of its symmetries.
func New(m *matrix.Matrix, group symmetry.Group) *Search {
	span := Span(m)
	s := &Search{matrix: m, mirrors: newMirrors(m, group, span), courses: []*course{newCourse(m, span, false)}}
	if s.mirrors.swapping == nil {
		s.courses = append(s.courses, newCourse(m, span, true))
	}
	s.begin(firstWidth)
	return s
}

func (s *Search) begin(width int) { s.width, s.sweeps = width, []*sweep{newSweep(s.courses[0], width)} }

// Spent reports whether the search has given up for want of memory.
func (s *Search) Spent() bool { return s.sweeps == nil }

// Advance goes on for about so much effort. If that settles the matter, the solution is nil only where there is none.
func (s *Search) Advance(run search.Run, effort search.Effort) (solution []int32, settled bool) {
	crew := run.NewCrew()
	for s.credit += effort; s.credit > 0 && !s.Spent() && run.Err() == nil; {
		last := s.sweeps[len(s.sweeps)-1]
		last.crew = crew
		if solution := s.step(run, last); solution != nil {
			return solution, true
		}
		s.credit, last.effort = s.credit-last.effort, 0
		switch {
		case s.outgrows(run.Memory):
			s.sweeps = nil
		case last.over() && last.lastCut == uncut:
			return nil, true
		case !last.over() && s.worthGoingOn(last):
		case len(s.sweeps) < len(s.courses):
			last.spare, last.aside, last.buckets = nil, nil, make([]bucket, last.cells+1) // only its fronts are still of use
			s.sweeps = append(s.sweeps, newSweep(s.courses[1], s.width))
		default:
			s.begin(s.width * widthGrowth)
		}
	}
	return nil, false
}

// step moves a sweep on by a cell, and returns a solution if that brings it to the far wall or to the other end's layouts.
func (s *Search) step(run search.Run, sw *sweep) (solution []int32) {
	sw.step(run)
	if done := sw.buckets[sw.cells].states; len(done) > 0 {
		return sw.path(done[0].link)
	}
	seam := sw.seam()
	if slices.Contains(s.mirrors.meetings, seam) {
		sw.keepFront()
		if solution := s.meet(run, sw); solution != nil {
			return solution
		}
	}
	if len(s.mirrors.keeping) > 1 && s.mirrors.isSeam[seam] {
		sw.mergeImages(s.mirrors.keeping)
	}
	return nil
}

// worthGoingOn is false once a sweep is past the meeting places, unless it has thinned out and so is cheap to finish.
func (s *Search) worthGoingOn(sw *sweep) bool {
	return len(sw.fronts) < len(s.mirrors.meetings) || sw.lastCut < max(sw.at-sw.span/2, 0) || sw.cells <= shortBoard*sw.span
}

func (s *Search) outgrows(memory int64) bool {
	for _, sw := range s.sweeps {
		memory -= sw.bytes()
		if len(sw.trail) > mostLinks {
			return true
		}
	}
	return memory < 0
}
