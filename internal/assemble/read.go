package assemble

import (
	"bufio"
	"cmp"
	"errors"
	"image"
	"io"
	"io/fs"
	"iter"
	"runtime"
	"slices"

	"github.com/inlay/inlay/internal/assemble/trace"
	"github.com/inlay/inlay/internal/format"
	"github.com/inlay/inlay/internal/model/assembly"
	"github.com/inlay/inlay/internal/search"
	"github.com/inlay/inlay/puzzle"
)

// A Source is an image that can be read any number of times.
type Source struct {
	Name string
	Open func() (io.ReadCloser, error)
}

// size reads only the header, and gives zero for any fault, which decoding will name.
func (s Source) size() image.Point {
	file, err := s.Open()
	if err != nil {
		return image.Point{}
	}
	defer file.Close()
	header, _, _ := image.DecodeConfig(bufio.NewReader(file))
	return image.Pt(header.Width, header.Height)
}

// A decoded image has its pixels or a fault. A traced copy has its tracing too, or only that.
type decoded struct {
	pixels   image.Image
	traced   *trace.Result
	warnings []string
	fault    *puzzle.Error
}

// size is that of the photograph, for a traced copy.
func (d decoded) size() image.Point {
	if d.traced != nil {
		return d.traced.Size
	}
	return d.pixels.Bounds().Size()
}

// isHuge picks out the images of which two, with their garbage, would take over 1 GiB.
func (d decoded) isHuge() bool {
	return d.pixels != nil && d.pixels.Bounds().Dx()*d.pixels.Bounds().Dy() > 25e6
}

func (s Source) decode() decoded             { return s.decodeParts(true) }
func (s Source) decodeUnlessTraced() decoded { return s.decodeParts(false) }

func (s Source) content() ([]byte, error) {
	file, err := s.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return format.Text(file)
}

func (s Source) decodeParts(needsPixels bool) (d decoded) {
	file, err := s.content()
	if err == nil {
		d.traced, err = decodeTracing(file)
	}
	if err == nil && (needsPixels || d.traced == nil) {
		d.pixels, err = format.DecodeImage(file, func(warning string) { d.warnings = append(d.warnings, warning) })
	}
	if ofPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = ofPath.Err
	}
	if err != nil && !errors.As(err, &d.fault) {
		d.fault = &puzzle.Error{Message: err.Error()}
	}
	return d
}

// decodeAll yields the images in order until the run ends. A decoder has only one thread, so given
// two, it reads the next image while the caller works on this one, unless that is huge.
func decodeAll(run search.Run, sources []Source, decode func(Source) decoded) iter.Seq2[int, decoded] {
	return func(yield func(int, decoded) bool) {
		if len(sources) == 0 {
			return
		}
		next, wanted := decode(sources[0]), true
		for i := 0; i < len(sources) && wanted && run.Err() == nil; i++ {
			current := next
			next = decoded{}
			work := func() { wanted = yield(i, current) }
			readAhead := func() {
				if i+1 < len(sources) && run.Err() == nil {
					next = decode(sources[i+1])
				}
			}
			switch {
			case current.isHuge():
				work()
				runtime.GC() // or the heap would grow to hold the next image beside this one
				readAhead()
			case run.Threads > 1:
				search.Together(2, func(thread int) { []func(){work, readAhead}[thread]() })
			default:
				work()
				readAhead()
			}
		}
	}
}

// An unsuited image is passed over, while any other error ends the reading.
type unsuited struct{ fault *puzzle.Error }

func (u unsuited) Error() string { return u.fault.Error() }

// read gives each image to take, which returns how many pieces there are so far. It fails if no
// image is of use.
func (j *job) read(decode func(Source) decoded, take func(index int, d decoded) (pieces int, err error)) error {
	var first *puzzle.Error
	passOver := func(index int, kind string, fault *puzzle.Error) {
		j.advise(index, kind, "passed over: "+fault.Error())
		fault.File, first = j.sources[index].Name, cmp.Or(first, fault)
	}
	pieces := 0
	for i, d := range decodeAll(j.Run, j.sources, decode) {
		for _, warning := range d.warnings {
			j.advise(i, "assumed", warning)
		}
		if d.fault != nil {
			passOver(i, "unreadable", d.fault)
		} else if count, err := take(i, d); err == nil {
			pieces, j.plan.Images[i].Size = count, d.size()
		} else if u, ok := errors.AsType[unsuited](err); ok {
			passOver(i, "size", u.fault)
		} else {
			return err
		}
		j.Progress(i+1, pieces)
	}
	if j.Err() == nil && !slices.ContainsFunc(j.plan.Images, func(m assembly.Image) bool { return m.Size != image.Point{} }) {
		return first
	}
	return j.Err()
}

// Reread gives each image that a plan uses to take once more. A traced copy has fewer pixels than the plan says.
func Reread(run search.Run, sources []Source, plan *assembly.Plan, take func(index int, pixels image.Image)) error {
	var used []Source
	var indices []int
	for i, source := range sources {
		if plan.Images[i].Size != (image.Point{}) {
			used, indices = append(used, source), append(indices, i)
		}
	}
	for i, d := range decodeAll(run, used, Source.decode) {
		if d.fault != nil || d.size() != plan.Images[indices[i]].Size {
			return &puzzle.Error{File: used[i].Name, Message: "the image has changed or gone since it was first read"}
		}
		take(indices[i], d.pixels)
	}
	return run.Err()
}
