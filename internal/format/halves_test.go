package format

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

const cardHeader = "ID,Top,Right,Bottom,Left\n"

func TestHalvesAsPeopleWriteThem(t *testing.T) {
	want := []puzzle.Tile{{Top: "+red_fox", Right: "-owl", Bottom: "-red_fox", Left: "+owl"}}
	for text, key := range map[string]string{
		cardHeader + "1,red fox/top,owl/bottom,red fox/bottom,owl/top":                            "+ is top, - is bottom",
		"Mine\r\n\r\nLEFT;top;Bottom;right;id\r\n;;;;\r\nOwl / 1;Red Fox/1;red fox/2;OWL/2;0\r\n": "+ is 1, - is 2; tiles 1 to 1 are cards 0",
		"top,right,bottom,left\nred fox/head,owl/right,red fox/tail,owl/left":                     "+red_fox is head, -red_fox is tail; +owl is left, -owl is right",
	} {
		if p, err := Read(strings.NewReader(text), "a.csv", Options{}); err != nil || !slices.Equal(p.Tiles, want) || p.Title != key {
			t.Errorf("%q: got %+v, %v", text, p, err)
		}
	}
}

func TestASideWithNoHalfMeetsItself(t *testing.T) {
	var notes []string
	p, err := Read(strings.NewReader(cardHeader+"1,owl/top,Sun/Whole,owl/bottom,moon"), "a.csv", Options{Warn: func(note string) { notes = append(notes, note) }})
	if err != nil || p.Fit != puzzle.Mixed || p.Tiles[0] != (puzzle.Tile{Top: "+owl", Right: "sun", Bottom: "-owl", Left: "moon"}) {
		t.Fatalf("got %+v, %v", p, err)
	}
	if want := "assumed: that a side with no half meets its like: moon and sun"; !slices.Contains(notes, want) {
		t.Errorf("got the notes %q", notes)
	}
}

func TestFaultsInHalves(t *testing.T) {
	for rows, want := range map[string]string{
		"1,a/1,a/2,a/3,a/1":                    `a.csv:2: the symbol "a" has three halves`,
		"1,a/1,a/2,b/1,b/1":                    `a.csv:2: the symbol "b" has only the half "1"`,
		"1,a,b,a,b":                            "is not a symbol and its half",
		"1,a/1,a/2,a/,a/1":                     "is not a symbol and its half",
		"1,a/1,a/2,a/1":                        "has no left side",
		"1,a/1,a/2,a/1,a/1\n2,a/1,a/2,a/1,a/1": "has 2 cards",
	} {
		if _, err := Read(strings.NewReader(cardHeader+rows), "a.csv", Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", rows, err, want)
		}
	}
}

func TestUnitsUnderAHeaderAreNoTile(t *testing.T) {
	_, err := Read(strings.NewReader("top right bottom left\nmm mm mm mm\n0 1 0 0\n0 0 0 1"), "a.txt", Options{})
	if err == nil || !strings.Contains(err.Error(), "a.txt:2: the line under the header") {
		t.Errorf("got %v", err)
	}
}

func TestALinkHasALimitOnLabels(t *testing.T) {
	board, _ := puzzle.Box(1, 1, 1)
	p := &puzzle.Puzzle{Board: board}
	for labels := 1; labels <= 23; labels++ {
		p.Tiles = append(p.Tiles, puzzle.Tile{Top: fmt.Sprint(100 + labels), Right: "0", Bottom: "0", Left: "0"})
		if _, err := NewViewer(p); (err != nil) != (labels > 22) {
			t.Errorf("%d labels: got %v", labels, err)
		}
	}
}

// FuzzHalves checks that whatever reads passes the gate, and is written as a file with the same tiles.
func FuzzHalves(f *testing.F) {
	f.Add([]byte(cardHeader + "x,a/top,a/bottom,?,a/top"))
	f.Fuzz(func(t *testing.T, text []byte) {
		p, err := Read(bytes.NewReader(text), "a.csv", Options{})
		if _, isUsers := errors.AsType[*puzzle.Error](err); isUsers {
			return
		}
		if _, err := gate.Pass(p); err != nil {
			t.Fatal(err)
		}
		if back := mustRead(t, written(t, p, "toml"), Options{}); !slices.Equal(back.Tiles, p.Tiles) {
			t.Fatalf("%q becomes %q", p.Tiles, back.Tiles)
		}
	})
}
