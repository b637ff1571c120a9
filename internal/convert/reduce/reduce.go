// Package reduce states a puzzle of any kind as items and options, with the words that explain
// them, for other programs to solve.
package reduce

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/exact/items"
	"github.com/inlay/inlay/internal/exact/matrix"
	"github.com/inlay/inlay/internal/model"
	"github.com/inlay/inlay/internal/model/coarse"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

const (
	maxEntries = 1 << 24
	// bytesPerEntry is the most that a solver's model sets aside for one, so that a run's memory
	// stops it soon after the limit.
	bytesPerEntry = 32
	// longestName is what Knuth's programs take.
	longestName = 8
)

// A Problem has one solution for each of its puzzle's. Users' text in it is safe on one line.
type Problem struct {
	*matrix.Matrix
	// Notes explain the options' meanings.
	Notes []string
	// Meaning says what taking an option does.
	Meaning func(option int32) string
	// Named returns the problem in names, and the lines that explain those.
	Named func() (p *puzzle.Puzzle, legend []string)

	// Cells are the first items, and Answer returns the layout of a solution. A puzzle with no board has neither.
	Cells  []puzzle.Cell
	Answer func(solution []int32) *puzzle.Answer
}

// Puzzle returns the problem of a puzzle, for a file of the given format.
func Puzzle(given *puzzle.Puzzle, format string) (*Problem, error) {
	p, err := gate.Pass(given)
	switch {
	case err != nil:
		return nil, err
	case p.Kind == model.Bitmap:
		return nil, &puzzle.Error{Message: fmt.Sprintf("the format %q cannot ask for the fewest or cheapest tiles on a bitmap", format), Suggestion: `"lp" can`}
	case p.Goal != puzzle.Fit:
		return nil, &puzzle.Error{Message: fmt.Sprintf("the format %q has no values to compare, so it cannot say the goal %q", format, p.Goal),
			Suggestion: "ask for any solution", Remedy: words.Set("goal", string(puzzle.Fit))}
	case model.OfBoxes(p.Puzzle) && p.Spacing == 0 && coarse.Entries(p.Puzzle) > maxEntries: // which would take long to find out
		return nil, tooLarge()
	}
	problem, err := builders[p.Kind](search.NewRun(context.Background(), 1, maxEntries*bytesPerEntry, 0), p.Puzzle)
	if errors.Is(err, search.ErrMemory) || err == nil && p.Kind.HasBoard() && problem.Size() > maxEntries {
		return nil, tooLarge()
	}
	if err == nil && p.Title != "" {
		problem.Notes = slices.Insert(problem.Notes, 0, p.Title)
	}
	return problem, err
}

func tooLarge() error {
	return &puzzle.Error{Message: fmt.Sprintf("the puzzle's options are together past the limit of %d entries", maxEntries),
		Suggestion: "use a smaller board, or fewer or smaller pieces"}
}

var builders = [model.Kinds]func(search.Run, *puzzle.Puzzle) (*Problem, error){
	model.Pieces: ofPieces, model.Jigsaw: ofTiles, model.Items: ofItems,
}

func ofItems(run search.Run, p *puzzle.Puzzle) (*Problem, error) {
	m, err := items.Compile(run, p)
	if err != nil {
		return nil, err
	}
	return &Problem{Matrix: m.Matrix,
		Meaning: func(option int32) string { return strings.Join(m.Options[option], " ") },
		Named:   func() (*puzzle.Puzzle, []string) { return p, nil }}, nil
}

// A naming gives a matrix's items and colours names that Knuth's programs take.
type naming struct {
	// names has several for an item whose colour takes several characters, one for each.
	names  [][]string
	legend []string
}

const colorDigits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// spell writes a colour in so many characters.
func spell(color int32, length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i], color = colorDigits[int(color)%len(colorDigits)], color/int32(len(colorDigits))
	}
	return string(text)
}

func newNaming(m *matrix.Matrix, cells []puzzle.Cell) *naming {
	n := &naming{names: make([][]string, len(m.Items)), legend: []string{"An item such as 2,0 is a cell: its column, its row, and its layer if that is not 0."}}
	for i, c := range cells {
		name := position(c)
		if len(name) > longestName {
			name = "c" + strconv.Itoa(i+1)
			n.explain("%s is the cell %s.", name, position(c))
		}
		n.names[i] = []string{name}
	}
	return n
}

func (n *naming) explain(format string, args ...any) {
	n.legend = append(n.legend, fmt.Sprintf(format, args...))
}

// apply leaves out the items that ask for nothing, and keeps bounds near what the options can reach.
func (n *naming) apply(m *matrix.Matrix) (*puzzle.Puzzle, []string) {
	p, uses := new(puzzle.Puzzle), make([]int, len(m.Items))
	for option := range int32(m.Len()) {
		entries, colors := make(puzzle.Option, 0, len(m.Option(option))), m.Colors(option)
		for i, item := range m.Option(option) {
			uses[item]++
			for digit, name := range n.names[item] {
				if colors != nil && colors[i] != 0 {
					name += ":" + spell(colors[i], digit+1)[digit:]
				}
				entries = append(entries, name)
			}
		}
		p.Options = append(p.Options, entries)
	}
	for i, item := range m.Items {
		if uses[i] == 0 && item.Min == 0 {
			continue
		}
		var count *puzzle.Count
		if least := min(int(item.Min), uses[i]+1); !item.Secondary {
			count = puzzle.Between(least, max(least, min(int(item.Max), uses[i])))
		}
		for _, name := range n.names[i] {
			p.Items = append(p.Items, puzzle.Item{Name: name, Count: count, Secondary: item.Secondary})
		}
	}
	if len(p.Items) == 0 {
		p.Items, p.Options = []puzzle.Item{{Name: "done", Count: puzzle.Exactly(1)}}, []puzzle.Option{{"done"}}
		n.explain("Nothing is left to lay, so the item done stands for the one solution.")
	}
	return p, n.legend
}

func position(c puzzle.Cell) string {
	text := strconv.Itoa(c.X) + "," + strconv.Itoa(c.Y)
	if c.Z != 0 {
		text += "," + strconv.Itoa(c.Z)
	}
	return text
}
