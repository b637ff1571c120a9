package inlay_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/puzzle"
)

// storedPuzzles are files as users have them, which every release must open as they are. Beside each is a
// .json file of two lines: the puzzle as "convert" wrote it, and an answer.
func storedPuzzles() []string { return must(filepath.Glob("testdata/v1/*.toml")) }

func storedJSON(path string) (converted, answer []byte) {
	converted, answer, _ = bytes.Cut(must(os.ReadFile(strings.TrimSuffix(path, "toml")+"json")), []byte("\n"))
	return converted, answer
}

// losesNothing fails unless all that a stored JSON object says is in the one that is written now.
func losesNothing(t *testing.T, stored, written []byte) {
	t.Helper()
	fieldsOf := func(text []byte) (fields map[string]any) {
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.UseNumber() // a volume may have more digits than a float
		if err := decoder.Decode(&fields); err != nil {
			t.Fatal(err)
		}
		return fields
	}
	now := fieldsOf(written)
	for key, want := range fieldsOf(stored) {
		if !reflect.DeepEqual(now[key], want) {
			t.Errorf("%s was %v, and is now %v", key, want, now[key])
		}
	}
}

func TestStoredPuzzlesAndAnswersOpenWhole(t *testing.T) {
	if len(storedPuzzles()) < 12 {
		t.Error("stored puzzles are gone: there are only", storedPuzzles())
	}
	for _, path := range storedPuzzles() {
		t.Run(filepath.Base(path), func(t *testing.T) {
			converted, stored := storedJSON(path)
			var answer puzzle.Answer
			if err := json.Unmarshal(stored, &answer); err != nil {
				t.Fatal(err)
			}
			for _, p := range []*puzzle.Puzzle{load(t, path), must(inlay.Read(bytes.NewReader(converted), "a.json", inlay.LoadOptions{}))} {
				var written bytes.Buffer
				if err := inlay.Write(&written, p, "json"); err != nil {
					t.Fatal(err)
				}
				losesNothing(t, converted, written.Bytes())
				if err := inlay.Check(p, &answer); err != nil {
					t.Error(err)
				}
			}
			losesNothing(t, stored, must(json.Marshal(answer)))
		})
	}
}

func TestStoredAssemblyOpensWhole(t *testing.T) {
	stored := must(os.ReadFile("testdata/v1/assembly.json"))
	var assembly inlay.Assembly
	if err := json.Unmarshal(stored, &assembly); err != nil {
		t.Fatal(err)
	}
	losesNothing(t, stored, must(json.Marshal(assembly)))
}

// isRefused reports whether there is an error, which must be one that blames the input.
func isRefused(t *testing.T, err error) bool {
	t.Helper()
	if _, isUsers := errors.AsType[*puzzle.Error](err); err != nil && !isUsers {
		t.Fatal(err)
	}
	return err != nil
}

// FuzzStoredFiles takes whatever reads as a puzzle through a short search, and whatever reads as its answer
// through the check and the drawing.
func FuzzStoredFiles(f *testing.F) {
	for _, path := range storedPuzzles() {
		_, answer := storedJSON(path)
		f.Add(must(os.ReadFile(path)), answer)
	}
	f.Fuzz(func(t *testing.T, text, stored []byte) {
		p, err := inlay.Read(bytes.NewReader(text), "a.toml", inlay.LoadOptions{})
		if isRefused(t, err) {
			return
		}
		answers := []*puzzle.Answer{new(puzzle.Answer)}
		if json.Unmarshal(stored, answers[0]) != nil || inlay.Check(p, answers[0]) != nil {
			answers = nil
		}
		for _, apart := range []bool{false, true} {
			answer, err := inlay.Solve(t.Context(), p, inlay.Options{Apart: apart, Threads: 1, Time: 10 * time.Millisecond, Memory: 64 << 20, NoCells: true})
			if !isRefused(t, err) {
				answers = append(answers, answer)
			}
		}
		for _, answer := range answers {
			isRefused(t, inlay.Draw(io.Discard, p, answer, inlay.DrawOptions{Format: "svg"}))
		}
	})
}
