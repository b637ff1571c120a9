package inlay

import (
	"context"
	"slices"
	"strconv"

	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/puzzle"
)

// ReconstructSquare puts together a square that was cut along grid lines into up to nine pieces,
// each given unturned as rows of '#' and '.'. A side of 0 follows from the pieces' area.
//
// It returns the rows of the square with each cell showing its piece's number, from 1: the
// lexicographically first if there are several ways, and nil if there is none.
func ReconstructSquare(side int, pieces ...[]string) ([]string, error) {
	return ReconstructSquareContext(context.Background(), side, pieces...)
}

// ReconstructSquareContext is ReconstructSquare with a context. If that ends first, the error wraps ErrStopped.
func ReconstructSquareContext(ctx context.Context, side int, pieces ...[]string) ([]string, error) {
	p, err := format.SquarePuzzle(side, pieces)
	if err != nil {
		return nil, err
	}
	answer, err := layoutFor(ctx, p, Options{First: true})
	if answer == nil {
		return nil, err
	}
	return format.SquareRows(p, answer), nil
}

// SolveJigsaw lays tiles on a board of so many rows and columns, turning them as it needs, so that
// touching sides have equal labels and the flat sides, "0", face outward.
//
// It returns the rows of tiles as they lie, or nil if there is no way.
func SolveJigsaw(rows, columns int, tiles []puzzle.Tile) (grid [][]puzzle.Tile, err error) {
	laid, err := SolveJigsawContext(context.Background(), rows, columns, tiles)
	for _, row := range laid {
		sides := make([]puzzle.Tile, len(row))
		for column, tile := range row {
			sides[column] = tile.Sides
		}
		grid = append(grid, sides)
	}
	return grid, err
}

// A LaidTile is one of a jigsaw's tiles in its place.
type LaidTile struct {
	// Index is its place in the list of tiles, from 0.
	Index int
	// Turns is the quarter turns that it was given, clockwise.
	Turns int
	// Sides are its labels as it now lies.
	Sides puzzle.Tile
}

// SolveJigsawContext is SolveJigsaw with a context, and says which tile went where. If the context ends
// first, the error wraps ErrStopped.
func SolveJigsawContext(ctx context.Context, rows, columns int, tiles []puzzle.Tile) ([][]LaidTile, error) {
	board, err := puzzle.Box(columns, rows, 1)
	if err != nil {
		return nil, err
	}
	answer, err := layoutFor(ctx, &puzzle.Puzzle{Board: board, Tiles: tiles}, Options{})
	if answer == nil {
		return nil, err
	}
	laid := make([]LaidTile, rows*columns)
	for _, placement := range answer.Placements {
		number, _ := strconv.Atoi(placement.Piece) // a tile's name is its number
		pose := *placement.Pose
		laid[pose.At.Y*columns+pose.At.X] = LaidTile{Index: number - 1, Turns: pose.Turns, Sides: tiles[number-1].In(pose)}
	}
	return slices.Collect(slices.Chunk(laid, columns)), nil
}

// MinSquares covers the true cells of a grid with the fewest squares of the given sides, which are
// 1, 2, 4 and 8 if none is given. It returns nil if there is no way.
//
// If the minimum is not proved within 10 seconds, or before ctx ends, it returns the best found and
// optimal is false.
func MinSquares(ctx context.Context, grid [][]bool, sides ...int) (squares []puzzle.Rect, optimal bool, err error) {
	board, err := boardOf(grid)
	if err != nil {
		return nil, false, err
	}
	if len(sides) == 0 {
		sides = []int{1, 2, 4, 8}
	}
	catalog := new(puzzle.Catalog)
	for _, side := range slices.Compact(slices.Sorted(slices.Values(sides))) {
		catalog.Parts = append(catalog.Parts, puzzle.Part{Width: side, Height: side})
	}
	answer, err := layoutFor(ctx, &puzzle.Puzzle{Board: board, Catalog: catalog}, Options{})
	if answer == nil {
		return nil, false, err
	}
	squares = make([]puzzle.Rect, len(answer.Placements))
	for i, placement := range answer.Placements {
		squares[i] = placement.Rect
	}
	return squares, answer.Status == puzzle.Optimal, nil
}

func boardOf(grid [][]bool) (*puzzle.Shape, error) {
	width := 0
	for _, row := range grid {
		width = max(width, len(row))
	}
	board, err := puzzle.NewShape(width, len(grid), 1)
	for y := 0; y < len(grid) && err == nil; y++ {
		for x, filled := range grid[y] {
			if filled {
				_ = board.Set(puzzle.Cell{X: x, Y: y}, puzzle.PlainColor) // the cell is in the box
			}
		}
	}
	return board, err
}

// layoutFor returns an answer with a layout, or nil if there is none. To be stopped is an error,
// since nil would then pass for a proof.
func layoutFor(ctx context.Context, p *puzzle.Puzzle, opts Options) (*puzzle.Answer, error) {
	answer, err := Solve(ctx, p, opts)
	switch {
	case err != nil || answer.Status == puzzle.Impossible:
		return nil, err
	case answer.Status == puzzle.Stopped:
		return nil, stopError{answer.Reason, ctx.Err()}
	}
	return answer, nil
}
