package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestEachCommandIsListedUnderItsName(t *testing.T) {
	for name := range commands {
		if only := rootCommand(io.Discard, name).Commands(); len(only) != 1 || only[0].Name() != name {
			t.Errorf("%q sets up %d commands, the first of them %q", name, len(only), only[0].Name())
		}
	}
}

// Every run pays for what packages do before main. The bytes that they allocate stand in for that time,
// and are the same on any machine. A table or a pattern that is past these limits belongs in sync.OnceValue.
func TestPackagesDoLittleBeforeMain(t *testing.T) {
	const mostOfOurs, mostOfAll = 192 << 10, 640 << 10
	self := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^$")
	self.Env = append(os.Environ(), "GODEBUG=inittrace=1")
	trace, err := self.CombinedOutput()
	if err != nil {
		t.Fatal(err)
	}
	ours, all := 0, 0
	for line := range strings.Lines(string(trace)) {
		var name, start, clock string
		var bytes int
		if _, err := fmt.Sscanf(line, "init %s %s ms, %s ms clock, %d bytes", &name, &start, &clock, &bytes); err != nil {
			continue
		}
		all += bytes
		if strings.Contains(name, "/inlay") {
			ours += bytes
		}
	}
	if ours == 0 || ours > mostOfOurs || all > mostOfAll {
		t.Errorf("Inlay's packages allocate %d bytes, and all packages %d:\n%s", ours, all, trace)
	}
}
