//go:build unix

package command_test

import (
	"bufio"
	"errors"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/inlay/inlay/e2e/manual"
	"github.com/inlay/inlay/internal/testkit/testprogram"
)

// brought writes the inputs that the manual expects its reader to have already.
var brought = map[string]func(path string) error{
	"photos":       func(path string) error { return writePieces(path, false) },
	"shuffled.png": writeSheet,
	"photo.jpg":    func(path string) error { return writePhotograph(path, twoStripes) },
	"map.tmx": func(path string) error {
		return os.WriteFile(path, []byte(`<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16">
 <layer id="1" name="Collision" width="4" height="2"><data encoding="csv">1,1,0,1,1,1,0,1</data></layer>
</map>`), 0o666)
	},
}

// twoStripes is a picture so plain that its mosaics are proved optimal long before the time limit.
func twoStripes(_, y int) color.Color {
	if y < 80 {
		return color.White
	}
	return color.RGBA{0x0a, 0x34, 0x63, 0xff}
}

// notRun matches the commands that build or test Inlay, which .ci/run runs, and the servers, which never end.
var notRun = regexp.MustCompile(`^(go (install|test|run)|\.ci/run|inlay serve|python3 -m http\.server)\b`)

const usualAddress = "localhost:4652"

// TestManual follows each page from top to bottom in an empty folder, as its reader would.
func TestManual(t *testing.T) {
	pages, err := manual.Pages("../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, page := range pages {
		t.Run(page.Path, func(t *testing.T) {
			t.Parallel()
			r := reader{t: t, folder: t.TempDir()}
			page.Text = strings.ReplaceAll(page.Text, "go run ./cmd/inlay ", "inlay ")
			if strings.Contains(page.Text, "curl ") {
				testprogram.Path(t, "curl")
				page.Text = strings.ReplaceAll(page.Text, usualAddress, serve(t))
			}
			for _, block := range page.Blocks() {
				r.follow(block)
			}
		})
	}
}

// serve starts a server for as long as the test lasts, and returns its address.
func serve(t *testing.T) string {
	cmd := exec.CommandContext(t.Context(), "inlay", "serve", "--addr", "127.0.0.1:0")
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { cmd.Wait() })
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	_, address, _ := strings.Cut(strings.TrimSuffix(line, "/\n"), "http://")
	return address
}

type reader struct {
	t      *testing.T
	folder string
}

func (r reader) follow(block manual.Block) {
	switch {
	case block.File != "":
		if err := os.WriteFile(filepath.Join(r.folder, block.File), []byte(block.Text), 0o666); err != nil {
			r.t.Fatal(err)
		}
	case block.Language == "sh":
		for command := range strings.Lines(block.Text) {
			if output, code := r.run(command); code != 0 {
				r.t.Errorf("line %d: %sended with exit code %d:\n%s", block.Line, command, code, output)
			}
		}
	case block.Language == "console":
		for _, example := range strings.Split("\n"+block.Text, "\n$ ")[1:] {
			command, shown, _ := strings.Cut(example, "\n")
			if output, code := r.run(command); code == exitBadInput || code == exitFailure || !looksLike(output, shown) {
				r.t.Errorf("line %d: %s\nended with exit code %d, and printed:\n%s\nThe page shows:\n%s", block.Line, command, code, output, shown)
			}
		}
	}
}

// run returns all that a command prints, as a terminal would show it, and its exit code.
func (r reader) run(command string) (output string, code int) {
	if notRun.MatchString(command) {
		return "", 0
	}
	for name, write := range brought {
		path := filepath.Join(r.folder, name)
		if _, err := os.Stat(path); err != nil && strings.Contains(command, name) {
			if err := write(path); err != nil {
				r.t.Fatal(err)
			}
		}
	}
	cmd := exec.CommandContext(r.t.Context(), "sh", "-c", command)
	cmd.Dir, cmd.Env = r.folder, []string{"PATH=" + os.Getenv("PATH")}
	printed, err := cmd.CombinedOutput()
	if _, ended := errors.AsType[*exec.ExitError](err); err != nil && !ended {
		r.t.Fatal(err)
	}
	if cmd.ProcessState.ExitCode() < 0 {
		r.t.Fatalf("%s: %v", command, err)
	}
	return string(printed), cmd.ProcessState.ExitCode()
}

// looksLike reports whether the output is what a page shows, where "..." stands for any text.
func looksLike(output, shown string) bool {
	pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimRight(shown, "\n")), `\.\.\.`, ".*")
	return regexp.MustCompile(`(?s)\A` + pattern + `\z`).MatchString(strings.TrimRight(output, "\n"))
}
