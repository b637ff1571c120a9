package main

import (
	"errors"
	"io"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/inlay/inlay"
)

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left on device") }

func TestCobrasOwnOutputCanFail(t *testing.T) {
	for _, line := range []string{"", "--version", "--help", "help count", "count -h", "completion", "completion bash", "completion zsh", "completion fish", "completion powershell", "__complete co"} {
		var text strings.Builder
		if code := execute(strings.Fields(line), &text); code != exitAnswer || text.Len() == 0 {
			t.Errorf("%q gave %d bytes and %v", line, text.Len(), code)
		}
		if code := execute(strings.Fields(line), fullDisk{}); code != exitFailure {
			t.Errorf("%q on a full disk gave %v", line, code)
		}
	}
}

func TestProgressText(t *testing.T) {
	for want, progress := range map[string]inlay.Progress{
		"2s, 12,000 solutions (4.8k/s), 3.0M nodes/s, about 25.0% done": {Elapsed: 2500 * time.Millisecond, Nodes: 7.5e6, Found: big.NewInt(12000), Share: 0.25},
		"1m40s, no solutions yet, 0.5 nodes/s":                          {Elapsed: 100 * time.Second, Nodes: 50},
	} {
		if got := progressText(progress); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestStreamSendsALoneRecordUnasked(t *testing.T) {
	reader, writer := io.Pipe()
	failed := make(chan struct{})
	records := &stream{to: writer, status: new(statusLine), failed: func() { close(failed) }}
	add := func() {
		if err := records.add(func(w io.Writer) error { _, err := io.WriteString(w, "slow"); return err }); err != nil {
			t.Fatal(err)
		}
	}
	add()
	if got, _ := io.ReadAll(io.LimitReader(reader, 4)); string(got) != "slow" {
		t.Errorf("read %q", got)
	}
	if err := records.flush(); err != nil {
		t.Fatal(err)
	}
	reader.Close()
	add()
	<-failed
	if err := records.flush(); err != io.ErrClosedPipe {
		t.Errorf("after the reader left, got %v", err)
	}
}
