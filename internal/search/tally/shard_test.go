package tally_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/match/jigsaw/jigsawtest"
	"github.com/inlay/inlay/puzzle"
)

// langford returns the DLX file for Langford's pairs of 1 to n.
func langford(n int) string {
	var items, options strings.Builder
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&items, "n%d s%d s%d ", i, i, n+i)
		for at := 1; at+i+1 <= 2*n; at++ {
			fmt.Fprintf(&options, "n%d s%d s%d\n", i, at, at+i+1)
		}
	}
	return items.String() + "\n" + options.String()
}

func TestTheCutIsPinned(t *testing.T) {
	const version = 1
	packing, err := inlay.Load("solid-pentominoes-3x4x5", inlay.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	cover, err := inlay.Read(strings.NewReader(langford(11)), "langford.dlx", inlay.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	jigsaw := jigsawtest.Box(6, 5)
	jigsawtest.Cut(rand.New(rand.NewPCG(1, 2)), jigsaw, 6)

	for _, c := range []struct {
		name   string
		puzzle *puzzle.Puzzle
		cut    string
	}{
		{"the packing", packing, "dd06a5a42b467c2d"},
		{"the jigsaw", jigsaw, "4de4da77eb683838"},
		{"the DLX file", cover, "3c75e76a43635632"},
	} {
		for number := 2; number <= 3; number++ {
			opts := inlay.Options{Shard: puzzle.Shard{Number: number, Of: 50}, Threads: number - 1, Seed: uint64(number)}
			answer, err := inlay.Count(t.Context(), c.puzzle, opts)
			if err != nil {
				t.Fatal(err)
			}
			if got := answer.Shard; got.Cut != c.cut || got.Splitter != version {
				t.Errorf("%s has the cut %s of version %d, want %s of version %d: if every processor now cuts it so, raise splitterVersion and pin the new cut",
					c.name, got.Cut, got.Splitter, c.cut, version)
			}
		}
	}
}

func TestEveryKernelCutsAlike(t *testing.T) {
	for _, without := range []string{"cpu.avx512f=off", "cpu.all=off"} {
		cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestTheCutIsPinned$")
		cmd.Env = append(os.Environ(), "GODEBUG="+without)
		if output, err := cmd.CombinedOutput(); err != nil {
			t.Errorf("with %s: %v\n%s", without, err, output)
		}
	}
}
