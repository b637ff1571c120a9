package convert_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/match/jigsaw"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/internal/model/place"
	"github.com/inlay/inlay/internal/pack"
	"github.com/inlay/inlay/internal/pack/packtest"
	"github.com/inlay/inlay/internal/testkit/testprogram"
	"github.com/inlay/inlay/puzzle"
)

var variableComment = regexp.MustCompile(`(?m)^c var (\d+): (.*)$`)

// satisfy returns what the comments say of the true variables in CaDiCaL's model.
func satisfy(t *testing.T, formula string) (meanings []string, satisfiable bool) {
	const sat, unsat = 10, 20
	solver := exec.Command(testprogram.Path(t, "cadical"), "-q")
	solver.Stdin = strings.NewReader(formula)
	out, err := solver.CombinedOutput()
	code := solver.ProcessState.ExitCode()
	if code != sat && code != unsat {
		t.Fatalf("%v: %s", err, out)
	}
	model := strings.Fields(string(out))
	for _, comment := range variableComment.FindAllStringSubmatch(formula, -1) {
		if slices.Contains(model, comment[1]) {
			meanings = append(meanings, comment[2])
		}
	}
	return meanings, code == sat
}

func cellNamed(text string) (c puzzle.Cell) {
	_, _ = fmt.Sscanf(text, "%d,%d,%d", &c.X, &c.Y, &c.Z) // the layer may be missing
	return c
}

func decodePieces(p *puzzle.Puzzle, meanings []string) *puzzle.Answer {
	f, layout := place.NewField(p), pack.Layout{}
	for _, meaning := range meanings {
		what, where, _ := strings.Cut(meaning, " on ")
		if name, err := strconv.Unquote(strings.TrimPrefix(what, "piece ")); err == nil {
			spot := pack.Spot{Kind: f.KindOf[f.Numbers[name]]}
			for cell := range strings.FieldsSeq(where) {
				spot.Cells = append(spot.Cells, cellNamed(cell))
			}
			layout = append(layout, spot)
		}
	}
	return layout.Answer(f, f.Kinds)
}

func decodeTiles(p *puzzle.Puzzle, meanings []string) *puzzle.Answer {
	j := jigsaw.New(p)
	layout := j.NewLayout()
	for _, meaning := range meanings {
		words := strings.Fields(meaning)
		tile, _ := strconv.Atoi(words[1])
		turns, _ := strconv.Atoi(words[5])
		clued := *p // a clue turns a tile and a pose into a face
		clued.Clues = []puzzle.Clue{{Tile: tile, Pose: puzzle.Pose{Turns: turns, Flipped: slices.Contains(words, "flipped")}}}
		layout[j.CellAt(cellNamed(words[3]))] = jigsaw.New(&clued).Clues[0].Face
	}
	return j.Answer(layout)
}

func decodeOptions(_ *puzzle.Puzzle, meanings []string) *puzzle.Answer {
	answer := &puzzle.Answer{Status: puzzle.Solved}
	for _, meaning := range meanings {
		answer.Options = append(answer.Options, strings.Fields(meaning))
	}
	return answer
}

func TestCNFAgreesWithCaDiCaL(t *testing.T) {
	const puzzles = 120
	for name, kind := range map[string]struct {
		random func(*rand.Rand) *puzzle.Puzzle
		decode func(*puzzle.Puzzle, []string) *puzzle.Answer
	}{
		"pieces": {packtest.Random, decodePieces},
		"tiles":  {jigsawtest.Small, decodeTiles},
		"items":  {func(rng *rand.Rand) *puzzle.Puzzle { _, text := randomDLX(rng); return fromDLX(t, text) }, decodeOptions},
	} {
		solvable := 0
		for seed := range uint64(puzzles) {
			p := kind.random(rand.New(rand.NewPCG(seed, 1)))
			p.Goal = puzzle.Fit
			meanings, satisfiable := satisfy(t, converted(t, p, "cnf"))
			if satisfiable != (totalOf(t, p) > 0) {
				t.Fatalf("%s, seed %d: satisfiable is %v", name, seed, satisfiable)
			}
			if !satisfiable {
				continue
			}
			solvable++
			p, _ = inlay.Validate(p)
			if err := inlay.Check(p, kind.decode(p, meanings)); err != nil {
				t.Fatalf("%s, seed %d: %v", name, seed, err)
			}
		}
		if solvable < puzzles/10 || solvable > puzzles*9/10 {
			t.Errorf("%s: %d of %d are solvable, which tests little", name, solvable, puzzles)
		}
	}
}
