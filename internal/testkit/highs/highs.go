// Package highs runs the general solver HiGHS, which the tests and the benchmark compare Inlay with.
package highs

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"github.com/inlay/inlay/internal/convert"
	"github.com/inlay/inlay/puzzle"
)

// A Model is an LP file, with HiGHS's options and perhaps a tiling to start from beside it.
type Model struct {
	file    string
	started bool
}

// By default HiGHS calls a value optimal when it is within a ten-thousandth of the bound.
const options = "mip_rel_gap = 0\nthreads = 1\n"

// Write writes a puzzle to a file whose name ends in .lp. Start is the tiles of a bitmap, or nil.
func Write(file string, p *puzzle.Puzzle, start []puzzle.Rect) (Model, error) {
	m := Model{file, start != nil}
	out, err := os.Create(file)
	if err != nil {
		return m, err
	}
	defer out.Close()
	if err := convert.Write(out, p, "lp"); err != nil {
		return m, err
	}
	solution := []byte("=obj= 0\none 1\n")
	for _, tile := range start {
		solution = fmt.Appendln(solution, convert.TileVariable(tile), 1)
	}
	if err := os.WriteFile(file+".start", solution, 0o666); err != nil {
		return m, err
	}
	return m, os.WriteFile(file+".options", []byte(options), 0o666)
}

// A Report is what HiGHS says at its end. Without a layout, the value is infinite.
type Report struct {
	Optimal, Infeasible bool
	Value, Bound        float64
	// Time is by HiGHS's own clock, which leaves out starting and reading the file.
	Time time.Duration
}

var report = regexp.MustCompile(`(?s)Solving report.*?Status +([^\r\n]+).*?Primal bound +(\S+).*?Dual bound +(\S+).*?Timing +(\S+)`)

// Solve runs the program on one thread.
func (m Model) Solve(ctx context.Context, program string, limit time.Duration) (Report, error) {
	args := []string{"--options_file", m.file + ".options", "--time_limit", fmt.Sprintf("%f", limit.Seconds()), m.file}
	if m.started {
		args = append(args, "--read_solution_file", m.file+".start")
	}
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = filepath.Dir(m.file) // for its log
	// The exit status is not zero at a time limit either, so the report decides.
	output, err := cmd.CombinedOutput()
	fields := report.FindStringSubmatch(string(output))
	if fields == nil {
		return Report{}, fmt.Errorf("%s gave no report (%v):\n%s", program, err, output)
	}
	var numbers [3]float64
	for i, field := range fields[2:] {
		if numbers[i], err = strconv.ParseFloat(field, 64); err != nil {
			return Report{}, err
		}
	}
	return Report{Optimal: fields[1] == "Optimal", Infeasible: fields[1] == "Infeasible",
		Value: numbers[0], Bound: numbers[1], Time: time.Duration(numbers[2] * float64(time.Second))}, nil
}
