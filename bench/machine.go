package main

import (
	"context"
	"runtime"
	"slices"

	"golang.org/x/sys/cpu"
)

func machineSuite() suite {
	return suite{
		name:    "machine",
		summary: "Each kind of kernel that this processor can run, against one run of the peer; and the cost of starting.",
		contests: slices.Concat(
			onEachKernel(counting("bedlam", polycubeOnBedlam)),
			onEachKernel(counting("y5x5x5", polycubeOnCopies)),
			[]contest{{"solve soma", startUp}}),
	}
}

// An instructionSet is one that Inlay has kernels for, with the GODEBUG that keeps it to those.
type instructionSet struct{ name, godebug string }

// The portable kernels keep POPCNT, which the compiler uses for them, as it does on Arm and WebAssembly.
var portable = instructionSet{"portable", map[string]string{
	"amd64": "cpu.avx512f=off,cpu.avx2=off,cpu.bmi1=off,cpu.bmi2=off",
	"arm64": withoutNEON,
}[runtime.GOARCH]}

const withoutNEON = "cpu.asimd=off"

// instructionSets returns those of this processor. The slowest is first, since the case that waits for the rival has only one round.
func instructionSets() []instructionSet {
	sets := []instructionSet{portable}
	if cpu.ARM64.HasASIMD {
		sets = append(sets, instructionSet{name: "NEON"})
	}
	if cpu.X86.HasAVX2 {
		sets = append(sets, instructionSet{"AVX2", "cpu.avx512f=off"})
	}
	if cpu.X86.HasAVX512VPOPCNTDQ {
		sets = append(sets, instructionSet{name: "AVX-512"})
	}
	return sets
}

// only returns a contest in which the command uses no better instructions.
func (set instructionSet) only(c contest) contest {
	return contest{c.name + ", " + set.name, func(l *lab) (runner, entrant, error) {
		ours, rival, err := c.enter(l)
		if err != nil {
			return nil, entrant{}, err
		}
		command := ours.(process)
		command.env = append(command.env, "GODEBUG="+set.godebug)
		return command, rival, nil
	}}
}

// onEachKernel returns a contest for each instruction set. The rival is slow, so they share one run of it.
func onEachKernel(c contest) (contests []contest) {
	once := new(firstRun)
	shared := contest{c.name, func(l *lab) (runner, entrant, error) {
		ours, rival, err := c.enter(l)
		once.runner = rival.runner
		return ours, entrant{rival.name, once}, err
	}}
	for _, set := range instructionSets() {
		contests = append(contests, set.only(shared))
	}
	return contests
}

// A firstRun runs once, and from then on gives that result.
type firstRun struct {
	runner
	done   bool
	result result
	err    error
}

func (f *firstRun) run(ctx context.Context) (result, error) {
	if !f.done {
		f.result, f.err = f.runner.run(ctx)
		f.done = true
	}
	return f.result, f.err
}

func startUp(l *lab) (runner, entrant, error) {
	return l.inlay(1, "solve", "soma"), entrant{}, nil
}
