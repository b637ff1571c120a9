package inlay_test

import (
	"context"
	"fmt"
	"log"
	"os"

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

func ExampleMinSquares() {
	squares, optimal, err := inlay.MinSquares(context.Background(), [][]bool{
		{false, true, true, true},
		{true, true, true, true},
		{true, true, false, false},
	})
	fmt.Println(len(squares), optimal, err)
	// Output: 3 true <nil>
}
