// Release builds an archive of the command for each system, the page as a folder of static files with an
// archive of that, and a list of the archives' checksums.
//
//	go run ./release [-o DIR] [GOOS/GOARCH | page]...
//
// The version in the binary is the one that Go takes from git, so tag the commit first.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
)

var everyTarget = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64", pageTarget}

func main() {
	log.SetFlags(0)
	log.SetPrefix("release: ")
	dir := flag.String("o", "dist", "the `directory` to write in")
	flag.Parse()
	targets := flag.Args()
	if len(targets) == 0 {
		targets = everyTarget
	}
	if err := release(*dir, targets); err != nil {
		log.Fatal(err)
	}
}

func release(dir string, targets []string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		name, archive, err := build(dir, target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), archive, 0o666); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(dir, name))
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o666)
}

// build returns the archive of a target, and its file name.
func build(dir, target string) (name string, archive []byte, err error) {
	name = "inlay-" + strings.ReplaceAll(target, "/", "-")
	stage, err := os.MkdirTemp("", "inlay-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	if target == pageTarget {
		err = stagePage(stage)
	} else {
		err = stageCommand(stage, target)
	}
	if err != nil {
		return "", nil, err
	}
	if target == pageTarget {
		folder := filepath.Join(dir, name)
		if err := errors.Join(os.RemoveAll(folder), os.CopyFS(folder, os.DirFS(stage))); err != nil {
			return "", nil, err
		}
		fmt.Println(folder)
	}
	write, extension := writeTar, ".tar.gz"
	if target == pageTarget || strings.HasPrefix(target, "windows/") {
		write, extension = writeZip, ".zip"
	}
	var packed bytes.Buffer
	err = write(&packed, os.DirFS(stage))
	return name + extension, packed.Bytes(), err
}

func stageCommand(stage, target string) error {
	command := program{"./cmd/inlay", target}
	if err := command.build(stage); err != nil {
		return err
	}
	return errors.Join(addDocs(stage), command.addLicenses(stage))
}

func addDocs(stage string) error {
	for _, name := range []string{"README.md", "LICENSE"} {
		text, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(stage, name), text, 0o666); err != nil {
			return err
		}
	}
	return os.CopyFS(filepath.Join(stage, "docs"), os.DirFS("docs"))
}

func writeTar(w io.Writer, files fs.FS) error {
	zipped := gzip.NewWriter(w)
	archive := tar.NewWriter(zipped)
	return errors.Join(archive.AddFS(files), archive.Close(), zipped.Close())
}

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}
