// Package testprogram finds the outside programs that some tests compare Inlay with.
package testprogram

import (
	"os"
	"os/exec"
	"testing"
)

// Path returns where a program is. If it is missing the test is skipped or, with CI=true, fails.
func Path(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("%s is not on PATH, and with CI=true this test may not be skipped", name)
	} else if err != nil {
		t.Skipf("%s is not on PATH, so Inlay is not compared with it; .ci/run installs it", name)
	}
	return path
}
