package checkpoint_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/search/checkpoint"
	"github.com/inlay/inlay/puzzle"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func load(name string) *puzzle.Puzzle {
	return must(inlay.Load(filepath.Join("testdata", name), inlay.LoadOptions{}))
}

// version1 returns a file that the first release wrote. Every release must open these as they are.
func version1(name string) []byte { return must(os.ReadFile(filepath.Join("testdata", "v1", name))) }

func fileWith(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "checkpoint")
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func bodyOf(file []byte) []byte { return file[bytes.IndexByte(file, '\n')+1:] }

func sealed(body []byte) []byte {
	return fmt.Appendf(nil, "inlay checkpoint 1 %x\n%s", sha256.Sum256(body), body)
}

var counted = []string{"pentominoes.toml", "ranges.toml", "jigsaw.toml", "queens.dlx"}

func counts(a *puzzle.Answer) string { return fmt.Sprint(a.Status, a.Total, a.Distinct) }

func TestVersion1CountsResume(t *testing.T) {
	// With little memory, the queens go to an engine other than the one that saved them.
	for name, little := range map[string]int64{"pentominoes.toml": 400 << 10, "ranges.toml": 60 << 10, "jigsaw.toml": 1 << 20, "queens.dlx": 100 << 10} {
		want := counts(must(inlay.Count(t.Context(), load(name), inlay.Options{})))
		for _, memory := range []int64{0, little} {
			opts := inlay.Options{Checkpoint: fileWith(t, version1(name+".checkpoint")), Memory: memory}
			if got := counts(must(inlay.Count(t.Context(), load(name), opts))); got != want {
				t.Errorf("%s with memory %d: %s, want %s", name, memory, got, want)
			}
		}
	}
}

func TestAResumedCountHasFoundTheEarlierSolutions(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range counted {
		data := version1(name + ".checkpoint")
		got := must(inlay.Count(ctx, load(name), inlay.Options{Checkpoint: fileWith(t, data)}))
		if got.Found.Sign() <= 0 || !bytes.Contains(data, fmt.Appendf(nil, `"total":"%v"`, got.Found)) {
			t.Errorf("%s: found %v", name, got.Found)
		}
	}
}

func TestAFinishedCountIsNotWrittenAgain(t *testing.T) {
	opts := inlay.Options{Checkpoint: fileWith(t, version1("queens.dlx.checkpoint"))}
	count := func() os.FileInfo {
		must(inlay.Count(t.Context(), load("queens.dlx"), opts))
		return must(os.Stat(opts.Checkpoint))
	}
	if !os.SameFile(count(), count()) {
		t.Error("the file was replaced")
	}
}

func TestTheShortestIntervalGetsToTheEnd(t *testing.T) {
	opts := inlay.Options{Checkpoint: filepath.Join(t.TempDir(), "checkpoint"), CheckpointEvery: 1}
	if got := must(inlay.Count(t.Context(), must(inlay.Load("pentominoes-3x20", inlay.LoadOptions{})), opts)); got.Total.Cmp(big.NewInt(8)) != 0 {
		t.Errorf("the total is %v", got.Total)
	}
}

func TestVersion1BestAnswerIsKept(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	data := version1("best.toml.checkpoint")
	got := must(inlay.Solve(ctx, load("best.toml"), inlay.Options{Checkpoint: fileWith(t, data)}))
	var saved struct{ Best *puzzle.Answer }
	if err := json.Unmarshal(bodyOf(data), &saved); err != nil || got.Status != puzzle.Feasible || *got.Value < *saved.Best.Value {
		t.Errorf("%s with the value %v (%v)", got.Status, got.Value, err)
	}
}

func TestVersion1ShardsMerge(t *testing.T) {
	var shards []*puzzle.Answer
	for line := range bytes.Lines(version1("soma-shards.json")) {
		shards = append(shards, new(puzzle.Answer))
		if err := json.Unmarshal(line, shards[len(shards)-1]); err != nil {
			t.Fatal(err)
		}
	}
	if got := must(inlay.Merge(shards...)); got.Total.Int64() != 11520 || got.Distinct.Int64() != 240 {
		t.Errorf("got %s", counts(got))
	}
}

func TestDigestNeverChanges(t *testing.T) {
	for name, want := range map[string]string{
		"calendar":             "ba59bcb5256f982c682e4818ba9fd9fe",
		"cave":                 "c9d11cbfc3693e809aa4b1b5b7d37de5",
		"damaged-jigsaw":       "a7b0b461ca0d69756552fa3775ac7a7b",
		"heart-mosaic":         "361bc901891ff0a91fe1c2db176aa754",
		"hexiamonds-6x6":       "430e5fe2c3f73fc8c923940a3caa61dc",
		"soma":                 "460dd434ba9c8da019dd51fd752a6073",
		"testdata/queens.dlx":  "7443374b6aa3093121141feaf66cfd41",
		"testdata/ranges.toml": "1faf6de60982dd6f58145bc7dcca55f9",
		"tetravex":             "db7d1e466876a27d5fc84a28d9204450",
	} {
		if got := checkpoint.Digest(must(inlay.Validate(must(inlay.Load(name, inlay.LoadOptions{}))))); got != want {
			t.Errorf("%s: %s, want %s", name, got, want)
		}
	}
}

// refusal returns why a checkpoint is refused, which must leave it as it was.
func refusal(t *testing.T, p *puzzle.Puzzle, data []byte, shard puzzle.Shard) string {
	t.Helper()
	run, path := inlay.Count, fileWith(t, data)
	if p.Goal == puzzle.Best {
		run = inlay.Solve
	}
	_, err := run(t.Context(), p, inlay.Options{Checkpoint: path, Shard: shard})
	if _, ok := errors.AsType[*puzzle.Error](err); !ok || !bytes.Equal(must(os.ReadFile(path)), data) {
		t.Fatalf("%.200q gave %v, or was changed", data, err)
	}
	return err.Error()
}

func TestRefusals(t *testing.T) {
	good, best := version1("queens.dlx.checkpoint"), version1("best.toml.checkpoint")
	forged := func(file []byte, old, with string) []byte {
		return sealed(bytes.Replace(bodyOf(file), []byte(old), []byte(with), 1))
	}
	for _, c := range []struct {
		puzzle string
		data   []byte
		shard  puzzle.Shard
		want   string
	}{
		{puzzle: "queens.dlx", want: "is empty"},
		{puzzle: "queens.dlx", data: good[:len(good)-1], want: "checksum"},
		{puzzle: "queens.dlx", data: good[:30], want: "damaged"},
		{puzzle: "queens.dlx", data: make([]byte, 1<<20), want: "no checkpoint"},
		{puzzle: "queens.dlx", data: []byte("inlay checkpoint 2 of another shape"), want: "has version 2"},
		{puzzle: "jigsaw.toml", data: good, want: "another puzzle"},
		{puzzle: "queens.dlx", data: good, shard: puzzle.Shard{Number: 2, Of: 3}, want: "the whole search, and this run is shard 2/3"},
		{puzzle: "queens.dlx", data: forged(good, `"total":"`, `"total":"-`), want: "total"},
		{puzzle: "queens.dlx", data: forged(good, `"choices":["`, `"choices":["x`), want: "subproblem"},
		{puzzle: "queens.dlx", data: forged(good, `"weight":1`, `"weight":0`), want: "subproblem"},
		{puzzle: "best.toml", data: forged(best, `"bound"`, `"greedy"`), want: "damaged"},
		{puzzle: "best.toml", data: forged(best, `"feasible"`, `"optimal"`), want: "damaged"},
	} {
		if got := refusal(t, load(c.puzzle), c.data, c.shard); !strings.Contains(got, c.want) {
			t.Errorf("%q lacks %q", got, c.want)
		}
	}
}

func TestAChangedByteIsRefused(t *testing.T) {
	good, p := version1("jigsaw.toml.checkpoint"), load("jigsaw.toml")
	for at := 0; at < len(good); at += 1 + at/100*len(good)/20 {
		for _, bit := range []byte{1, 'a' - 'A'} {
			data := bytes.Clone(good)
			data[at] ^= bit
			refusal(t, p, data, puzzle.Shard{})
		}
	}
}

// FuzzContents gives nonsense the right checksum. Each byte of edits says where, or what, to write.
func FuzzContents(f *testing.F) {
	names := append([]string{"best.toml"}, counted...)
	for which := range uint8(len(names)) {
		for seed := range 8 {
			edits := sha256.Sum256([]byte{which, byte(seed)})
			f.Add(which, edits[:3+3*seed])
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, edits []byte) {
		name := names[int(which)%len(names)]
		body := bodyOf(version1(name + ".checkpoint"))
		for ; len(edits) >= 3; edits = edits[3:] {
			// A digit for a digit keeps it JSON.
			rest := body[(int(edits[0])<<8|int(edits[1]))%len(body):]
			if at := bytes.IndexAny(rest, "0123456789"); at >= 0 {
				rest[at] = '0' + edits[2]%10
			}
		}
		run := inlay.Count
		if name == "best.toml" {
			run = inlay.Solve
		}
		_, err := run(t.Context(), load(name), inlay.Options{Checkpoint: fileWith(t, sealed(body)), Time: 30 * time.Millisecond, Threads: 1})
		if _, ok := errors.AsType[*puzzle.Error](err); err != nil && !ok {
			t.Error(err)
		}
	})
}
