package search

import (
	"runtime"
	"sync"
	"time"
)

const (
	// timeSlice is short enough that a stop seems to come at once. A pause may take 4 ms in a browser,
	// so a shorter slice would cost much more than a twentieth of the time.
	timeSlice = 80 * time.Millisecond
	// hostPause is the shortest sleep that hands control to the host.
	hostPause = time.Millisecond
)

// The host gets control only while every goroutine waits, so all that search share one slice.
var slice = struct {
	sync.Mutex
	began time.Time
}{began: time.Now()}

// Err pauses once in each time slice. WebAssembly has one thread and no pre-emption, so without that
// no timer would fire, no progress be reported and no message arrive until the search was over.
func (r Run) Err() error {
	slice.Lock()
	if time.Since(slice.began) >= timeSlice {
		runtime.Gosched() // or the work that is due would use up the pause
		time.Sleep(hostPause)
		slice.began = time.Now()
	}
	slice.Unlock()
	return r.Context.Err()
}
