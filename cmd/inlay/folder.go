package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/inlay/inlay/internal/base/atomicfile"
)

// prepareFolder is prepare for a command that writes several files. If -o names one file, it stands for
// the first of the names with its extension. Otherwise all are wanted, and their folder is made.
// The paths are by name.
func (o *output) prepareFolder(usualFolder string, names []string, inputs ...string) (folder string, paths map[string]string, err error) {
	var formats []string
	paths = map[string]string{}
	for _, name := range names {
		format := filepath.Ext(name)[1:]
		if slices.Contains(formats, format) {
			continue
		}
		formats = append(formats, format)
		if format == o.fileFormat() {
			paths[name] = o.path
		}
	}
	if info, err := os.Stat(o.path); o.fileFormat() != "" && (err != nil || !info.IsDir()) {
		return "", paths, o.prepare(formats, inputs...)
	}
	folder = cmp.Or(o.path, usualFolder)
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", nil, atomicfile.CannotWrite(folder, err)
	}
	for _, name := range names {
		file := output{path: filepath.Join(folder, name)}
		if err := file.prepare(formats, inputs...); err != nil {
			return "", nil, err
		}
		paths[name] = file.path
	}
	return folder, paths, nil
}

// folderFor names a folder after an input, as in photo-mosaic.
func folderFor(input, suffix string) string {
	return strings.TrimLeft(stem(input)+"-"+suffix, "-"+string(filepath.Separator))
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }
