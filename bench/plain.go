package main

import (
	"encoding/json"
	"fmt"
	"os"
	"time"

	"github.com/inlay/inlay/puzzle"
)

// plainPrograms are what a programmer might write in an hour, each for the puzzles of one family.
// They share Inlay's readers and lattices, and none of its engines.
var plainPrograms = map[string]func(*puzzle.Puzzle) facts{
	"dead frontiers":    deadFrontiers,
	"greedy by contact": greedyByContact,
	"first fit":         firstFit,
	"transfer matrix":   transferMatrix,
	"sweep on a budget": sweepOnBudget,
	"greedy row scan":   greedyRowScan,
	"dancing links":     dancingLinks,
	"lowest gap":        lowestGap,
	"first corner":      firstCorner,
}

var stopped = facts{"status": string(puzzle.Stopped)}

// plain returns a plain program as a process of its own, so that it pays for starting and reading as Inlay does.
func plain(name, file string, limit time.Duration) (entrant, error) {
	self, err := os.Executable()
	read := func(stdout, _ string) (found facts, err error) {
		err = json.Unmarshal([]byte(stdout), &found)
		return found, err
	}
	return entrant{"plain: " + name, process{path: self, args: []string{"-plain", name, "-cap", limit.String(), file},
		env: []string{"GOMAXPROCS=1"}, read: read}}, err
}

// runPlain prints what a plain program says about a file. One that runs out of time is left running
// until bench exits.
func runPlain(name, file string, limit time.Duration) error {
	program := plainPrograms[name]
	if program == nil {
		return fmt.Errorf("no plain program has the name %q", name)
	}
	p, err := load(file)
	if err != nil {
		return err
	}
	done, found := make(chan facts), stopped
	go func() { done <- program(p) }()
	select {
	case found = <-done:
	case <-time.After(limit):
	}
	return json.NewEncoder(os.Stdout).Encode(found)
}

// reached is the facts of a layout with some value, where none can have more than bound.
func reached(value, bound int) facts {
	return facts{"status": string(puzzle.Feasible), "value": fmt.Sprint(value), "bound": fmt.Sprint(bound)}
}

func provedBest(value int) facts {
	return facts{"status": string(puzzle.Optimal), "value": fmt.Sprint(value), "bound": fmt.Sprint(value)}
}
