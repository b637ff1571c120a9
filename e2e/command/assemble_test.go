package command_test

import (
	"bytes"
	"errors"
	"fmt"
	"image/jpeg"
	"image/png"
	"os"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/inlay/inlay/internal/assemble/assembletest"
)

// pieces runs "pieces FOLDER", which writes a jigsaw of 4x3 pieces as IMG_9.JPG and IMG_10.JPG. With
// "cut-off" after it, one piece lies across the edge of the first.
func pieces(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(writePieces(ts.MkAbs(args[0]), len(args) > 1))
}

func writePieces(folder string, cutOff bool) error {
	photographs, _ := assembletest.Jigsaw{Seed: 1, Columns: 4, Rows: 3, Across: 3, Down: 2, Shadow: 0.3, CutOff: cutOff}.Photograph()
	err := os.MkdirAll(folder, 0o777)
	for i, photograph := range photographs {
		var file bytes.Buffer
		err = errors.Join(err, jpeg.Encode(&file, photograph, &jpeg.Options{Quality: 90}),
			os.WriteFile(fmt.Sprintf("%s/IMG_%d.JPG", folder, 9+i), file.Bytes(), 0o666))
	}
	return err
}

// sheet runs "sheet FILE", which writes 6x4 shuffled tiles of 20 pixels as PNG.
func sheet(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(writeSheet(ts.MkAbs(args[0])))
}

func writeSheet(path string) error {
	shuffled, _ := assembletest.Sheet{Seed: 1, Columns: 6, Rows: 4, Width: 20}.Cut()
	var file bytes.Buffer
	return errors.Join(png.Encode(&file, shuffled), os.WriteFile(path, file.Bytes(), 0o666))
}
