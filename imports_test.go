package inlay_test

import (
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// mayImport has, for each folder under internal, the others that its packages may import. Every
// package may import base, and the public nouns. A longer path overrides the folder that holds it.
var mayImport = map[string]string{
	"base":         "",
	"model":        "",
	"model/gate":   "verify", // for the pieces that are laid already
	"verify":       "model",
	"format":       "model",
	"render":       "model",
	"search":       "model verify", // a checkpoint's layout is verified before it is trusted
	"exact":        "search",
	"exact/items":  "search model",
	"pack":         "model search exact",
	"match":        "model search exact",
	"cover":        "model search pack",
	"cover/mosaic": "model search format", // it starts from an image
	"assemble":     "model search format", // it starts from images
	"design":       "model search exact pack match convert/reduce",
	"convert":      "model format search exact pack match",
	"service":      "inlay model verify format convert render cover/mosaic design/position",
	"web":          "service",
}

const module = "github.com/inlay/inlay"

func isWithin(path, folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") }

func TestImportsRunTheWayThatTheDataDoes(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./internal/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	short := strings.NewReplacer(module+"/internal/", "@", module+"/", "@", module, "@inlay")
	for line := range strings.Lines(short.Replace(string(listing))) {
		fields := strings.Fields(line)
		importer := strings.TrimPrefix(fields[0], "@")
		if isWithin(importer, "testkit") || strings.HasSuffix(importer, "test") {
			continue
		}
		top, _, _ := strings.Cut(importer, "/")
		rule := top
		if _, overrides := mayImport[importer]; overrides {
			rule = importer
		}
		allowed := append(strings.Fields(mayImport[rule]), top, "base", "puzzle")
		for _, path := range fields[1:] {
			imported, isOurs := strings.CutPrefix(path, "@")
			if isOurs && !slices.ContainsFunc(allowed, func(folder string) bool { return isWithin(imported, folder) }) {
				t.Errorf("%s imports %s", importer, imported)
			}
		}
	}
}

func TestEveryFolderHasItsImportRule(t *testing.T) {
	entries, err := os.ReadDir("internal")
	if err != nil {
		t.Fatal(err)
	}
	ruled := append(slices.Collect(maps.Keys(mayImport)), "testkit", "gen")
	for _, entry := range entries {
		if !slices.Contains(ruled, entry.Name()) {
			t.Errorf("internal/%s has no rule", entry.Name())
		}
	}
}
