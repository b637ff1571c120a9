package main

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/words"
)

// signature is in each image that assemble writes, so that no later run takes one for a photograph.
const signature = "inlay assemble"

// The files of an assembly's folder, beside the labelled images.
const (
	pictureName = "picture.png"
	plainName   = "plain.png"
	guideName   = "guide.pdf"
	answerName  = "answer.json"
)

// assemblyFiles are the files that are wanted of an assembly.
type assemblyFiles struct {
	output
	folder string            // if all are wanted
	paths  map[string]string // by their names in a folder
}

// prepare makes sure that the files can be written, and that none is an input.
func (f *assembleFlags) prepare(args, inputs []string) (files *assemblyFiles, err error) {
	files = &assemblyFiles{output: f.out}
	if f.out.json && f.out.path == "" {
		return files, nil
	}
	source, _ := filepath.Abs(args[0])
	if len(args) > 1 {
		source = filepath.Dir(source)
	}
	files.folder, files.paths, err = f.out.prepareFolder(folderFor(source, "assembled"), []string{pictureName, plainName, guideName, answerName}, inputs...)
	return files, err
}

// save writes the files that there is something to put in, and returns lines that say so.
func (f *assemblyFiles) save(a *inlay.Assembly, wasStopped bool) (lines []string, err error) {
	guide := new(inlay.Guide)
	hasSpots := slices.ContainsFunc(a.Advice, func(advice inlay.ImageAdvice) bool { return advice.Spot != [4]int{} })
	wantsPictures := f.paths[pictureName] != "" || f.paths[guideName] != ""
	// A search that was stopped with nothing to show has been waited for long enough.
	if wantsPictures && (len(a.Clusters) > 0 || hasSpots && !wasStopped) {
		if guide, err = drawUntilInterrupt(a); err != nil {
			return nil, err
		}
	}
	var files []outputFile
	add := func(path string, hasContent bool, write func(io.Writer) error) {
		if path != "" && hasContent {
			files = append(files, outputFile{path, write})
		}
	}
	isDrawn := guide.Picture != nil || len(guide.Labeled) > 0
	add(f.paths[pictureName], guide.Picture != nil, func(w io.Writer) error { return writeSignedPNG(w, guide.Picture) })
	add(f.paths[plainName], guide.Plain != nil, func(w io.Writer) error { return writeSignedPNG(w, guide.Plain) })
	add(f.paths[guideName], isDrawn, func(w io.Writer) error { return guide.WritePDF(w, f.paper) })
	add(f.paths[answerName], isDrawn || f.folder == "", func(w io.Writer) error { return writeJSON(w, a) })
	for i, name := range labelledNames(guide.Labeled) {
		path := filepath.Join(f.folder, name)
		if f.folder != "" && whyPassOver(path) == "" {
			return nil, words.Errorf("cannot write %s: it is an image that Inlay did not draw", path)
		}
		add(path, f.folder != "", func(w io.Writer) error { return writeSignedJPEG(w, guide.Labeled[i].JPEG) })
	}
	if err := saveAll(files...); err != nil || len(files) == 0 {
		return nil, err
	}
	return append(f.staleNote(files), "Wrote "+cmp.Or(f.folder, f.path)), nil
}

func drawUntilInterrupt(a *inlay.Assembly) (*inlay.Guide, error) {
	ctx, release := untilInterrupt()
	defer release()
	var guide *inlay.Guide
	err := waitFor(ctx, func() (err error) {
		guide, err = a.Draw(ctx)
		return err
	})
	if ctx.Err() != nil {
		complain(errors.New("interrupted before the pictures were drawn"))
		return nil, exitStopped
	}
	return guide, err
}

// labelledNames gives each image a name of its own, even where capitals make no difference.
func labelledNames(images []inlay.LabeledImage) (names []string) {
	uses := map[string]int{}
	for _, labelled := range images {
		name := stem(labelled.File) + "-labelled"
		key := strings.ToLower(name)
		uses[key]++
		if uses[key] > 1 {
			name += fmt.Sprint("-", uses[key])
		}
		names = append(names, name+".jpg")
	}
	return names
}

// staleNote warns of pictures in the folder whose rows and columns may no longer hold.
func (f *assemblyFiles) staleNote(written []outputFile) []string {
	if f.folder == "" {
		return nil
	}
	var stale []inlay.ImageAdvice
	all, _ := filesAt(f.folder) // it was just written to
	for _, path := range all {
		if !slices.ContainsFunc(written, func(file outputFile) bool { return file.path == path }) && whyPassOver(path) == drawnEarlier {
			stale = append(stale, inlay.ImageAdvice{File: path, Message: "left from an earlier run, and may not agree with this one"})
		}
	}
	return adviceLines(stale)
}

// writeSignedPNG puts a text chunk after the header.
func writeSignedPNG(w io.Writer, picture image.Image) error {
	const headerEnd = 33
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&encoded, picture); err != nil {
		return err
	}
	text := []byte("Software\x00" + signature)
	typed := append([]byte("tEXt"), text...)
	chunk := slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(text))), typed, binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(typed)))
	return writeSpliced(w, encoded.Bytes(), headerEnd, chunk)
}

// writeSignedJPEG puts a comment after the first marker. A segment's length counts its own two bytes.
func writeSignedJPEG(w io.Writer, encoded []byte) error {
	return writeSpliced(w, encoded, 2, append([]byte{0xff, 0xfe, 0, byte(2 + len(signature))}, signature...))
}

func writeSpliced(w io.Writer, data []byte, at int, insert []byte) error {
	_, err := io.Copy(w, io.MultiReader(bytes.NewReader(data[:at]), bytes.NewReader(insert), bytes.NewReader(data[at:])))
	return err
}
