package inlay_test

import (
	"os"
	"os/exec"
	"testing"
)

func TestAnotherModuleCanBuildEachKindOfPuzzle(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a program")
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	here, err := os.Getwd()
	must(err)
	dir := t.TempDir()
	must(os.CopyFS(dir, os.DirFS("testdata/outside")))
	// In a workspace the library is used as it is already compiled.
	for _, args := range [][]string{{"mod", "init", "outside"}, {"work", "init", ".", here}} {
		prepare := exec.Command("go", args...)
		prepare.Dir = dir
		must(prepare.Run())
	}
	run := exec.Command("go", "run", ".")
	run.Dir = dir
	if out, err := run.CombinedOutput(); err != nil || string(out) != "3\n1\n2\n" {
		t.Errorf("%v: %s", err, out)
	}
}
