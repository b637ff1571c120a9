package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Each case is sized so that its peer takes a few seconds.
var exactCoverSuite = suite{
	name:     "exact-cover",
	summary:  "Every solution of a DLX file is counted. Both sides read the same file, and have one thread.",
	averaged: true,
	contests: []contest{
		covering("14 queens", "ssxcc", func() string { return queens(14) }),
		covering("Langford pairs of 13, hooked", "ssxcc", func() string { return hookedLangford(13) }),
		covering("word rectangles, 4x4", "ssxcc", func() string { return wordRectangles(4, 4, 700) }),
		covering("word rectangles, 4x5", "ssxcc", func() string { return wordRectangles(4, 5, 700) }),
		covering("two queens in each line, 8x8", "ssmcc", func() string { return doubleQueens(8) }),
		covering("cubic graphs on 10 vertices", "ssmcc", func() string { return regularGraphs(10, 3) }),
	},
}

func covering(name, peer string, text func() string) contest {
	return contest{name, func(l *lab) (runner, entrant, error) {
		file, problem := filepath.Join(l.dir, "cover.dlx"), text()+"\n"
		if err := os.WriteFile(file, []byte(problem), 0o666); err != nil {
			return nil, entrant{}, err
		}
		ours := l.inlay(1, "count", file)
		if path, ok := l.peer(peer); ok {
			return ours, entrant{peer, process{path: path, stdin: problem, read: knuthsTotal}}, nil
		}
		rival, err := plain("dancing links", file, l.baselineCap)
		return ours, rival, err
	}}
}

// doubleQueens is a DLX file with two queens in each row and column, and at most two on each diagonal.
func doubleQueens(n int) string {
	var items []string
	for line := range n {
		items = append(items, fmt.Sprintf("2|r%d 2|c%[1]d", line))
	}
	for diagonal := range 2*n - 1 {
		items = append(items, fmt.Sprintf("0:2|a%d 0:2|b%[1]d", diagonal))
	}
	_, options, _ := strings.Cut(queens(n), "\n")
	return strings.Join(items, " ") + "\n" + options
}

// regularGraphs is a DLX file that chooses edges between labelled vertices, so that each has the degree.
func regularGraphs(vertices, degree int) string {
	var items, options []string
	for v := range vertices {
		items = append(items, fmt.Sprintf("%d|v%d", degree, v))
		for earlier := range v {
			options = append(options, fmt.Sprintf("v%d v%d", earlier, v))
		}
	}
	return strings.Join(items, " ") + "\n" + strings.Join(options, "\n")
}

// wordRectangles is a DLX file that has a word in each row and column, from so many of each length, and
// none twice. A cell is a secondary item whose colour is its letter.
func wordRectangles(rows, columns, words int) string {
	var lines, shared, options []string
	addLines := func(name string, count, length int, cell func(line, at int) int) {
		list := inventedWords(length, words)
		shared = append(shared, list...)
		for line := range count {
			lines = append(lines, fmt.Sprint(name, line))
			for _, word := range list {
				option := fmt.Sprint(name, line, " ", word)
				for at, letter := range word {
					option += fmt.Sprintf(" %d:%c", cell(line, at), letter)
				}
				options = append(options, option)
			}
		}
	}
	addLines("A", rows, columns, func(row, at int) int { return row*columns + at })
	addLines("D", columns, rows, func(column, at int) int { return at*columns + column })
	for cell := range rows * columns {
		shared = append(shared, fmt.Sprint(cell))
	}
	slices.Sort(shared)
	return strings.Join(lines, " ") + " | " + strings.Join(slices.Compact(shared), " ") + "\n" + strings.Join(options, "\n")
}

// followers has, for the start of a word and for each letter, some that often come next in English. The
// likelier ones stand more often.
var followers = map[byte]string{
	' ': "ssssccbbppttaaddffmmrrllgghhwweeoinvujky",
	'a': "nnnttrrrllsscdmbpigvyku", 'b': "eeaaoolluriy", 'c': "ooaaeehhktirlu", 'd': "eeeeiiaosury", 'e': "rrrrdddsssnnaalltcemvwxp",
	'f': "ooiieearulft", 'g': "eeehhrraiolu", 'h': "eeeaaiioout", 'i': "nnnnttsscclleodrgmavf", 'j': "uoae", 'k': "eeeisay",
	'l': "eeeiiaalloyuds", 'm': "eeaaiioopub", 'n': "eeggddttsiacok", 'o': "nnrrruullowtmspdcv", 'p': "eeaaoorrilhu",
	'r': "eeeeaaiioostydu", 's': "tttteehiosupac", 't': "eeeiihhaaorsuty", 'u': "rrssnntlmcpbde", 'v': "eeeeiao",
	'w': "aaeiihon", 'x': "tipe", 'y': "seaolp",
}

// inventedWords returns different words from a Markov chain of letters, the same ones each time.
func inventedWords(length, count int) (words []string) {
	rng, seen := rand.New(rand.NewPCG(uint64(length), 1)), map[string]bool{}
	for len(words) < count {
		letters := []byte{' '}
		for range length {
			next := followers[letters[len(letters)-1]]
			letters = append(letters, next[rng.IntN(len(next))])
		}
		if word := string(letters[1:]); !seen[word] {
			words, seen[word] = append(words, word), true
		}
	}
	return words
}
