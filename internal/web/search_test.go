package web

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/inlay/inlay/puzzle"
)

func started(e event) bool  { return e.Search != "" }
func answered(e event) bool { return e.Answer != nil }

func TestFaultEndsTheStream(t *testing.T) {
	c := newClient(t, New(Options{}))
	next, _ := c.follow(object{"verb": "count", "text": c.example("cave")})
	if e := next(func(e event) bool { return !started(e) }); e.Fault == nil || !strings.Contains(e.Fault.Message, "counting") {
		t.Error(quoted(e))
	}
}

func TestStopGivesTheBestSoFar(t *testing.T) {
	c := newClient(t, New(Options{}))
	random, tiles := rand.New(rand.NewPCG(1, 2)), []string{}
	for range 144 {
		tiles = append(tiles, fmt.Sprint(1+random.IntN(30), 1+random.IntN(30), 1+random.IntN(30), 1+random.IntN(30)))
	}
	next, _ := c.follow(object{"verb": "solve", "seconds": 600, "text": "board = '12x12'\ngoal = 'best'\nborder = 'free'\ntiles = " + quoted(tiles)})
	stop := "/api/search/" + next(started).Search + "/stop"
	next(func(e event) bool { return e.Progress != nil })
	best := next(func(e event) bool { return e.Best != nil }).Best
	if got := c.text(stop, ""); !strings.Contains(got, "true") {
		t.Error(got)
	}
	if a := next(answered).Answer; a.Status != puzzle.Feasible || *a.Value < *best.Value || len(best.Placements) == 0 {
		t.Errorf("%s with %v, after %v", a.Status, a.Value, best.Value)
	}
	eventually(t, "the search is forgotten", func() bool { return strings.Contains(c.text(stop, ""), "false") })
}

func TestSearchKeepsToTheServersBudgets(t *testing.T) {
	c := newClient(t, New(Options{Time: 50 * time.Millisecond}))
	if a := c.answers(object{"verb": "count", "text": endless})[0]; !strings.Contains(a.Reason, "time") {
		t.Error(quoted(a))
	}
	c = newClient(t, New(Options{Memory: 4 << 20}))
	if a := c.answers(object{"verb": "count", "text": strings.Replace(endless, "10x10", "200x200", 1) + "[[piece]]\nshape = '2x1'\ncount = 'any'"})[0]; !strings.Contains(a.Reason, "1.0 MiB") {
		t.Error(quoted(a))
	}
}

func TestSearchOutlivesTheTimeoutsOfItsConnection(t *testing.T) {
	s := New(Options{Memory: 64 << 20})
	s.patience = time.Second
	next, _ := newClient(t, s).follow(object{"verb": "count", "text": endless})
	next(func(e event) bool { return e.Progress != nil && e.Progress.Seconds > 1.5 })
}

func TestStalledClientLosesItsSearch(t *testing.T) {
	s := New(Options{})
	s.patience = 300 * time.Millisecond
	c := newClient(t, s)
	// A thousand solutions with such a name are far more than a connection holds unread.
	text := "board = '2x600'\n[[piece]]\nshape = '2x1'\ncount = 600\nname = '" + strings.Repeat("n", 200) + "'"
	next, _ := c.follow(object{"verb": "list", "text": text})
	next(started)
	eventually(t, "the search ends", func() bool { return s.Searches() == 0 })

	unfinished, sender := io.Pipe()
	defer sender.Close()
	request := c.request("/api/search", "")
	request.Body = unfinished
	c.refused(http.StatusRequestTimeout, "did not arrive", request)
}

func TestOneSearchTooManyIsRefusedUntilAnotherHangsUp(t *testing.T) {
	s := New(Options{Memory: 64 << 20})
	s.searches.wait = 100 * time.Millisecond
	c := newClient(t, s)
	var hangUp func() error
	for range maxSearches {
		_, hangUp = c.follow(object{"verb": "count", "text": endless})
	}
	small := object{"verb": "solve", "text": dominoes}
	c.refused(http.StatusTooManyRequests, "4 searches", c.request("/api/search", small))
	c.text("/api/examples/nine-cards/picture.svg", nil)
	c.text("/api/read", dominoes)
	hangUp()
	eventually(t, "the search ends", func() bool { return s.Searches() < maxSearches })
	if a := c.answers(small)[0]; a.Status != puzzle.Solved {
		t.Error(quoted(a))
	}
}

// isSearching reports whether a search has a thread left. A crew's stay awake for a moment after their work,
// and hold its tables. They are too few to show for certain in a count that includes connections.
func isSearching() bool {
	stacks := make([]byte, 1<<20)
	return strings.Contains(string(stacks[:runtime.Stack(stacks, true)]), "/internal/search.")
}

func TestFiftyClientsLeaveNothingBehind(t *testing.T) {
	s := New(Options{Memory: 64 << 20})
	s.searches.wait = time.Minute
	c := newClient(t, s)
	visit := func(request *http.Request, lines int) (last string) {
		response, err := c.http.Do(request)
		if err != nil {
			return err.Error()
		}
		defer response.Body.Close()
		for scanner := bufio.NewScanner(response.Body); lines > 0 && scanner.Scan(); lines-- {
			last = scanner.Text()
		}
		return last
	}
	c.text("/api/read", dominoes)
	goroutines := runtime.NumGoroutine()
	wave := func() (heap int64) {
		var clients sync.WaitGroup
		for i := range 50 {
			text, lines, want := dominoes, 1000, `"total":"13"`
			if i%10 == 0 {
				text, lines, want = endless, 2, `"progress"`
			} else if i%2 == 0 {
				text, lines, want = endless, 1, `"search"`
			}
			request := c.request("/api/search", object{"verb": "count", "text": text})
			clients.Go(func() {
				if last := visit(request, lines); !strings.Contains(last, want) {
					t.Errorf("client %d got %s", i, last)
				}
			})
		}
		clients.Wait()
		eventually(t, "all searches and goroutines end", func() bool {
			c.http.CloseIdleConnections()
			return s.Searches() == 0 && runtime.NumGoroutine() <= goroutines && !isSearching()
		})
		var memory runtime.MemStats
		runtime.GC()
		runtime.GC() // the second empties the pools
		runtime.ReadMemStats(&memory)
		return int64(memory.HeapAlloc)
	}
	first, _, third := wave(), wave(), wave()
	if third > first+1<<20 {
		t.Errorf("the heap grew from %d to %d bytes", first, third)
	}
}
