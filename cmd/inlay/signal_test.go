//go:build unix

package main

import (
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestSignalGivesUpAFileAndItsDraft(t *testing.T) {
	folder := t.TempDir()
	err := saveAll(outputFile{filepath.Join(folder, "endless.svg"), func(io.Writer) error {
		_ = syscall.Kill(os.Getpid(), syscall.SIGINT)
		<-t.Context().Done()
		return nil
	}})
	if left, _ := os.ReadDir(folder); err != exitStopped || len(left) > 0 {
		t.Errorf("got %v, and left %v", err, left)
	}
}
