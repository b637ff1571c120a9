package main

import (
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/puzzle"
)

func assemblySummary(a *inlay.Assembly) []string {
	outcome := verdict(&puzzle.Answer{Status: a.Status, Reason: a.Reason, Remedy: a.Remedy})
	if len(a.Clusters) == 0 {
		return []string{outcome}
	}
	noun, files, repeats := "piece", map[string]bool{}, 0
	if a.Tile != [2]int{} {
		noun = "tile"
	}
	for _, piece := range a.Pieces {
		files[piece.File] = true
		for _, repeat := range piece.Repeats {
			files[repeat.File] = true
		}
		repeats += min(len(piece.Repeats), 1)
	}
	found := fmt.Sprintf("Found %s in %s", words.Count(len(a.Pieces), noun), words.Count(len(files), "image"))
	if repeats > 0 {
		found += fmt.Sprintf(", %d of them more than once", repeats)
	}
	largest := a.Clusters[0]
	lines := []string{outcome, found + ".",
		fmt.Sprintf("Joined %d in %s and %s.", largest.Pieces, words.Count(largest.Size[0], "column"), words.Count(largest.Size[1], "row"))}
	if others := len(a.Clusters) - 1; others > 0 {
		lines = append(lines, fmt.Sprintf("Joined %d more in %s.", len(a.Placements)-largest.Pieces, words.Count(others, "smaller cluster")))
	}
	return append(lines, fmt.Sprintf("Doubtful: %d. Holes: %d. Not placed: %d.", len(a.Diagnosis.Doubtful), len(a.Diagnosis.Missing), len(a.Spare)))
}

// adviceLines says each message once, after the first few files that it is about.
func adviceLines(advice []inlay.ImageAdvice) (lines []string) {
	const mostLines = 12
	var messages []string
	about := map[string][]inlay.ImageAdvice{}
	for _, a := range advice {
		if about[a.Message] == nil {
			messages = append(messages, a.Message)
		}
		about[a.Message] = append(about[a.Message], a)
	}
	for _, message := range messages[:min(len(messages), mostLines)] {
		if about[message][0].File == "" {
			lines = append(lines, words.Sentence(message))
		} else {
			lines = append(lines, placesOf(about[message])+": "+message)
		}
	}
	if len(messages) > mostLines {
		lines = append(lines, "The JSON has more advice.")
	}
	return lines
}

// placesOf takes advice that is in the order of its files.
func placesOf(advice []inlay.ImageAdvice) string {
	const mostFiles = 3
	var places []string
	for len(advice) > 0 {
		place, spot := advice[0].File, advice[0].Spot
		count := slices.IndexFunc(advice, func(a inlay.ImageAdvice) bool { return a.File != place })
		if count < 0 {
			count = len(advice)
		}
		if count > 1 {
			place += fmt.Sprintf(" in %d spots", count)
		} else if spot != [4]int{} && advice[0].Kind != "empty" {
			place += fmt.Sprintf(" at %d,%d", spot[0]+spot[2]/2, spot[1]+spot[3]/2)
		}
		places, advice = append(places, place), advice[count:]
	}
	if more := len(places) - mostFiles; more > 1 {
		places = append(places[:mostFiles], fmt.Sprintf("%d more files", more))
	}
	return words.List(places, "and")
}

type assembleProgress struct {
	statusLine
	isDrawing atomic.Bool
}

func (p *assembleProgress) show(progress inlay.AssembleProgress) {
	doing := fmt.Sprintf("reading image %d of %d, %s so far", progress.Read+1, progress.Images, words.Count(progress.Pieces, "piece"))
	if p.isDrawing.Load() {
		doing = fmt.Sprintf("drawing, %d of %s done", progress.Read, words.Count(progress.Images, "image"))
	} else if progress.Read == progress.Images {
		doing = "joining " + words.Count(progress.Pieces, "piece")
	}
	p.showText(progress.Elapsed, progress.Elapsed.Truncate(time.Second).String()+", "+doing)
}
