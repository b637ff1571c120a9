package search

import (
	"fmt"
	"strings"
	"sync"
	"text/tabwriter"
	"time"

	"github.com/inlay/inlay/internal/base/words"
)

// A Trace sums up what each technique did, as a tree of which called which. Its size does not grow
// with the number of runs. The zero value is ready, and any thread may use it.
type Trace struct {
	mu   sync.Mutex
	root account
	// The accounts that found the latest better layout, and the latest better bound.
	lastLayout, lastBound *account
}

// An account is the sum of a technique's runs under one caller.
type account struct {
	technique *Technique
	called    []*account // in the order of their first runs

	runs, answers, layouts, bounds int
	time                           time.Duration
}

// A span is a run's place in a trace. The zero span records nothing.
type span struct {
	trace   *Trace
	account *account
	began   time.Time
}

// Traced returns a run that records in a trace. End ends it.
func (r Run) Traced(t *Trace) Run {
	r.span = span{t, &t.root, time.Now()}
	return r
}

// Begin returns the run for one go of a technique. End ends it.
func (r Run) Begin(t *Technique) Run {
	if r.span.trace != nil {
		r = r.As(t)
		r.span.began = time.Now()
	}
	return r
}

// End adds the time since Begin to the technique's account.
func (r Run) End() {
	r.span.record(func(a *account) {
		a.runs++
		a.time += time.Since(r.span.began)
	})
}

// As returns a run whose results are credited to a technique, though it is not timed.
func (r Run) As(t *Technique) Run {
	r.span.record(func(caller *account) { r.span.account = caller.callee(t) })
	return r
}

// Answered records that the run's technique settled its task, with a solution, a count or a proof.
func (r Run) Answered() { r.span.record(func(a *account) { a.answers++ }) }

// Improved records that the run's technique found a better layout.
func (r Run) Improved() {
	r.span.record(func(a *account) { a.layouts, r.span.trace.lastLayout = a.layouts+1, a })
}

// Bounded records that the run's technique proved a better bound.
func (r Run) Bounded() {
	r.span.record(func(a *account) { a.bounds, r.span.trace.lastBound = a.bounds+1, a })
}

func (s span) record(change func(*account)) {
	if s.trace == nil {
		return
	}
	s.trace.mu.Lock()
	defer s.trace.mu.Unlock()
	change(s.account)
}

func (a *account) callee(t *Technique) *account {
	for _, callee := range a.called {
		if callee.technique == t {
			return callee
		}
	}
	callee := &account{technique: t}
	a.called = append(a.called, callee)
	return callee
}

// String returns the trace as a table, with each technique indented under its caller.
func (t *Trace) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	var padded, table strings.Builder
	w := tabwriter.NewWriter(&padded, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "technique\t%9s\t%9s\tresult\n", "runs", "seconds")
	var write func(a *account, name, indent string)
	write = func(a *account, name, indent string) {
		fmt.Fprintf(w, "%s%s\t%9d\t%9.3f\t%s\n", indent, name, a.runs, a.time.Seconds(), t.results(a))
		for _, callee := range a.called {
			write(callee, callee.technique.Name, indent+"  ")
		}
	}
	write(&t.root, "search", "")
	w.Flush()
	for line := range strings.Lines(padded.String()) {
		table.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return table.String()
}

func (t *Trace) results(a *account) string {
	var results []string
	if a.answers == 1 {
		results = append(results, "answered")
	} else if a.answers > 1 {
		results = append(results, "answered "+words.Count(a.answers, "time"))
	}
	gains := func(n int, noun string, last *account) {
		if n > 0 && a == last {
			results = append(results, words.Count(n, noun)+" (the last)")
		} else if n > 0 {
			results = append(results, words.Count(n, noun))
		}
	}
	gains(a.layouts, "better layout", t.lastLayout)
	gains(a.bounds, "better bound", t.lastBound)
	return strings.Join(results, ", ")
}
