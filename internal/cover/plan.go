package cover

import "github.com/inlay/inlay/internal/search"

const (
	// maxWeight is the heaviest group that gets one tiler. A rough choice: past it, the first rounds
	// take so long that blocks improve the tiling sooner.
	maxWeight = 6 << 20
	// weightBytes estimates what a tiler holds for each unit of weight.
	weightBytes = 128
	// The largest task has a thread to itself if it is more than one in longShare of a thread's work.
	// A rough choice.
	longShare = 8
)

// plan makes tasks of the groups whose tiling is not known to be best.
func (s *schedule) plan(run search.Run, groups []group) {
	var large []group
	var tasks []task
	seen, memory := map[look]*whole{}, newAllowance(run.Memory/2)
	heaviest := min(run.Memory/2/weightBytes, maxWeight)
	for _, g := range groups {
		if run.Err() != nil {
			return
		}
		value := s.cost(g, s.layout)
		if value == g.bound() {
			s.value, s.bound = s.value+value, s.bound+value
			continue
		}
		weight := s.weight(g)
		if value != untiled && (s.partial || weight > heaviest) {
			large = append(large, g)
			continue
		}
		if weight > run.Memory/weightBytes {
			s.err = search.ErrMemory
			return
		}
		w := &whole{problem: s.problem, group: g, value: value, bound: g.bound(), bytes: weight * weightBytes, memory: memory}
		joined := false
		run.Use(search.Twins, func(search.Run) { joined = w.joinEqual(seen) })
		if !joined {
			tasks = append(tasks, w)
		}
	}
	if large != nil {
		tasks = append(tasks, newBlocks(s.problem, large))
	}
	s.enter(tasks, run.Threads)
}

// enter queues the tasks. It judges their sizes by their bounds.
func (s *schedule) enter(tasks []task, threads int) {
	settled, largest := s.bound, new(entry)
	for _, t := range tasks {
		e := &entry{task: t}
		s.recount(e)
		s.waiting.Push(e, 0)
		if e.bound > largest.bound {
			largest = e
		}
	}
	if threads > 1 && largest.bound > (s.bound-settled)/int64(longShare*threads) {
		s.longest = largest
	}
}

// weight returns the positions times the sizes of a group's model, which its memory goes by.
func (p *problem) weight(g group) (weight int64) {
	for _, a := range g {
		sizes := int64(0)
		for _, i := range p.palette(p.color(a)) {
			if a.holds(p.sizes[i]) {
				sizes++
			}
		}
		weight += int64(a.width) * int64(a.height) * sizes
	}
	return weight
}
