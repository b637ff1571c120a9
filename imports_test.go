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
	"service":      "inlay model verify format convert render assemble cover/mosaic design/position pack/apart",
	"web":          "service",
	"worker":       "service search",
}

const module = "github.com/inlay/inlay"

func isWithin(path, folder string) bool { return path == folder || strings.HasPrefix(path, folder+"/") }

var forBrowser = []string{"GOOS=js", "GOARCH=wasm"}

func goList(t *testing.T, env []string, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", append([]string{"list"}, args...)...)
	cmd.Env = append(os.Environ(), env...)
	listing, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(listing)
}

// That keeps it small, and leaves it no way to send a puzzle anywhere.
func TestTheWorkerHasNoNetwork(t *testing.T) {
	if slices.Contains(strings.Fields(goList(t, forBrowser, "-deps", "./internal/worker")), "net") {
		t.Error("the worker imports net")
	}
}

func TestImportsRunTheWayThatTheDataDoes(t *testing.T) {
	const imports = `{{.ImportPath}} {{join .Imports " "}}`
	listing := goList(t, nil, "-f", imports, "./internal/...") + goList(t, forBrowser, "-f", imports, "./internal/worker")
	short := strings.NewReplacer(module+"/internal/", "@", module+"/", "@", module, "@inlay")
	for line := range strings.Lines(short.Replace(listing)) {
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
