// Package apilist lets tests hold a public interface to what earlier releases offered.
package apilist

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// Keep compares what is offered with the lines of a file, to which lines may be added, but from which
// none may ever go.
func Keep(t *testing.T, path string, offered []string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.Split(strings.TrimSpace(string(text)), "\n")
	if gone := without(promised, offered); gone != "" {
		t.Errorf("programs may depend on these, so they must stay:\n%s", gone)
	}
	if added := without(offered, promised); added != "" {
		t.Errorf("if these are to be kept for good, add them to %s:\n%s", path, added)
	}
}

func without(lines, others []string) string {
	rest := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
	slices.Sort(rest)
	return strings.Join(rest, "\n")
}
