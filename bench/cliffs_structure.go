package main

import (
	"fmt"
	"strings"
)

// comb has ten teeth on a spine, all three cells wide.
func comb() figure {
	return figure{60, 40, func(x, y int) bool { return y < 3 || x%6 < 3 }}
}

// rooms has so many squares across and down, with walls between them.
func rooms(across, down, side int) figure {
	pitch := side + 1
	return figure{across * pitch, down * pitch, func(x, y int) bool { return x%pitch < side && y%pitch < side }}
}

// langford is a DLX file that has each number up to n twice in a row, with so many others between.
func langford(n int) string { return langfordAround(n, 2*n) }

// hookedLangford leaves the last place but one empty, which gives solutions for the other values of n.
func hookedLangford(n int) string { return langfordAround(n, 2*n-1) }

func langfordAround(n, empty int) string {
	var items, options []string
	place := func(i int) int { return i + min(i/empty, 1) }
	for number := 1; number <= n; number++ {
		items = append(items, fmt.Sprintf("n%d s%d s%d", number, place(2*number-2), place(2*number-1)))
		for first := range 2*n - number {
			if second := first + number + 1; first != empty && second != empty {
				options = append(options, fmt.Sprintf("n%d s%d s%d", number, first, second))
			}
		}
	}
	return strings.Join(items, " ") + "\n" + strings.Join(options, "\n")
}

// hardSquares is a DLX file that colours the cells of a square, with no two dark ones side by side.
func hardSquares(side int) string {
	var edges, cells, options []string
	for cell := range side * side {
		cells = append(cells, fmt.Sprint("c", cell))
		for _, next := range []int{cell + 1, cell + side} {
			if next >= side*side || next == cell+1 && next%side == 0 {
				continue
			}
			edge := fmt.Sprintf("e%d-%d", cell, next)
			edges = append(edges, edge)
			for _, colors := range []string{"ll", "ld", "dl"} {
				options = append(options, fmt.Sprintf("%s c%d:%c c%d:%c", edge, cell, colors[0], next, colors[1]))
			}
		}
	}
	return strings.Join(edges, " ") + " | " + strings.Join(cells, " ") + "\n" + strings.Join(options, "\n")
}

// squareWithArm has an arm three cells wide on its far side.
func squareWithArm() figure {
	return figure{160, 120, func(x, y int) bool { return x < 120 || 60 <= y && y < 63 }}
}
