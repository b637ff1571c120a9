package format

import (
	"strings"
	"testing"
)

func TestOtherFormatsAreRefusedByName(t *testing.T) {
	samples := map[string]string{
		"workbook":      "PK\x03\x04\x14\x00xl/workbook.xml",
		"ZIP":           "PK\x03\x04\x14\x00map.txt",
		"Excel or Word": "\xd0\xcf\x11\xe0\xa1\xb1",
		"gzip":          "\x1f\x8b\x08\x00",
		"PDF":           "%PDF-1.7\n",
		"Photoshop":     "8BPS\x00\x01",
		"GIMP":          "gimp xcf v011\x00",
		"Aseprite":      "\x80\x01\x00\x00\xe0\xa5\x01\x00",
		"NumPy":         "\x93NUMPY\x01\x00",
		"Netpbm":        "P1\n# a comment\n2 2\n0 1\n1 0\n",
		"XPM":           "/* XPM */\nstatic char *a[] = {\n\"1 1 1 1\",",
		"XBM":           "#define a_width 8\n",
		"UTF-16":        "#\x00#\x00\n\x00",
		"RTF":           `{\rtf1\ansi ##\par}`,
		"Git LFS":       "version https://git-lfs.github.com/spec/v1\n",
		"LDtk":          `{"identifier": "Level_0", "layerInstances": [{"intGridCsv": [1, 0]}]}`,
		"is JSON":       `{"rows": [[1, 0], [1, 1]]}`,
		"SVG":           "<?xml version=\"1.0\"?>\n<svg width=\"1\"/>",
		"web page":      "<!DOCTYPE html>\n<html>",
		"tileset":       `<tileset name="a"/>`,
		"BrickLink":     "<INVENTORY><ITEM></ITEM></INVENTORY>",
		"is XML":        "<level><row>##</row></level>",
		"Godot":         "[gd_scene format=3]\n",
		"YAML":          "name: cave\nrows:\n  - '##'\n",
		"Lua":           "return {\n  version = \"1.10\",\n",
		"table":         "| a | b |\n|---|---|\n| 1 | 0 |\n",
		"TOML":          "board = \"2x1\"\n[[piece]]\n",
		"SAT":           "p cnf 3 2\n1 2 3 0\n-1 -2 3 0\n",
		"RLE":           "x = 3, y = 1\n3o!\n",
	}
	for want, text := range samples {
		for _, format := range []string{"bitmap", "grid", "tiles"} {
			if _, err := Read(strings.NewReader(text), "a", Options{Format: format}); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q as %s: got %v, want %q", text, format, err, want)
			}
		}
	}
}

func TestEmptyFilesAreRefused(t *testing.T) {
	for _, c := range codecs {
		for _, text := range []string{"", "\ufeff", " \r\n"} {
			if _, err := Read(strings.NewReader(text), "a", Options{Format: c.name}); err == nil || err.Error() != "a: the file is empty" {
				t.Errorf("%q as %s: got %v", text, c.name, err)
			}
		}
	}
}
