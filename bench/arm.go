package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/inlay/inlay/puzzle"
)

const emulator = "qemu-aarch64"

// armSuite has no cases unless the emulator is on PATH. They are small, since it logs every jump.
func armSuite() suite {
	s := suite{name: "arm", table: instructionsTable, repeatFor: oneRound,
		summary: "The arm64 instructions that a count executes in one package, planning included, under " + emulator + ". They are no measure of time."}
	if _, err := exec.LookPath(emulator); err != nil {
		return s
	}
	const scan, bitset = "internal/match/scan", "internal/exact/bitset"
	jigsaw := picture{width: 6, height: 5, labels: 4, fit: puzzle.Equal}
	s.contests = []contest{
		emulated(jigsaw.String(), scan, "arm.toml", string(jigsaw.text())),
		emulated("ten solid pentominoes, 5x5x2", bitset, "arm.toml", "board = '5x5x2'\nsets = [{name = 'pentominoes', without = ['I', 'X']}]\n"),
		emulated("10 queens", bitset, "arm.dlx", queens(10)),
	}
	return s
}

var instructionsTable = &table{head: "| Case | With NEON | Portable | Ratio |\n|---|--:|--:|--:|\n", line: row.counts}

// counts writes the row for a table of instructions.
func (r row) counts() string {
	neon, twin := r.ours.instructions, r.theirs.instructions
	return fmt.Sprintf("| %s | %s | %s | %.2f× |", r.name, humanize.Comma(neon), humanize.Comma(twin), float64(twin)/float64(neon))
}

// emulated counts a puzzle with NEON and without.
func emulated(name, pkg, file, text string) contest {
	return contest{name + ", in " + filepath.Base(pkg), func(l *lab) (runner, entrant, error) {
		file := filepath.Join(l.dir, file)
		neon := emulation{l.inlay(1, "count", file), pkg}
		neon.path += "-arm64"
		twin := neon
		twin.env = append(l.inlay(1).env, "GODEBUG="+withoutNEON)
		return neon, entrant{"portable", twin}, os.WriteFile(file, []byte(text), 0o666)
	}}
}

// An emulation runs the command for arm64, and counts the instructions that it executes in a package.
type emulation struct {
	process
	pkg string
}

func (e emulation) run(ctx context.Context) (result, error) {
	if err := buildInlay(ctx, e.path, "GOOS=linux", "GOARCH=arm64"); err != nil {
		return result{}, err
	}
	ranges, err := addressRanges(e.path, module+"/"+e.pkg+".")
	if err != nil {
		return result{}, err
	}
	cmd := exec.CommandContext(ctx, emulator, append([]string{"-d", "in_asm,exec,nochain", "-dfilter", ranges, e.path}, e.args...)...)
	var answer strings.Builder
	cmd.Env, cmd.Stdout = append(os.Environ(), e.env...), &answer
	log, err := cmd.StderrPipe()
	if err != nil {
		return result{}, err
	}
	if err := cmd.Start(); err != nil {
		return result{}, err
	}
	instructions, badLog := executed(log)
	log.Close()
	if err := cmp.Or(badLog, cmd.Wait()); err != nil {
		return result{}, fmt.Errorf("%s: %w", emulator, err)
	}
	found, err := e.read(answer.String(), "")
	return result{instructions: instructions, facts: found}, err
}

// addressRanges lists, for the emulator, where the functions lie whose names have a prefix.
func addressRanges(program, prefix string) (string, error) {
	file, err := elf.Open(program)
	if err != nil {
		return "", err
	}
	defer file.Close()
	symbols, err := file.Symbols()
	var ranges []string
	for _, s := range symbols {
		if elf.ST_TYPE(s.Info) == elf.STT_FUNC && strings.HasPrefix(s.Name, prefix) {
			ranges = append(ranges, fmt.Sprintf("%#x+%#x", s.Value, s.Size))
		}
	}
	return strings.Join(ranges, ","), err
}

// executed adds up the instructions in the emulator's log. That lists a block of them when it is first
// reached, and has a line with its address for each time that it runs:
//
//	IN: main.f
//	0x00010a20:  91000400  add   x0, x0, #1
//	0x00010a24:  d65f03c0  ret
//	Trace 0: 0x7f3c10000100 [0000000000000000/0000000000010a20/00000001/00000200] main.f
func executed(log io.Reader) (instructions int64, err error) {
	lengths := map[uint64]int64{} // of the blocks, by their addresses
	var block uint64
	lines := bufio.NewScanner(log)
	for lines.Scan() {
		switch line := lines.Bytes(); {
		case bytes.HasPrefix(line, []byte("IN:")):
			block = 0
		case bytes.HasPrefix(line, []byte("0x")):
			if block == 0 {
				block = addressBetween(line, "0x", ":")
				lengths[block] = 0
			}
			lengths[block]++
		case bytes.HasPrefix(line, []byte("Trace ")):
			instructions += lengths[addressBetween(line, "/", "/")]
		case bytes.HasPrefix(line, []byte("OBJD")):
			return 0, errors.New("it was built without a disassembler")
		}
	}
	return instructions, lines.Err()
}

func addressBetween(line []byte, before, after string) uint64 {
	_, rest, _ := bytes.Cut(line, []byte(before))
	digits, _, _ := bytes.Cut(rest, []byte(after))
	address, _ := strconv.ParseUint(string(digits), 16, 64)
	return address
}
