// Bench runs Inlay side by side with other solvers, checks that their answers agree, and prints the
// times as Markdown.
//
//	go run ./bench [-peers DIR] [-tiles FILE]... [-fit FILE]... [-burr FILE]... [-pictures DIR] [-suite REGEXP]
//	               [-case REGEXP] [-cap DURATION] [-scale FACTOR] [-off NAME]... [-ablate] [-techniques] [-rungs]
//
// DIR holds peers that are already built, under these names:
//
//	polycube    Matt Busche's polycube 1.2.1
//	ssxc1       Donald Knuth's SSXC1
//	ssxcc       Donald Knuth's SSXCC
//	ssmcc       SSMCC, its form for multiplicities, by Knuth and Filip Stappers
//	dlx6-noMRV  Donald Knuth's DLX6, with the change file dlx6-noMRV
//	pentomino   the command of sugyan/pentomino
//	burrTxt     the command of BurrTools
//	highs       HiGHS, which may also be on PATH
//	cpsat       "cpsat FILE --cap SECONDS" runs CP-SAT on a puzzle of boxes, and prints JSON with its
//	            status as Inlay would give it, any value, and cpu: the user time in seconds
//	bestfit     a heuristic for rectangles. It reads the board's sides, 1 if pieces turn or else 0, and
//	            the number of kinds, then each kind's sides and count, and prints "yes" once they fit
//	perfect     an exact search without gaps, with that input. It prints "yes" or "no"
//	five        "five L W l w" loads a pallet by cuts and pinwheels, and prints "N boxes, bound M"
//	quilt       "quilt W H M" prints the fewest squares, of sides up to M, that tile a rectangle
//
// and, for each -tiles NAME.txt, libblackwood-NAME: the program that jfbucas/libblackwood generates
// for that jigsaw with one corner tile fixed, made to print "solutions N" at its end. On an oblong it
// must search with that tile at each end of a short side, and print the sum.
//
// Bench writes their inputs itself. Where a peer is missing, a plain baseline takes its place, or
// for HiGHS and CP-SAT, Inlay runs alone.
//
// The suite arm needs qemu-aarch64 on PATH, and is left out without it.
//
// With -off, Inlay does without one of the engines and heuristics that -techniques lists. With
// -ablate, each of them runs the case that it is there to win, against Inlay without it.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/inlay/inlay/internal/search"
)

// A suite is one table of the report.
type suite struct {
	name, summary string
	contests      []contest
	averaged      bool   // whether the ratios are alike enough to have a mean
	table         *table // nil for timesTable
	// repeatFor, if set, takes the place of enoughTime.
	repeatFor time.Duration
	ladders   []ladder // take the place of contests
	// others has, by its name, each case against a second rival.
	others map[string]contest
}

type settings struct {
	peers            string
	tileLists, burrs []string
	fits             []string
	pictures         []string
	suite, contest   regexp.Regexp
	baselineCap      time.Duration
	scale            float64
	off              []string
	ablate, rungs    bool
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("bench: ")

	var s settings
	everything := regexp.MustCompile("")
	flag.StringVar(&s.peers, "peers", "", "the `directory` of built peers: polycube, ssxc1, ssxcc, ssmcc, dlx6-noMRV, pentomino, burrTxt, highs, libblackwood-NAME, cpsat, bestfit, perfect, five, quilt")
	flag.Func("tiles", "count the jigsaw in this `file`, in place of the seeded ones; may be repeated", func(file string) error {
		s.tileLists = append(s.tileLists, file)
		return nil
	})
	flag.Func("fit", "find the best fit of the jigsaw in this `file`, in ten minutes; may be repeated", func(file string) error {
		s.fits = append(s.fits, file)
		return nil
	})
	flag.Func("burr", "take apart the puzzle in this `file`, in place of the built-in ones; may be repeated", func(file string) error {
		s.burrs = append(s.burrs, file)
		return nil
	})
	flag.Func("pictures", "cut the JPEG files in this `directory` into tiles, in place of a seeded picture", func(dir string) (err error) {
		if s.pictures, err = filepath.Glob(filepath.Join(dir, "*.jpg")); err == nil && s.pictures == nil {
			err = errors.New("it has no .jpg file")
		}
		return err
	})
	flag.TextVar(&s.suite, "suite", everything, "run only the suites that match this `regexp`")
	flag.TextVar(&s.contest, "case", everything, "run only the cases that match this `regexp`")
	flag.DurationVar(&s.baselineCap, "cap", 20*time.Second, "stop a plain baseline, or Inlay with a technique off, after this long")
	flag.Float64Var(&s.scale, "scale", 1, "multiply the time limits of the cases that have one by this `factor`")
	flag.Func("off", "switch off the technique of this `name`; may be repeated", func(name string) error {
		s.off = append(s.off, name)
		_, err := search.SwitchOff(context.Background(), name)
		return err
	})
	flag.BoolVar(&s.ablate, "ablate", false, "run each technique's case with and without it; with -off, only those techniques")
	flag.BoolVar(&s.rungs, "rungs", false, "list the time at every size in the suite of thresholds")
	list := flag.Bool("techniques", false, "list the techniques, and the case that each is there to win")
	program := flag.String("plain", "", "run the plain program of this `name` on the file that follows, as the suite of cliffs does")
	flag.Parse()
	if *program != "" {
		if err := runPlain(*program, flag.Arg(0), s.baselineCap); err != nil {
			log.Fatal(err)
		}
		return
	}
	if !(s.scale > 0) {
		log.Fatal("-scale must be above zero")
	}
	if flag.NArg() > 0 {
		log.Fatalf("unexpected argument %q; pick cases with -case", flag.Arg(0))
	}
	if *list {
		fmt.Print(techniqueTable())
		return
	}
	if err := run(s); err != nil {
		log.Fatal(err)
	}
}

func run(s settings) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()

	chosen := s.choose(s.suites())
	if len(chosen) == 0 {
		return fmt.Errorf("no case matches -suite %q -case %q", &s.suite, &s.contest)
	}
	dir, err := os.MkdirTemp("", "inlay-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	l := &lab{dir: dir, peers: s.peers, baselineCap: s.baselineCap, off: s.off}
	if err := l.setUp(ctx); err != nil {
		return err
	}

	fmt.Print(preamble())
	if s.ablate {
		return ablate(ctx, l, chosen)
	}
	if s.off != nil {
		fmt.Printf("Inlay does without: %s.\n", strings.Join(s.off, ", "))
	}
	for _, suite := range chosen {
		switch {
		case len(suite.ladders) > 0:
			err = climbAll(ctx, l, suite, time.Duration(s.scale*float64(rungCap)), s.rungs)
		case suite.others != nil:
			err = holdAgainstTwo(ctx, l, suite)
		default:
			err = holdAll(ctx, l, suite)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// holdAll prints the table of a suite whose cases have one rival at most.
func holdAll(ctx context.Context, l *lab, s suite) error {
	table := cmp.Or(s.table, timesTable)
	fmt.Print(tableTitle(s), table.head)
	var rivalled []row
	for _, c := range s.contests {
		r, err := c.holdFor(ctx, l, cmp.Or(s.repeatFor, enoughTime))
		if err != nil {
			return fmt.Errorf("%s: %w", c.name, err)
		}
		fmt.Println(table.line(r))
		if r.rival != "" {
			rivalled = append(rivalled, r)
		}
	}
	fmt.Print(tableFoot(s, rivalled))
	return nil
}

func (s settings) suites() []suite {
	return slices.Concat([]suite{packSuite, packLargeSuite, exactCoverSuite, apartSuite(s.burrs), matchSuite(s.tileLists), assembleSuite(s.pictures)}, coverSuites(s.scale), cliffSuites(s.scale), boxSuites(s.scale),
		[]suite{optimiseSuite(s.scale), fitSuite(s.fits, s.scale), thresholdsSuite, methodsSuite, threadsSuite, machineSuite(), armSuite(), longSuite, limitsSuite()})
}

func (s settings) choose(all []suite) []suite {
	var chosen []suite
	for _, suite := range all {
		suite.contests = slices.DeleteFunc(slices.Clone(suite.contests), func(c contest) bool {
			return !s.contest.MatchString(c.name)
		})
		suite.ladders = slices.DeleteFunc(slices.Clone(suite.ladders), func(d ladder) bool { return !s.contest.MatchString(d.name) })
		if s.suite.MatchString(suite.name) && len(suite.contests)+len(suite.ladders) > 0 {
			chosen = append(chosen, suite)
		}
	}
	return chosen
}
