package checkpoint

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/inlay/inlay/internal/search"
)

// A Count is how far a count has got.
type Count struct {
	// Total is the solutions outside the Open subproblems.
	Total *big.Int
	Open  []search.Subproblem
	// Cut is the digest of how the search was cut into shards.
	Cut string
	// Findings come with a count that takes apart. That needs the tags of the subproblems, which mean
	// something only among the roots that have the digest Roots.
	Findings *Findings
	Roots    string
}

// Findings are what is known of the solutions that have been taken apart.
type Findings struct {
	// Apart is how many distinct ones come apart, and Level the highest among them.
	Apart uint64 `json:"apart"`
	Level int    `json:"level,omitempty"`
	// Locked, while none comes apart, is the fewest pieces that were seen to be locked.
	Locked int `json:"locked,omitempty"`
	// Witness is a solution with that level, or else with those pieces.
	Witness []int32 `json:"-"`
}

// A storedCount names choices by their index in Choices.
type storedCount struct {
	Total    string       `json:"total"`
	Cut      string       `json:"cut,omitempty"`
	Choices  []string     `json:"choices"`
	Open     []storedPart `json:"open"`
	Findings *Findings    `json:"findings,omitempty"`
	Witness  []int        `json:"witness,omitempty"`
	Roots    string       `json:"roots,omitempty"`
	// Seconds is how long all its runs have taken, while it is unfinished.
	Seconds int64 `json:"seconds,omitempty"`
}

// A storedPart is a subproblem, as it differs from the one before.
type storedPart struct {
	// It has taken the first Keep choices of that one, and then Taken.
	Keep  int   `json:"keep,omitempty"`
	Taken []int `json:"taken,omitempty"`
	// Barred and Weight are left out where they stay the same.
	Barred *[]int  `json:"barred,omitempty"`
	Weight uint64  `json:"weight,omitempty"`
	Share  float32 `json:"share"`
	Tag    int     `json:"tag,omitempty"`
}

// SaveCount keeps the state of a count.
func (f *File) SaveCount(space search.Space, c *Count) error {
	if f == nil {
		return nil
	}
	stored := &storedCount{Total: c.Total.String(), Cut: c.Cut, Roots: c.Roots, Choices: []string{}, Open: make([]storedPart, len(c.Open))}
	if len(c.Open) > 0 {
		stored.Seconds = int64((f.Earlier() + time.Since(f.opened)).Seconds())
	}
	width := space.ChoiceWidth()
	indexOf := map[[2]int32]int{}
	indices := func(choices []int32) []int {
		list := []int{}
		for choice := range slices.Chunk(choices, width) {
			key := [2]int32{choice[0], choice[width-1]}
			if _, known := indexOf[key]; !known {
				indexOf[key] = len(stored.Choices)
				stored.Choices = append(stored.Choices, space.Spell(choice))
			}
			list = append(list, indexOf[key])
		}
		return list
	}
	if stored.Findings = c.Findings; c.Findings != nil {
		stored.Witness = indices(c.Findings.Witness)
	}
	var before search.Subproblem
	for i, sub := range c.Open {
		same := 0
		for same < min(len(sub.Taken), len(before.Taken)) && sub.Taken[same] == before.Taken[same] {
			same++
		}
		keep := same / width
		part := storedPart{Keep: keep, Taken: indices(sub.Taken[keep*width:]), Share: float32(sub.Share)}
		if !slices.Equal(sub.Barred, before.Barred) {
			part.Barred = new(indices(sub.Barred))
		}
		if sub.Weight != before.Weight {
			part.Weight = sub.Weight
		}
		if c.Findings != nil {
			part.Tag = sub.Tag
		}
		stored.Open[i], before = part, sub
	}
	return f.save(content{Count: stored})
}

// Earlier returns how long the earlier runs of a count took.
func (f *File) Earlier() time.Duration {
	if f == nil || f.saved.Count == nil {
		return 0
	}
	return max(time.Duration(f.saved.Count.Seconds)*time.Second, 0)
}

// Found returns the solutions that earlier runs counted.
func (f *File) Found() *big.Int {
	if f != nil && f.saved.Count != nil {
		if total, ok := new(big.Int).SetString(f.saved.Count.Total, 10); ok {
			return total
		}
	}
	return new(big.Int)
}

// Count returns the state that a count saved, or nil.
func (f *File) Count(space search.Space) (*Count, error) {
	if f == nil || f.saved.Count == nil {
		return nil, nil
	}
	stored := f.saved.Count
	total, ok := new(big.Int).SetString(stored.Total, 10)
	if !ok || total.Sign() < 0 {
		return nil, f.refuse("is damaged: its total is no count")
	}
	open, witness, ok := stored.subproblems(space)
	if !ok {
		return nil, f.refuse("is damaged: it holds a subproblem that the puzzle does not have")
	}
	findings := *cmp.Or(stored.Findings, new(Findings))
	findings.Witness = witness
	count := &Count{Total: total, Open: open, Cut: stored.Cut, Roots: stored.Roots}
	if f.run.Apart != "" {
		count.Findings = &findings
	}
	return count, nil
}

// SetRoots gives a count that takes apart the roots of this run. It refuses one that began with others.
func (f *File) SetRoots(c *Count, roots []search.Subproblem) error {
	if f == nil {
		return nil
	}
	hash := sha256.New()
	for _, root := range roots {
		fmt.Fprintln(hash, root.Taken, root.Barred, root.Weight)
	}
	digest := hex.EncodeToString(hash.Sum(nil)[:8])
	if cmp.Or(c.Roots, digest) != digest || slices.ContainsFunc(c.Open, func(sub search.Subproblem) bool { return sub.Tag < 0 || sub.Tag >= len(roots) }) {
		return f.refuse("was made by a release, or with a memory limit, that cuts the search differently")
	}
	c.Roots = digest
	return nil
}

// subproblems writes out the open parts in full, and the witness. It is not ok if one makes no sense in the space.
func (c *storedCount) subproblems(space search.Space) (open []search.Subproblem, witness []int32, ok bool) {
	read, known := space.Reader(), make([][]int32, len(c.Choices))
	for i, word := range c.Choices {
		known[i] = read(word)
	}
	unknown := func(i int) bool { return i < 0 || i >= len(known) || known[i] == nil }
	appendChoices := func(list []int32, indices []int) []int32 {
		for _, i := range indices {
			list = append(list, known[i]...)
		}
		return list
	}
	width := space.ChoiceWidth()
	var sub search.Subproblem
	for _, part := range c.Open {
		sub.Weight, sub.Share, sub.Tag = cmp.Or(part.Weight, sub.Weight), float64(part.Share), part.Tag
		badKeep := part.Keep < 0 || part.Keep > len(sub.Taken)/width
		if sub.Weight == 0 || sub.Share < 0 || badKeep || slices.ContainsFunc(part.Taken, unknown) {
			return nil, nil, false
		}
		sub.Taken = appendChoices(slices.Clone(sub.Taken[:part.Keep*width]), part.Taken)
		if part.Barred != nil {
			if slices.ContainsFunc(*part.Barred, unknown) {
				return nil, nil, false
			}
			sub.Barred = appendChoices(nil, *part.Barred)
		}
		open = append(open, sub)
	}
	if slices.ContainsFunc(c.Witness, unknown) {
		return nil, nil, false
	}
	return open, appendChoices(nil, c.Witness), true
}
