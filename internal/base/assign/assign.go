// Package assign pairs rows with columns at the least total cost: the assignment problem.
//
// It is the Hungarian method, by shortest augmenting paths. Rows join one at a time. The new row takes
// a column, whose row takes another, and so on until one takes a free column. Dijkstra's search finds
// the cheapest such chain, and a price on each column keeps its steps from being negative.
package assign

import (
	"math"
	"slices"
)

// None is the partner of a row or a column that is left over.
const None = -1

// Solve returns the column of each row, or None, and the total cost. It makes as many pairs as there
// are rows or columns. Row r costs costs[r*columns+c] in column c, and costs may be negative.
// It takes cubic time at worst, so a caller that must stop promptly keeps to a few hundred rows.
func Solve(rows, columns int, costs []int32) (columnOf []int32, total int) {
	if rows <= columns {
		columnOf, _ = pair(rows, columns, costs)
	} else {
		transposed := make([]int32, len(costs))
		for r := range rows {
			for c := range columns {
				transposed[c*rows+r] = costs[r*columns+c]
			}
		}
		_, columnOf = pair(columns, rows, transposed)
	}
	for r, c := range columnOf {
		if c != None {
			total += int(costs[r*columns+int(c)])
		}
	}
	return columnOf, total
}

// pair is Solve for no more rows than columns.
func pair(rows, columns int, costs []int32) (columnOf, rowOf []int32) {
	columnOf, rowOf = slices.Repeat([]int32{None}, rows), slices.Repeat([]int32{None}, columns)
	// A paired row's column is always one where its cost less the price is least.
	price, distance := make([]int, columns), make([]int, columns)
	from, order := make([]int32, columns), make([]int32, columns)
	for start := range int32(rows) {
		for c := range order {
			order[c], distance[c] = int32(c), math.MaxInt
		}
		// Dijkstra's search, until it meets a free column. It has passed through order[:settled].
		row, base, settled := start, 0, 0
		for {
			line, least, nearest := costs[int(row)*columns:][:columns], math.MaxInt, 0
			for i, c := range order[settled:] {
				if d := base + int(line[c]) - price[c]; d < distance[c] {
					distance[c], from[c] = d, row
				}
				// Jigsaws have many ties, and a free column ends the search at once.
				if distance[c] < least || distance[c] == least && rowOf[c] == None {
					least, nearest = distance[c], settled+i
				}
			}
			c := order[nearest]
			order[nearest], order[settled] = order[settled], c
			row = rowOf[c]
			if row == None {
				break
			}
			base = least - int(costs[int(row)*columns+int(c)]) + price[c]
			settled++
		}
		end := order[settled]
		for _, c := range order[:settled] {
			price[c] += distance[c] - distance[end]
		}
		// Each row of the chain takes its new column, and leaves its old one to the row before.
		for c := end; c != None; {
			row := from[c]
			rowOf[c], columnOf[row], c = row, c, columnOf[row]
		}
	}
	return columnOf, rowOf
}
