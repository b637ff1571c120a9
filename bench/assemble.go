package main

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/inlay/inlay/internal/assemble/assembletest"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/puzzle"
)

// tilePitch is the side of a tile in the papers on this problem.
const tilePitch = 28

// assembleSuite cuts the pictures in some files into tiles, or else a seeded one.
func assembleSuite(pictures []string) suite {
	s := suite{name: "assemble", table: scoresTable, repeatFor: oneRound,
		summary: "Jigsaws from pictures, on all threads. Inlay runs alone, and is not told their size. The score is the share of true neighbours that it joins."}
	source := "a seeded picture"
	if len(pictures) > 0 {
		source = "the mean of " + words.Count(len(pictures), "picture")
	}
	add := func(name string, enter func(*lab) (runner, error)) {
		s.contests = append(s.contests, contest{name, func(l *lab) (runner, entrant, error) {
			ours, err := enter(l)
			return ours, entrant{}, err
		}})
	}
	for _, c := range []struct {
		name  string
		sheet assembletest.Sheet
	}{
		{"upright", assembletest.Sheet{}},
		{"turned", assembletest.Sheet{Turned: true}},
		{"a tenth lost", assembletest.Sheet{Lost: 54}},
		{"a pixel worn from each edge", assembletest.Sheet{Width: tilePitch - 2, Worn: 1}},
	} {
		c.sheet.Seed, c.sheet.Columns, c.sheet.Rows = 1, 27, 20
		add("540 tiles, "+c.name+", "+source, func(l *lab) (runner, error) { return l.sheets(c.sheet, pictures) })
	}
	add("10,000 tiles, turned, a seeded picture", func(l *lab) (runner, error) {
		return l.sheets(assembletest.Sheet{Seed: 1, Columns: 100, Rows: 100, Turned: true}, nil)
	})
	handHeld := assembletest.Jigsaw{Seed: 1, Side: 120, Across: 8, Down: 6, Shadow: 0.3, Light: 0.2, Zoom: 0.05, Tilt: 0.02, Noise: 3}
	printed, white := handHeld, handHeld
	printed.Columns, printed.Rows, printed.Lost, printed.Ground = 20, 15, 15, color.RGBA{200, 40, 180, 255}
	white.Columns, white.Rows, white.White = 40, 25, true
	add("300 printed pieces, hand-held, 5% lost", func(l *lab) (runner, error) { return l.photographs(printed) })
	add("1,000 white pieces, hand-held", func(l *lab) (runner, error) { return l.photographs(white) })
	return s
}

// sheets returns the runs on one sheet for each picture, whose top left part it takes.
func (l *lab) sheets(sheet assembletest.Sheet, pictures []string) (runs meanRun, err error) {
	for i := range max(len(pictures), 1) {
		if len(pictures) > 0 {
			if sheet.Picture, err = readPicture(pictures[i], image.Pt(sheet.Columns, sheet.Rows).Mul(tilePitch)); err != nil {
				return nil, err
			}
		}
		tiles, truth := sheet.Cut()
		file, turn := filepath.Join(l.dir, fmt.Sprintf("sheet-%d.png", i)), puzzle.NoTurn
		if sheet.Turned {
			turn = puzzle.Rotate
		}
		if err := writeFile(file, func(w io.Writer) error { return png.Encode(w, tiles) }); err != nil {
			return nil, err
		}
		runs = append(runs, l.assemble(truth, []string{file}, "--tile", strconv.Itoa(tilePitch-2*sheet.Worn), "--turn", string(turn)))
	}
	return runs, nil
}

func readPicture(path string, size image.Point) (*image.NRGBA, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	picture, err := format.ReadImage(file, path, nil)
	if err != nil {
		return nil, err
	}
	part := image.NewNRGBA(image.Rectangle{Max: size})
	if !part.Rect.In(picture.Bounds()) {
		return nil, fmt.Errorf("%s is smaller than %dx%d", path, size.X, size.Y)
	}
	draw.Draw(part, part.Rect, picture, image.Point{}, draw.Src)
	return part, nil
}

func (l *lab) photographs(jigsaw assembletest.Jigsaw) (runner, error) {
	photographs, truth := jigsaw.Photograph()
	files := make([]string, len(photographs))
	for i, photograph := range photographs {
		files[i] = filepath.Join(l.dir, fmt.Sprintf("photograph-%d.jpg", i))
		if err := writeFile(files[i], func(w io.Writer) error { return jpeg.Encode(w, photograph, &jpeg.Options{Quality: 90}) }); err != nil {
			return nil, err
		}
	}
	return meanRun{l.assemble(truth, files)}, nil
}

func writeFile(path string, write func(io.Writer) error) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	return write(file)
}

// assemble returns a run whose facts are its score and the share of its placements that are doubtful.
func (l *lab) assemble(truth assembletest.Truth, files []string, flags ...string) process {
	run := l.inlay(runtime.NumCPU(), slices.Concat([]string{"assemble"}, files, flags)...)
	run.read = func(stdout, _ string) (facts, error) {
		var answer struct {
			Pieces []struct {
				Name, File string
				Center     [2]float64
			}
			Placements []struct {
				Piece string
				At    [2]int
				Turns int
			}
			Diagnosis struct{ Doubtful [][2]int }
		}
		err := json.Unmarshal([]byte(stdout), &answer)
		seen := map[string]assembletest.Placement{}
		for _, piece := range answer.Pieces {
			seen[piece.Name] = assembletest.Placement{Image: slices.Index(files, piece.File), Center: complex(piece.Center[0], piece.Center[1])}
		}
		var placements []assembletest.Placement
		for _, laid := range answer.Placements {
			placement := seen[laid.Piece]
			placement.At, placement.Turns = image.Pt(laid.At[0], laid.At[1]), laid.Turns
			placements = append(placements, placement)
		}
		doubtful := float64(len(answer.Diagnosis.Doubtful)) / float64(max(len(placements), 1))
		return facts{"score": fmt.Sprint(truth.Score(placements)), "doubtful": fmt.Sprint(doubtful)}, err
	}
	return run
}

// A meanRun has the mean time and shares of some runs, and their highest peak of memory.
type meanRun []process

func (runs meanRun) run(ctx context.Context) (result, error) {
	mean, shares := result{facts: facts{}}, map[string]float64{}
	for _, p := range runs {
		r, err := p.run(ctx)
		if err != nil {
			return result{}, err
		}
		mean.elapsed, mean.memory = mean.elapsed+r.elapsed/time.Duration(len(runs)), max(mean.memory, r.memory)
		for key, text := range r.facts {
			share, _ := strconv.ParseFloat(text, 64) // assemble wrote it
			shares[key] += share / float64(len(runs))
		}
	}
	for key, share := range shares {
		mean.facts[key] = fmt.Sprintf("%.1f%%", 100*share)
	}
	return mean, nil
}

var scoresTable = &table{head: "| Case | Joined | Called doubtful | Time | Peak memory |\n|---|--:|--:|--:|--:|\n", line: row.scores}

// scores writes the row for a table of scores.
func (r row) scores() string {
	return fmt.Sprintf("| %s | %s | %s | %s | %s |", r.name, r.ours.facts["score"], r.ours.facts["doubtful"], timeText(r.ours.elapsed), memoryText(r.ours.memory))
}
