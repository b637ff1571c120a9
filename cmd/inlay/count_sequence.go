package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/inlay/inlay"
	"github.com/inlay/inlay/internal/base/lazy"
	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/design/series"
	"github.com/inlay/inlay/puzzle"
)

// longestTerm is the most digits that the OEIS advises for a term of a b-file.
const longestTerm = 1000

// A sequence holds the flags of a count for each N, and then its terms.
type sequence struct {
	asked       bool
	first, last int
	distinct    bool // a b-file has the distinct counts

	terms   []inlay.Term
	outcome *puzzle.Answer // with no counts
}

func (q *sequence) addFlags(cmd *cobra.Command) {
	cmd.Flags().Var(parsedFlag{"N..N", q.parseRange}, "n", "count for each N of a --board such as 4xN: 1..30, or 1.. until stopped; -o may then be a .csv, or a .txt as an OEIS b-file")
	cmd.Flags().BoolVar(&q.distinct, "distinct", false, "give that b-file the distinct counts, in place of the totals")
}

var termRange = lazy.Regexp(`^\s*(\d{1,9})\s*(?:(\.\.\.?|[-–…])\s*(\d{1,9})?\s*)?$`)

func (q *sequence) parseRange(text string) error {
	match := termRange().FindStringSubmatch(text)
	if match == nil {
		return errors.New("use a range such as 1..30, or 1.. with no end; for every second size, write 2N in the board")
	}
	q.first, _ = strconv.Atoi(match[1])
	q.last, _ = strconv.Atoi(cmp.Or(match[3], match[1]))
	q.asked = true
	if match[2] != "" && match[3] == "" {
		q.last = math.MaxInt32 - 1
	}
	if q.last < q.first {
		return errors.New("put the smaller number first")
	}
	return nil
}

func (q *sequence) check(in *input, s *search, out *output) error {
	switch {
	case q.distinct && (!q.asked || out.fileFormat() != "txt"):
		return words.Errorf("a count gives the distinct solutions anyway; --distinct is for the b-file of a sequence, as in --board 4xN --n 1..30 -o b.txt")
	case q.distinct && s.Symmetry == inlay.NoSymmetry:
		return words.Errorf("--symmetry none gives no distinct counts for --distinct to write")
	case in.Board == "":
		return words.Errorf("--n needs a board with N in it, as in --board 4xN")
	}
	return nil
}

func (q *sequence) count(in *input, s *search, out *output, argument string) error {
	if err := cmp.Or(q.check(in, s, out), out.prepare(tableFormats, argument)); err != nil {
		return err
	}
	pattern := in.Board
	boards, err := series.Parse(pattern)
	if err != nil {
		return err
	}
	in.Board = boards.Board(boards.FirstWithCells(q.first))
	p, err := s.load(in, out, argument)
	if err != nil {
		return err
	}
	if out.fileFormat() == "txt" && !q.distinct && !out.json {
		s.Symmetry = inlay.NoSymmetry // nothing would show the distinct counts
	}
	lines := &stream{to: os.Stdout, status: new(statusLine)}
	streams := out.path == "" && !out.json
	q.outcome = &puzzle.Answer{Status: puzzle.Counted}
	err = s.supervise(lines.status, func(ctx context.Context, opts inlay.Options) error {
		ctx, lines.failed = context.WithCancel(ctx)
		defer lines.failed()
		reach := q.watch(&opts, lines.status)
		for term, err := range inlay.CountSequence(ctx, p, pattern, q.first, q.last, opts) {
			if err != nil {
				return err
			}
			reach(term.N + 1)
			q.take(term, streams)
			if streams && term.Answer.Total != nil {
				_ = lines.add(func(w io.Writer) error { return writeLines(w, []string{termText(boards, term)}) }) // the stream keeps the error
			}
		}
		return nil
	})
	if flushErr := lines.flush(); flushErr != nil {
		return flushErr
	}
	return q.finish(out, err)
}

// watch makes the status line tell which term is under way. It returns what to call with each new one.
func (q *sequence) watch(opts *inlay.Options, status *statusLine) (reach func(n int)) {
	if opts.Progress == nil {
		return func(int) {}
	}
	var current atomic.Int64
	current.Store(int64(q.first))
	began := time.Now()
	opts.Progress = func(progress inlay.Progress) {
		status.showText(time.Since(began), fmt.Sprintf("N = %d: %s", current.Load(), progressText(progress)))
	}
	return func(n int) { current.Store(int64(n)) }
}

func (q *sequence) take(term inlay.Term, printed bool) {
	if a := term.Answer; a.Status == puzzle.Stopped {
		q.outcome = &puzzle.Answer{Status: a.Status, Reason: fmt.Sprintf("at N = %d, %s", term.N, a.Reason), Remedy: a.Remedy}
	}
	if !printed && term.Answer.Total != nil {
		q.terms = append(q.terms, term)
	}
}

func termText(boards series.Series, term inlay.Term) string {
	text := fmt.Sprintf("N = %d, %s: %s", term.N, boards.Board(term.N), tally(term.Answer))
	if term.Answer.Status == puzzle.Stopped {
		text += ", but the distinct count is unfinished"
	}
	return text
}

// finish delivers the terms, even if a later one has ended in an error.
func (q *sequence) finish(out *output, fault error) (err error) {
	if fault != nil {
		q.outcome = &puzzle.Answer{Status: puzzle.Stopped, Reason: "the next term could not be counted"}
	}
	if q.distinct {
		q.terms = slices.DeleteFunc(q.terms, func(term inlay.Term) bool { return term.Answer.Status == puzzle.Stopped })
	}
	switch {
	case len(q.terms) > 0:
		q.warnOfLongTerms(out)
		err = out.deliverTable(q)
	case fault != nil:
	case out.json:
		err = q.writeJSON(os.Stdout)
	case q.outcome.Status == puzzle.Stopped:
		err = writeLines(os.Stdout, []string{verdict(q.outcome)})
	}
	return cmp.Or(fault, exitAfter(err, q.outcome))
}

func (q *sequence) warnOfLongTerms(out *output) {
	tooLong := new(big.Int).Exp(big.NewInt(10), big.NewInt(longestTerm), nil)
	if i := slices.IndexFunc(q.terms, func(term inlay.Term) bool { return q.figure(term).Cmp(tooLong) >= 0 }); i >= 0 && out.fileFormat() == "txt" {
		warn(fmt.Sprintf("the term for N = %d has over %d digits, which is more than the OEIS takes in a b-file", q.terms[i].N, longestTerm))
	}
}

func (q *sequence) figure(term inlay.Term) *big.Int {
	if q.distinct {
		return term.Answer.Distinct
	}
	return term.Answer.Total
}

func (q *sequence) summary() []string {
	line := fmt.Sprintf("%s, for N = %d to %d", words.Count(len(q.terms), "term"), q.first, q.terms[len(q.terms)-1].N)
	if q.outcome.Status == puzzle.Stopped {
		return []string{verdict(q.outcome), line}
	}
	return []string{line}
}

// writeText writes a b-file: on each line N, one space and the term.
func (q *sequence) writeText(w io.Writer) error {
	for _, term := range q.terms {
		fmt.Fprintln(w, term.N, q.figure(term))
	}
	return nil
}

func (q *sequence) writeCSV(w io.Writer) error {
	heads := []string{"n", "total", "distinct"}
	if q.terms[0].Answer.Distinct == nil {
		heads = heads[:2]
	}
	fmt.Fprintln(w, strings.Join(heads, ","))
	for _, term := range q.terms {
		fmt.Fprintln(w, strings.Join([]string{strconv.Itoa(term.N), inFull(term.Answer.Total), inFull(term.Answer.Distinct)}[:len(heads)], ","))
	}
	return nil
}

func (q *sequence) writeJSON(w io.Writer) error {
	type row struct {
		N        int    `json:"n"`
		Total    string `json:"total"`
		Distinct string `json:"distinct,omitempty"`
	}
	rows := make([]row, len(q.terms))
	for i, term := range q.terms {
		rows[i] = row{term.N, inFull(term.Answer.Total), inFull(term.Answer.Distinct)}
	}
	return writeAnswerWith(w, q.outcome, "counts", rows)
}
