package service

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"

	"github.com/inlay/inlay/puzzle"
)

type recolored struct {
	Puzzle *puzzleModel
	Answer *puzzle.Answer
	Notes  []string
}

// recolorRed makes a mosaic of a red picture of 4x4 pixels, and returns it with its text.
func (c client) recolorRed(inventory string) (made recolored, text string) {
	c.Helper()
	picture, file := image.NewNRGBA(image.Rect(0, 0, 4, 4)), new(bytes.Buffer)
	draw.Draw(picture, picture.Rect, image.NewUniform(color.NRGBA{200, 25, 10, 255}), image.Point{}, draw.Src)
	if err := png.Encode(file, picture); err != nil {
		c.Fatal(err)
	}
	rules := decode[object](c, c.text("catalog", inventory))
	rules["job"] = coverJob
	for line := range strings.Lines(c.text("recolor", object{"puzzle": rules, "picture": file.Bytes(), "seconds": 30})) {
		event := decode[struct {
			Mosaic *recolored
			Answer *puzzle.Answer
		}](c, line)
		made = *cmp.Or(event.Mosaic, &made)
		made.Answer = event.Answer
	}
	return made, *c.draft("write", object{"puzzle": made.Puzzle}).Text
}

func TestAMosaicKeepsWithinItsStock(t *testing.T) {
	c := newClient(t)
	made, text := c.recolorRed("size,color,stock\n2x4,red,1\n2x2,Orange,5\n2x2,Blue,9\n1x1,Trans-Clear,99")
	c.text("check", object{"text": text, "answer": made.Answer})
	notes := strings.Join(made.Notes, " ")
	if len(made.Answer.Placements) != 3 || !strings.Contains(notes, "8 of 16 studs changed") || !strings.Contains(notes, "Trans-Clear") || strings.Contains(quoted(made.Puzzle.Board), "Blue") {
		t.Error(quoted(made))
	}
}

func TestAShortStockGivesAListToOrder(t *testing.T) {
	c := newClient(t)
	made, text := c.recolorRed("Part,Color,Quantity\n3020,4,1")
	if made.Answer.Status != puzzle.Impossible || made.Puzzle.Board.Colors[0] != "Red" {
		t.Fatal(quoted(made))
	}
	answer := c.answers(object{"verb": "missing", "text": text})[0]
	request := object{"text": text, "answer": answer}
	if got := c.text("omissions", object{"puzzle": made.Puzzle, "answer": answer}); !strings.Contains(got, `"short":[{"color":"Red","size":"2x4","count":1}]`) {
		t.Error(got)
	}
	c.refused(Invalid, "stock", "export?format=pdf", request)
	c.refused(Invalid, "stock", "check", request)
	request["restock"] = true
	c.text("check", request)
	for _, format := range []string{"pdf", "svg", "csv", "rebrickable"} {
		c.text("export?format="+format, request)
	}
	c.refused(Invalid, "no plate is missing", "export?format=missing.csv", request)
	c.refused(TooLarge, "seconds", "recolor", object{"seconds": 1e9})
	c.refused(Invalid, "with a catalogue", "recolor", object{"puzzle": object{"job": packJob}})
	c.refused(Invalid, "needs an answer", "export?format=missing.csv", object{"text": text})
	if got := c.text("search", object{"verb": "missing", "text": dominoes}); !strings.Contains(got, "only a bitmap") {
		t.Error(got)
	}
}

func TestARecoloringThatIsStoppedStillGivesAMosaic(t *testing.T) {
	c := newClient(t)
	rules := decode[object](c, c.text("catalog", "size,color,stock\n1x1,Orange,50\n1x2,Blue,50"))
	rules["job"] = coverJob
	var lines []string
	var stopped string
	request := Request{Body: []byte(quoted(object{"puzzle": rules, "picture": []byte(twoColorPNG())}))}
	err := c.service.Do(t.Context(), "recolor", request, func(_ string, line []byte) {
		if lines = append(lines, string(line)); len(lines) == 1 {
			stopped = c.text("search/{id}/stop?id="+decode[struct{ Search string }](c, lines[0]).Search, nil)
		}
	})
	if err != nil || !strings.Contains(stopped, "true") || !strings.HasPrefix(lines[1], `{"mosaic"`) || !strings.HasPrefix(lines[len(lines)-1], `{"answer"`) {
		t.Error(lines, err)
	}
}
