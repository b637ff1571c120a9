package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/format"
)

// findImages returns the files that are named and those in the folders that are, each once, with
// advice on all that it passes over.
func findImages(args []string) (paths []string, passedOver []inlay.ImageAdvice, err error) {
	seen := map[string]bool{}
	for _, argument := range args {
		files, err := filesAt(argument)
		if err != nil {
			return nil, nil, err
		}
		for _, path := range files {
			absolute, _ := filepath.Abs(path)
			if seen[absolute] {
				continue
			}
			seen[absolute] = true
			if why := whyPassOver(path); why != "" {
				passedOver = append(passedOver, inlay.ImageAdvice{File: path, Kind: "unreadable", Message: "passed over: " + why})
			} else {
				paths = append(paths, path)
			}
		}
	}
	if len(paths) == 0 {
		return nil, nil, words.Errorf("%s", strings.Join(append([]string{"there is no image in " + words.List(args[:min(len(args), 3)], "or")}, adviceLines(passedOver)...), "; "))
	}
	return paths, passedOver, nil
}

var digits = lazy.Regexp(`\d+`)

// filesAt returns a file, or what a folder holds, with photo-2 before photo-10.
func filesAt(path string) ([]string, error) {
	if path == stdinArgument {
		return nil, words.Errorf("images are read more than once, so they cannot come from standard input")
	}
	info, err := os.Stat(path)
	if err == nil && !info.IsDir() {
		return []string{path}, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, cannotOpen(path, err)
	}
	var files []string
	keys := map[string]string{}
	for _, entry := range entries {
		file := filepath.Join(path, entry.Name())
		files = append(files, file)
		keys[file] = digits().ReplaceAllStringFunc(strings.ToLower(entry.Name()), func(number string) string { return fmt.Sprintf("%020s", number) })
	}
	slices.SortStableFunc(files, func(a, b string) int { return strings.Compare(keys[a], keys[b]) })
	return files, nil
}

const drawnEarlier = "drawn by an earlier run"

// whyPassOver returns "" for a file that is an image, or is meant to be one.
func whyPassOver(path string) string {
	switch info, err := os.Stat(path); {
	case err != nil:
		return errors.Unwrap(err).Error()
	case info.IsDir():
		return "a folder within a folder is not read"
	case strings.HasPrefix(filepath.Base(path), "."): // even an image: phones hide what has been deleted
		return "hidden"
	case !info.Mode().IsRegular():
		return "not a file that can be read twice"
	}
	start, err := startOf(path)
	switch {
	case err != nil:
		return errors.Unwrap(err).Error()
	case bytes.Contains(start, []byte(signature)):
		return drawnEarlier
	case format.MeantAsImage(path, start):
		return ""
	}
	return "not an image"
}

// startOf returns enough of a file to hold an image's header and the signature.
func startOf(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, 128))
}
