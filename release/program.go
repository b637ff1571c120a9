package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// bundle is the page as "npm run build" leaves it. Every program goes out with it.
const bundle = "internal/web/static"

const licensesName = "THIRD-PARTY-LICENSES"

// A program is a main package, to be compiled for a GOOS/GOARCH.
type program struct{ path, target string }

func (p program) goCommand(args ...string) *exec.Cmd {
	system, processor, _ := strings.Cut(p.target, "/")
	cmd := exec.Command("go", append(args, p.path)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
	return cmd
}

// build writes the program to a file, or into a folder.
func (p program) build(output string) error {
	return p.goCommand("build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", output).Run()
}

// moduleOfPackage is a template of "go list" for a module's name and folder, unless it is Inlay.
const moduleOfPackage = `{{if .Standard}}Go {{context.GOROOT}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}`

// addLicenses gathers those of the program's modules and the page's packages, which ask to be passed on with them.
func (p program) addLicenses(stage string) error {
	packages, err := p.goCommand("list", "-deps", "-f", moduleOfPackage).Output()
	if err != nil {
		return err
	}
	var all []byte
	for _, module := range slices.Compact(slices.Sorted(strings.Lines(string(packages)))) {
		name, dir, listed := strings.Cut(strings.TrimSpace(module), " ")
		if !listed {
			continue
		}
		files, _ := fs.Glob(os.DirFS(dir), "LICEN[CS]E*")
		if len(files) == 0 {
			return fmt.Errorf("%s has no licence in %s", name, dir)
		}
		text, err := os.ReadFile(filepath.Join(dir, files[0]))
		if err != nil {
			return err
		}
		all = fmt.Appendf(all, "== %s\n\n%s\n", name, text)
	}
	ofPage, err := os.ReadFile(filepath.Join(bundle, "parts", "licenses.txt"))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(stage, licensesName), append(all, ofPage...), 0o666)
}
