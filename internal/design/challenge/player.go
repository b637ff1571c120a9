package challenge

import (
	"math"
	"slices"

	"github.com/inlay/inlay/internal/exact/matrix"
)

// mostTries is where a person would give up, so no challenge needs more.
const mostTries = 2000

// A player solves as a careful person does. It looks for the cell or piece that has the fewest ways left,
// tries each, and takes it back once something else has no way at all. It goes through the whole tree,
// and so also finds out whether there is a second solution.
type player struct {
	*matrix.Matrix
	// By item: how often it is used, its colour if it is secondary, and how many live options have it.
	used, color, ways []int32
	owed              []int32 // the items that the position still lacks

	tries, solutions, depth int
	// looks counts the options that it has looked at, in all positions.
	looks int
}

func newPlayer(m *matrix.Matrix) *player {
	n := len(m.Items)
	return &player{Matrix: m, used: make([]int32, n), color: make([]int32, n), ways: make([]int32, n)}
}

func (p *player) lay(option int32) {
	colors := p.Colors(option)
	for i, item := range p.Option(option) {
		p.used[item]++
		if colors != nil {
			p.color[item] = colors[i]
		}
	}
}

func (p *player) lift(option int32) {
	for _, item := range p.Option(option) {
		p.used[item]--
	}
}

func (p *player) allows(option int32) bool {
	colors := p.Colors(option)
	for i, item := range p.Option(option) {
		if p.used[item] >= p.Items[item].Max && (colors == nil || colors[i] == 0 || colors[i] != p.color[item]) {
			return false
		}
	}
	return true
}

func (p *player) appendAllowed(live, options []int32) []int32 {
	p.looks += len(options)
	for _, option := range options {
		if p.allows(option) {
			live = append(live, option)
		}
	}
	return live
}

// grade returns how many pieces a person can expect to lay in finishing the position: the right ones, and
// half of the wrong ones. It is false unless there is exactly one way. All that can be laid are among the options.
func (p *player) grade(options []int32) (grade float64, unique bool) {
	p.tries, p.solutions, p.owed = 0, 0, p.owed[:0]
	for item, rule := range p.Items {
		if p.used[item] < rule.Min {
			p.owed = append(p.owed, int32(item))
		}
	}
	p.play(p.appendAllowed(nil, options), 0)
	return math.Ceil(float64(p.tries+p.depth) / 2), p.solutions == 1 && p.tries <= mostTries
}

func (p *player) play(live []int32, depth int) {
	item := p.tightest(live)
	if item < 0 {
		// Any option that is still live makes another solution.
		p.solutions, p.depth = p.solutions+1+len(live), depth
		return
	}
	var choices, others, next []int32
	for _, option := range live {
		if slices.Contains(p.Option(option), item) {
			choices = append(choices, option)
		} else {
			others = append(others, option)
		}
	}
	for i, option := range choices {
		if p.solutions > 1 || p.tries > mostTries {
			return
		}
		p.tries++
		p.lay(option)
		next = p.appendAllowed(p.appendAllowed(next[:0], choices[i+1:]), others)
		p.play(next, depth+1)
		p.lift(option)
	}
}

// tightest returns the item with the fewest ways to spare, or -1 if none is owed.
func (p *player) tightest(live []int32) int32 {
	for _, item := range p.owed {
		p.ways[item] = 0
	}
	for _, option := range live {
		for _, item := range p.Option(option) {
			p.ways[item]++
		}
	}
	tightest, fewest := int32(-1), int32(0)
	for _, item := range p.owed {
		lacking := p.Items[item].Min - p.used[item]
		if spare := p.ways[item] - lacking; lacking > 0 && (tightest < 0 || spare < fewest) {
			tightest, fewest = item, spare
		}
	}
	return tightest
}
