package inlay_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"log"
	"os"
	"strings"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/puzzle"
)

func ExampleCount() {
	soma, err := inlay.Load("soma", inlay.LoadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	answer, err := inlay.Count(context.Background(), soma, inlay.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Total, "solutions,", answer.Distinct, "distinct")
	// Output: 11520 solutions, 240 distinct
}

func ExampleSolve() {
	board, _ := inlay.ParseShape(puzzle.Square, ".###/####/####/###.")
	domino, _ := inlay.ParseShape(puzzle.Square, "##")
	p := &puzzle.Puzzle{
		Board:  board,
		Pieces: []puzzle.Piece{{Name: "domino", Shape: domino, Count: puzzle.Exactly(7)}},
	}
	answer, err := inlay.Solve(context.Background(), p, inlay.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Status)
	fmt.Println(answer.Reason)
	// Output:
	// impossible
	// on a chessboard colouring the board has 6 dark and 8 light cells, and every piece covers as many dark cells as light ones
}

func ExampleSolutions() {
	board, _ := puzzle.Box(20, 3, 1)
	p, err := inlay.Load("pentominoes-6x10", inlay.LoadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	p.Board = board
	for answer, err := range inlay.Solutions(context.Background(), p, inlay.Options{Distinct: true}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(answer.Status, len(answer.Placements))
	}
	// Output:
	// solved 12
	// solved 12
	// counted 0
}

func ExampleSolve_apart() {
	burr, err := inlay.Load("burr", inlay.LoadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	answer, err := inlay.Solve(context.Background(), burr, inlay.Options{Apart: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the first piece comes out with move", answer.Level)
	// Output: the first piece comes out with move 7
}

func ExampleSmallest() {
	p := new(puzzle.Puzzle)
	p.Board, _ = puzzle.Box(1, 1, 1) // any flat board will do
	p.Gaps = true
	for side := 1; side <= 6; side++ {
		square, _ := puzzle.Box(side, side, 1)
		p.Pieces = append(p.Pieces, puzzle.Piece{Shape: square})
	}
	answer, err := inlay.Smallest(context.Background(), p, inlay.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Status, answer.Board.Cells())
	// Output: solved 99
}

func ExampleChallenges() {
	p, err := inlay.Load("soma", inlay.LoadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	booklet, err := inlay.Challenges(context.Background(), p, 3, inlay.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var pdf bytes.Buffer
	if err := inlay.DrawBooklet(&pdf, p, booklet, inlay.DrawOptions{Format: "pdf"}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(booklet.Answer.Status, len(booklet.Challenges))
	// Output: solved 3
}

func ExampleAssemble() {
	photographs := []inlay.Image{inlay.ImageFile("left.jpg"), inlay.ImageFile("right.jpg")}
	assembly, err := inlay.Assemble(context.Background(), photographs, inlay.AssembleOptions{})
	if err != nil {
		log.Fatal(err)
	}
	for _, advice := range assembly.Advice {
		log.Println(advice.File, advice.Message)
	}
	for _, placement := range assembly.Placements {
		log.Printf("turn piece %s by %.0f degrees, and lay it at %v", placement.Piece, placement.Angle, placement.At)
	}
	guide, err := assembly.Draw(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	if err := guide.WritePDF(os.Stdout, "a4"); err != nil {
		log.Fatal(err)
	}
}

func ExampleCountSubsets() {
	p, err := inlay.Read(strings.NewReader(`
		board = "5x3"
		sets = [{ name = "pentominoes", without = ["P", "U"], count = [0, 1] }]`), "tray.toml", inlay.LoadOptions{})
	if err != nil {
		log.Fatal(err)
	}
	_, subsets, err := inlay.CountSubsets(context.Background(), p, inlay.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, subset := range subsets {
		fmt.Println(subset.Pieces, subset.Total, subset.Distinct)
	}
	// Output:
	// [L N V] 4 1
	// [L T Y] 4 1
}

func ExampleCountSequence() {
	domino, _ := puzzle.Box(2, 1, 1)
	p := &puzzle.Puzzle{Pieces: []puzzle.Piece{{Shape: domino, Count: puzzle.Between(0, puzzle.Unlimited)}}}
	for term, err := range inlay.CountSequence(context.Background(), p, "4xN", 1, 4, inlay.Options{}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(term.N, term.Answer.Total)
	}
	// Output:
	// 1 1
	// 2 5
	// 3 11
	// 4 36
}

func ExampleGenerate() {
	board, _ := puzzle.Box(5, 5, 1)
	p, err := inlay.Generate(context.Background(), &puzzle.Puzzle{Board: board}, inlay.GenerateOptions{Pieces: 5, Unique: true})
	if err != nil {
		log.Fatal(err)
	}
	answer, err := inlay.Count(context.Background(), p, inlay.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(p.Pieces), "pieces,", answer.Distinct, "distinct solution")
	// Output: 5 pieces, 1 distinct solution
}

func ExampleWrite() {
	board, _ := puzzle.Box(3, 2, 1)
	corner, _ := inlay.ParseShape(puzzle.Square, "##/#.")
	p := &puzzle.Puzzle{Board: board, Pieces: []puzzle.Piece{{Shape: corner, Count: puzzle.Exactly(2)}}}
	if err := inlay.Write(os.Stdout, p, "toml"); err != nil {
		log.Fatal(err)
	}
	// Output:
	// board = "3x2"
	//
	// [[piece]]
	// shape = """
	// ##
	// #.
	// """
	// count = 2
}

func ExampleReadMosaic() {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 40, 20))); err != nil {
		log.Fatal(err)
	}
	mosaic, err := inlay.ReadMosaic(context.Background(), &picture, "night.png", inlay.MosaicOptions{Width: 8})
	if err != nil {
		log.Fatal(err)
	}
	plan, err := mosaic.Plan(context.Background(), inlay.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plan.Answer.Status, plan.Summary)
	if err := plan.WriteInstructions(io.Discard, "a4"); err != nil {
		log.Fatal(err)
	}
	// Output: optimal [8x4 studs (6.4 x 3.2 cm): 1 plate in 1 colour.]
}

func ExampleReconstructSquare() {
	rows, err := inlay.ReconstructSquare(3, []string{"##"}, []string{"#", "#"}, []string{"##"}, []string{"##"}, []string{"#"})
	fmt.Println(rows, err)
	// Output: [112 332 445] <nil>
}

func ExampleSolveJigsaw() {
	rows, err := inlay.SolveJigsaw(1, 3, []puzzle.Tile{
		{Top: "a", Right: "0", Bottom: "0", Left: "0"},
		{Top: "0", Right: "0", Bottom: "a", Left: "0"},
		{Top: "a", Right: "0", Bottom: "a", Left: "0"},
	})
	fmt.Println(rows, err)
	// Output: [[{0 a 0 0} {0 a 0 a} {0 0 0 a}]] <nil>
}

func ExampleSolveJigsawContext() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	rows, err := inlay.SolveJigsawContext(ctx, 1, 3, []puzzle.Tile{
		{Top: "a", Right: "0", Bottom: "0", Left: "0"},
		{Top: "0", Right: "0", Bottom: "b", Left: "0"},
		{Top: "a", Right: "0", Bottom: "b", Left: "0"},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("tile", rows[0][1].Index, "is in the middle")
	// Output: tile 2 is in the middle
}

func ExampleMinSquares() {
	squares, optimal, err := inlay.MinSquares(context.Background(), [][]bool{
		{false, true, true, true},
		{true, true, true, true},
		{true, true, false, false},
	})
	fmt.Println(len(squares), optimal, err)
	// Output: 3 true <nil>
}
