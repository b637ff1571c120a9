package inlay_test

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/testkit/short"
)

// cutSquare grows n pieces from random seeds until they fill the square, and draws each on its own.
func cutSquare(rng *rand.Rand, side, n int) [][]string {
	owner := make([]int, side*side)
	for piece, at := range rng.Perm(side * side)[:n] {
		owner[at] = piece + 1
	}
	for slices.Contains(owner, 0) {
		x, y := rng.IntN(side), rng.IntN(side)
		step := [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}[rng.IntN(4)]
		if u, v := x+step[0], y+step[1]; min(u, v) >= 0 && max(u, v) < side && owner[y*side+x] == 0 {
			owner[y*side+x] = owner[v*side+u]
		}
	}
	pieces := make([][]string, n)
	for piece := range pieces {
		for row := range slices.Chunk(owner, side) {
			text := bytes.Repeat([]byte("."), side)
			for x := range row {
				if row[x] == piece+1 {
					text[x] = '#'
				}
			}
			if bytes.Contains(text, []byte("#")) {
				pieces[piece] = append(pieces[piece], string(text))
			}
		}
	}
	return pieces
}

// bruteSquare tries every piece on the first empty cell, and keeps the least of all full squares.
func bruteSquare(side int, pieces [][]string, square []byte, used int) (least string) {
	at := bytes.IndexByte(square, 0)
	if at < 0 {
		if used == 1<<len(pieces)-1 {
			return string(square)
		}
		return ""
	}
	for piece, rows := range pieces {
		next, fits := slices.Clone(square), used>>piece&1 == 0
		for dy, row := range rows {
			for dx := range row {
				x, y := at%side+dx-strings.Index(rows[0], "#"), at/side+dy
				if row[dx] == '#' {
					if fits = fits && x >= 0 && max(x, y) < side && next[y*side+x] == 0; fits {
						next[y*side+x] = byte('1' + piece)
					}
				}
			}
		}
		if fits {
			if full := bruteSquare(side, pieces, next, used|1<<piece); full != "" && (least == "" || full < least) {
				least = full
			}
		}
	}
	return least
}

func TestReconstructSquareAgreesWithBruteForce(t *testing.T) {
	cheats := 0
	for seed := range short.Fewer[uint64](300) {
		rng := rand.New(rand.NewPCG(seed, 1))
		// Small squares in many pieces repeat shapes.
		side := 3 + rng.IntN(1+rng.IntN(8))
		pieces := cutSquare(rng, side, []int{5, 5, 1 + rng.IntN(7)}[rng.IntN(3)])
		switch rng.IntN(4) {
		case 0:
			slices.Reverse(pieces[0]) // a near miss: the right area, upside down
		case 1:
			pieces[0] = pieces[len(pieces)-1]
		}
		rows, err := inlay.ReconstructSquare(side, pieces...)
		want := bruteSquare(side, pieces, make([]byte, side*side), 0)
		if got := strings.Join(rows, ""); err != nil || got != want {
			t.Fatalf("seed %d, pieces %q: got %q (%v), want %q", seed, pieces, got, err, want)
		}
		if want == "" {
			cheats++
		}
	}
	if cheats < short.Fewer(30) || cheats > short.Fewer(200) {
		t.Errorf("%d of the cases have no solution, which tests too little", cheats)
	}
}

func TestReconstructSquareTakesNineEqualPieces(t *testing.T) {
	rows, err := inlay.ReconstructSquare(0, slices.Repeat([][]string{{"##", "##"}}, 9)...)
	if want := []string{"112233", "112233", "445566", "445566", "778899", "778899"}; err != nil || !slices.Equal(rows, want) {
		t.Errorf("got %q (%v)", rows, err)
	}
	if _, err := inlay.ReconstructSquare(0, slices.Repeat([][]string{{"#"}}, 10)...); err == nil {
		t.Error("ten pieces were accepted")
	}
}
