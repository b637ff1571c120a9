package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/inlay/inlay/internal/service"
	"github.com/inlay/inlay/internal/web"
)

const pageTarget = "page"

var solver = program{"./internal/worker", "js/wasm"}

// files are contents by their paths, with slashes.
type files map[string][]byte

// stagePage writes the static form of the page. All that may change is in a folder named for its contents,
// so no cache can mix two releases.
func stagePage(stage string) error {
	site, inner := files{}, files{}
	err := errors.Join(site.read("release/page"), inner.read(bundle), inner.addSolver(), inner.addGallery())
	if err != nil {
		return err
	}
	site["icon.svg"] = inner.take("icon.svg")
	offline := inner.take("offline.js")
	delete(inner, "index.html")
	folder := "release-" + inner.digest() + "/"
	for path, content := range inner {
		site[folder+path] = content
	}
	index, err := indexOf(site.take("index.html"), site.take("launch.js"), folder, len(inner["solver.bin"]))
	if err != nil {
		return err
	}
	release, _ := json.Marshal(map[string]any{"folder": folder, "index": string(index), "files": site.paths()}) // strings always encode
	site["index.html"], site["offline.js"] = index, fmt.Appendf(nil, "const release = %s;\n%s", release, offline)
	site["LICENSE"], err = os.ReadFile("LICENSE")
	return errors.Join(err, site.write(stage), solver.addLicenses(stage))
}

func indexOf(text, launcher []byte, folder string, solverBytes int) ([]byte, error) {
	page, err := template.New("index.html").Parse(string(text))
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(launcher)
	policy := fmt.Sprintf("%s; script-src 'self' 'wasm-unsafe-eval' 'sha256-%s'", web.Policy, base64.StdEncoding.EncodeToString(sum[:]))
	var index bytes.Buffer
	err = page.Execute(&index, map[string]any{"Policy": policy, "Folder": folder, "SolverBytes": solverBytes, "Launcher": string(launcher)})
	return index.Bytes(), err
}

// addSolver adds the WebAssembly program, and to the worker's script the glue of the Go that compiled it.
// The program is compressed here, since not every host would do that.
func (f files) addSolver() error {
	scratch, err := os.MkdirTemp("", "inlay-solver")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	output := filepath.Join(scratch, "solver.wasm")
	if err := solver.build(output); err != nil {
		return err
	}
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	glue, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	code, err := os.ReadFile(output)
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	_, err = zipped.Write(code)
	err = errors.Join(err, zipped.Close())
	f["solver.bin"], f["worker.js"] = packed.Bytes(), append(glue, f["worker.js"]...)
	return err
}

// addGallery adds the service's answers about the built-in puzzles, so that the first screen needs no solver.
func (f files) addGallery() error {
	s := service.New(service.Options{})
	ask := func(operation, name, extension string) error {
		path := strings.Replace(operation, "{name}", name, 1) + extension
		request := service.Request{Options: map[string]string{"name": name, "lists": "true"}} // as api.ts asks
		return s.Do(context.Background(), operation, request, func(_ string, answer []byte) { f[path] = answer })
	}
	var list struct{ Examples []struct{ Name string } }
	if err := ask("examples", "", ".json"); err != nil {
		return err
	}
	err := json.Unmarshal(f["examples.json"], &list)
	for _, example := range list.Examples {
		err = errors.Join(err, ask("examples/{name}", example.Name, ".json"), ask("examples/{name}/picture.svg", example.Name, ""))
	}
	return err
}

func (f files) read(dir string) error {
	tree := os.DirFS(dir)
	return fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			f[path], err = fs.ReadFile(tree, path)
		}
		return err
	})
}

func (f files) write(dir string) error {
	for path, content := range f {
		path = filepath.Join(dir, path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, content, 0o666)); err != nil {
			return err
		}
	}
	return nil
}

func (f files) take(path string) []byte {
	defer delete(f, path)
	return f[path]
}

func (f files) paths() []string { return slices.Sorted(maps.Keys(f)) }

func (f files) digest() string {
	hash := sha256.New()
	for _, path := range f.paths() {
		fmt.Fprintf(hash, "%s %x\n", path, sha256.Sum256(f[path]))
	}
	return fmt.Sprintf("%.6x", hash.Sum(nil))
}
