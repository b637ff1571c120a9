package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/puzzle"
)

// A packPeer is another program that packs pieces.
type packPeer struct {
	program string
	// prepare returns its run on a puzzle. It may write the program's input to the file scratch.
	prepare func(path string, p *puzzle.Puzzle, scratch string) (runner, error)
}

// enter sets the peer on a puzzle file, or the plain baseline if the peer is missing.
func (peer packPeer) enter(l *lab, file string, oneSolution bool) (entrant, error) {
	p, err := load(file)
	if err != nil {
		return entrant{}, err
	}
	path, ok := l.peer(peer.program)
	if !ok {
		return entrant{"plain baseline (dancing links)", packBaseline{encode(p).parts(fewestKept), oneSolution, l.baselineCap}}, nil
	}
	r, err := peer.prepare(path, p, file+"."+peer.program)
	return entrant{peer.program, r}, err
}

// sugyan has the 6x10 pentominoes built in, as its default puzzle.
var sugyan = packPeer{"pentomino", func(path string, _ *puzzle.Puzzle, _ string) (runner, error) {
	args := strings.Fields("-q -u -s optimized-small")
	return process{path: path, args: args, read: reads("distinct", `Found (\d+) solutions`)}, nil
}}

func polycubeCount(settings string) packPeer {
	return polycube("-i -q -r "+settings, process{read: reads("distinct", `(?m)^UNIQUE=(\d+)`)})
}

func polycubeSolve(settings string) packPeer {
	const first = "# --- SOLUTION 1 ---"
	return polycube(settings, process{stopAt: first, read: func(stdout, _ string) (facts, error) {
		return solvedIf(strings.Contains(stdout, first)), nil
	}})
}

func solvedIf(found bool) facts {
	if found {
		return facts{"status": string(puzzle.Solved)}
	}
	return facts{"status": string(puzzle.Impossible)}
}

func polycube(settings string, run process) packPeer {
	return packPeer{"polycube", func(path string, p *puzzle.Puzzle, scratch string) (runner, error) {
		run.path, run.args = path, append(strings.Fields(settings), "--", scratch)
		return run, os.WriteFile(scratch, []byte(polycubeInput(p)), 0o666)
	}}
}

// polycubeOnCopies is for copies of one piece, whose symmetry polycube cannot break. It gets the board
// once for each opening, with those pieces laid. Its default, dancing links to the end, is its fastest here.
var polycubeOnCopies = packPeer{"polycube", func(path string, p *puzzle.Puzzle, scratch string) (runner, error) {
	copies := slices.Repeat(p.Pieces, p.Pieces[0].Count.Max)
	for i := range copies {
		copies[i].Name += strconv.Itoa(i)
	}
	cells, peer := sweep(p.Board), polycube("-i -q", process{read: reads("total", `(?m)^UNIQUE=(\d+)`)})
	var runs weightedRuns
	for i, o := range encode(p).openings(opening{weight: 1}) {
		rest := *p
		rest.Pieces, rest.Board = copies[len(o.covered)/copies[0].Shape.Len():], p.Board.Clone()
		for _, item := range o.covered {
			if err := rest.Board.Set(cells[item], ""); err != nil {
				return nil, err
			}
		}
		run, err := peer.prepare(path, &rest, fmt.Sprint(scratch, i))
		if err != nil {
			return nil, err
		}
		runs = append(runs, weightedRun{run, o.weight})
	}
	return runs, nil
}}

// polycubeInput writes a puzzle as a box, its mobile pieces, and a stationary piece for any holes.
func polycubeInput(p *puzzle.Puzzle) string {
	var text strings.Builder
	width, height, depth := p.Board.Size()
	fmt.Fprintf(&text, "D:xDim=%d:yDim=%d:zDim=%d", width, height, depth)
	if p.Lattice == puzzle.Square && p.Turn == puzzle.Rotate {
		text.WriteString(":oneSide")
	}
	text.WriteString("\n")

	writePiece := func(name, kind string, box *puzzle.Shape, present bool) {
		var layout []string
		width, height, depth := box.Size()
		for i := range width * height * depth {
			c := puzzle.Cell{X: i / depth / height, Y: i / depth % height, Z: i % depth}
			if box.Has(c) == present {
				layout = append(layout, fmt.Sprint(c.X, c.Y, c.Z))
			}
		}
		if layout != nil {
			fmt.Fprintf(&text, "C:name=%s:type=%s:layout=%s\n", name, kind, strings.Join(layout, ", "))
		}
	}
	for _, piece := range p.Pieces {
		writePiece(piece.Name, "M", piece.Shape, true)
	}
	writePiece("*", "S", p.Board, false)
	return text.String() + "~D\n"
}

var knuthsTotal = reads("total", `Altogether (\d+) solution`)

// knuth's programs know no geometry, so they get the puzzle with its symmetry broken, at no charge.
func knuth(program string, second pivotCost) packPeer {
	return packPeer{program, func(path string, p *puzzle.Puzzle, _ string) (runner, error) {
		var runs weightedRuns
		for _, part := range encode(p).parts(second) {
			runs = append(runs, weightedRun{process{path: path, stdin: part.dlx(), read: knuthsTotal}, part.weight})
		}
		return runs, nil
	}}
}

// weightedRuns count a puzzle in parts, and add up their times.
type weightedRuns []weightedRun

// In a weightedRun, each solution stands for weight solutions of the puzzle.
type weightedRun struct {
	runner
	weight int
}

func (parts weightedRuns) run(ctx context.Context) (result, error) {
	var sum result
	total := 0
	for _, part := range parts {
		r, err := part.run(ctx)
		if err != nil {
			return result{}, err
		}
		found, err := strconv.Atoi(r.facts["total"])
		if err != nil {
			return result{}, err
		}
		total += found * part.weight
		sum.elapsed += r.elapsed
		sum.user += r.user
	}
	sum.facts = facts{"total": strconv.Itoa(total)}
	return sum, nil
}

// dlx writes the part in Knuth's text format.
func (p part) dlx() string {
	var text strings.Builder
	for item := range p.items {
		fmt.Fprint(&text, " ", item)
	}
	for _, option := range p.options {
		text.WriteString("\n")
		for _, item := range option {
			fmt.Fprint(&text, " ", item)
		}
	}
	return text.String() + "\n"
}
