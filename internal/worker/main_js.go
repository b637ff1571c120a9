// Worker is the service as a program for WebAssembly, which the static form of the page runs in a Web Worker.
// Its other half is internal/web/page/src/static/worker.ts, which gives the types of what passes between them.
package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"runtime/debug"
	"syscall/js"
	"time"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/internal/service"
)

const (
	longestSearch = time.Hour
	// readBytes makes reads few, since each waits for the browser.
	readBytes = 1 << 20
)

func main() {
	host := js.Global().Get("host")
	memory := int64(host.Get("memory").Float())
	s := service.New(service.Options{Time: longestSearch, Memory: memory})
	confined := search.Confine(memory).Over(context.Background())
	debug.SetMemoryLimit(memory) // memory that garbage has taken is never given back

	cancel := func() {}
	host.Set("cancel", js.FuncOf(func(js.Value, []js.Value) any {
		cancel()
		return nil
	}))
	host.Set("start", js.FuncOf(func(_ js.Value, args []js.Value) any {
		ctx, end := context.WithCancel(confined)
		cancel = end
		go func() {
			defer end()
			host.Call("end", endingOf(operate(ctx, s, args[0], func(mediaType string, part []byte) {
				bytes := js.Global().Get("Uint8Array").New(len(part))
				js.CopyBytesToJS(bytes, part)
				host.Call("reply", mediaType, bytes)
			})))
		}()
		return nil
	}))
	select {}
}

// operate hands a call to the service, and turns a panic into a fault.
func operate(ctx context.Context, s *service.Service, call js.Value, reply service.Reply) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			debug.PrintStack()
			err = fmt.Errorf("a bug in Inlay: %v", cause)
		}
	}()
	var request service.Request
	if err := json.Unmarshal([]byte(call.Get("options").String()), &request.Options); err != nil {
		return err
	}
	if request.Body, err = io.ReadAll(io.LimitReader(open(call.Get("body")), service.MaxBody+1)); err != nil {
		return err
	}
	files := call.Get("files")
	for i := range files.Length() {
		file := files.Index(i)
		request.Files = append(request.Files, service.File{
			Name: file.Get("name").String(),
			Open: func() (io.ReadCloser, error) { return io.NopCloser(open(file)), nil },
		})
	}
	return s.Do(ctx, call.Get("operation").String(), request, reply)
}

// endingOf returns, as JSON, any fault of a call and whether the same call would have it again.
func endingOf(err error) string {
	if err == nil {
		return "{}"
	}
	text, _ := json.Marshal(map[string]any{"fault": service.FaultOf(err), "lasting": service.CauseOf(err) != service.Bug}) // a fault always encodes
	return string(text)
}

func open(file js.Value) io.Reader {
	return bufio.NewReaderSize(&blobReader{file: file}, min(file.Get("size").Int(), readBytes))
}

// A blobReader takes from the browser only as much of a file as is asked for.
type blobReader struct {
	file   js.Value
	offset int
}

func (r *blobReader) Read(into []byte) (int, error) {
	if r.offset >= r.file.Get("size").Int() {
		return 0, io.EOF
	}
	bytes := r.file.Call("read", r.offset, r.offset+len(into))
	if bytes.IsUndefined() {
		return 0, words.Errorf("the browser can no longer read the file; choose it again")
	}
	n := js.CopyBytesToGo(into, bytes)
	r.offset += n
	return n, nil
}
