package format

import (
	"bytes"
	"compress/gzip"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/inlay/inlay/internal/base/words"
	"github.com/inlay/inlay/internal/model/gate"
	"github.com/inlay/inlay/puzzle"
)

// A burrFile is the part of a BurrTools file that says what the puzzles are. BurrTools needs the
// grid before the shapes, and the shapes before the problems.
type burrFile struct {
	XMLName xml.Name `xml:"puzzle"`
	Version string   `xml:"version,attr"`
	Grid    struct {
		Type uint `xml:"type,attr"`
	} `xml:"gridType"`
	Colors   []burrColor   `xml:"colors>color"`
	Shapes   []burrShape   `xml:"shapes>voxel"`
	Problems []burrProblem `xml:"problems>problem"`
	Others   []burrOther   `xml:",any"`
}

// A burrOther is an element that says nothing of which assemblies there are.
type burrOther struct {
	XMLName xml.Name
	Text    string `xml:",chardata"`
}

type burrColor struct {
	Red   int `xml:"red,attr"`
	Green int `xml:"green,attr"`
	Blue  int `xml:"blue,attr"`
}

type burrShape struct {
	X      int    `xml:"x,attr"`
	Y      int    `xml:"y,attr"`
	Z      int    `xml:"z,attr"`
	Name   string `xml:"name,attr,omitempty"`
	Type   int    `xml:"type,attr"`
	Voxels string `xml:",chardata"`
}

type burrProblem struct {
	Name     string     `xml:"name,attr,omitempty"`
	MaxHoles *int       `xml:"maxHoles,attr"`
	Parts    []burrPart `xml:"shapes>shape"`
	Result   *burrPart  `xml:"result"`
	Pairs    []burrPair `xml:"bitmap>pair"`

	Assemblies string      `xml:"assemblies,attr,omitempty"` // as BurrTools last counted them
	Others     []burrOther `xml:",any"`
}

type burrPart struct {
	Shape uint64 `xml:"id,attr"`
	Count *int   `xml:"count,attr"`
	Min   *int   `xml:"min,attr"`
	Max   *int   `xml:"max,attr"`

	// A part has one group for all its copies, or a list. The group 0 is none.
	Group  string      `xml:"group,attr,omitempty"`
	Groups []burrGroup `xml:"group"`
	Others []burrOther `xml:",any"`
}

type burrGroup struct {
	Group string `xml:"group,attr"`
}

// A burrPair counts colours from 0, where a voxel counts them from 1.
type burrPair struct {
	Piece  int `xml:"piece,attr"`
	Result int `xml:"result,attr"`
}

func readXMPuzzle(text []byte, opts Options) (*puzzle.Puzzle, error) {
	file, err := decodeBurrFile(text, opts.Limits)
	switch {
	case err != nil:
		return nil, err
	case file.Version != "1" && file.Version != "2":
		return nil, words.Errorf("the file has the version %.40q, and only 1 and 2 are known", file.Version)
	case file.Grid.Type >= uint(len(burrGrids)):
		return nil, words.Errorf("the grid has the type %d, and only 0 to %d are known", file.Grid.Type, len(burrGrids)-1)
	}
	problem, err := file.choose(opts)
	if err != nil {
		return nil, err
	}
	p, err := file.puzzle(problem, opts)
	if err != nil {
		return nil, err
	}
	opts.override(p)
	if _, err := gate.Pass(p); err != nil {
		return nil, err
	}
	file.passedOver(problem, p).tell(opts.Warn, "")
	return p, nil
}

// gunzip unpacks a file twice, so that one past the limit takes no memory.
func gunzip(packed []byte, limit int) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	if length, _ := io.CopyN(io.Discard, r, int64(limit)+1); length > int64(limit) { // any error comes again
		return nil, tooLong(limit)
	}
	if err := r.Reset(bytes.NewReader(packed)); err != nil {
		return nil, err
	}
	return Text(r)
}

func decodeBurrFile(text []byte, limits Limits) (_ *burrFile, err error) {
	if bytes.HasPrefix(text, []byte("\x1f\x8b")) {
		if text, err = gunzip(text, limits.input()); err != nil {
			return nil, words.Errorf("the gzipped file cannot be unpacked: %v", err)
		}
	}
	if err := gate.Attributes(text); err != nil {
		return nil, err
	}
	// BurrTools saves names and comments as the bytes that were typed, in any encoding.
	text = bytes.ToValidUTF8(text, []byte("?"))
	tokens := &burrTokens{Decoder: xml.NewDecoder(bytes.NewReader(text))}
	tokens.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	file := new(burrFile)
	err = xml.NewTokenDecoder(tokens).Decode(file)
	if errors.Is(err, io.EOF) {
		return nil, words.Errorf("this is not a BurrTools file: it has no <puzzle>")
	}
	if err != nil {
		line, _ := tokens.InputPos()
		return nil, &puzzle.Error{Line: line, Message: fmt.Sprintf("this is not a valid BurrTools file: %.200v", err)}
	}
	if rest := text[tokens.InputOffset():]; bytes.Contains(rest, []byte("<puzzle")) {
		file.Others = append(file.Others, burrOther{XMLName: xml.Name{Local: "puzzle"}})
	}
	return file, nil
}

// burrTokens empties the lists of solutions that a file has saved, and limits the rest.
type burrTokens struct {
	*xml.Decoder
	depth, elements int
	solutionsAt     int // the depth of the list that is being emptied, or 0
}

const (
	maxBurrDepth    = 10_000 // each step of a saved disassembly may nest
	maxBurrElements = 1 << 20
)

func (t *burrTokens) Token() (xml.Token, error) {
	for {
		token, err := t.Decoder.Token()
		kept := t.solutionsAt == 0
		switch token := token.(type) {
		case xml.StartElement:
			if t.depth++; kept {
				t.elements++
				if token.Name.Local == "solutions" {
					t.solutionsAt = t.depth
				}
			}
		case xml.EndElement:
			if t.depth--; t.depth < t.solutionsAt {
				t.solutionsAt, kept = 0, true
			}
		}
		if t.depth > maxBurrDepth || t.elements > maxBurrElements {
			return nil, fmt.Errorf("it is past the limit of %d elements, nested %d deep", maxBurrElements, maxBurrDepth)
		}
		if err != nil || kept {
			return token, err
		}
	}
}

// choose returns the problem that the options name or number, or else the first.
func (f *burrFile) choose(opts Options) (burrProblem, error) {
	if len(f.Problems) == 0 {
		return burrProblem{}, &puzzle.Error{Message: "the file has shapes but no problem", Suggestion: "add one in BurrTools' Puzzle tab"}
	}
	if opts.Problem == "" {
		if len(f.Problems) > 1 {
			opts.assume(fmt.Sprintf("this is the first of %d problems", len(f.Problems)), f.choices(), f.remedy())
		}
		return f.Problems[0], nil
	}
	if n, err := strconv.Atoi(opts.Problem); err == nil && n >= 1 && n <= len(f.Problems) {
		return f.Problems[n-1], nil
	}
	named := slices.DeleteFunc(slices.Clone(f.Problems), func(problem burrProblem) bool {
		return !strings.EqualFold(burrName(problem.Name), burrName(opts.Problem))
	})
	switch len(named) {
	case 0:
		return burrProblem{}, &puzzle.Error{Message: fmt.Sprintf("there is no problem %.40q", opts.Problem), Suggestion: f.choices(), Remedy: f.remedy()}
	case 1:
		return named[0], nil
	}
	return burrProblem{}, &puzzle.Error{Message: fmt.Sprintf("%d problems have the name %.40q", len(named), opts.Problem), Suggestion: f.choices(), Remedy: f.remedy()}
}

func (f *burrFile) choices() string {
	const mostListed = 12
	var listed []string
	for i, problem := range f.Problems {
		if i >= mostListed && i < len(f.Problems)-1 {
			listed = append(listed[:mostListed], "…")
		} else if name := burrName(problem.Name); name != "" {
			listed = append(listed, fmt.Sprintf("%d %.40q", i+1, name))
		} else {
			listed = append(listed, strconv.Itoa(i+1))
		}
	}
	return "choose " + words.List(listed, "or")
}

// remedy gives each problem by its name, or by its number if the name would not choose it.
func (f *burrFile) remedy() *puzzle.Remedy {
	uses := map[string]int{}
	for _, problem := range f.Problems {
		uses[strings.ToLower(burrName(problem.Name))]++
	}
	values := make([]string, len(f.Problems))
	for i, problem := range f.Problems {
		name := burrName(problem.Name)
		if _, notNumber := strconv.Atoi(name); name == "" || notNumber == nil || uses[strings.ToLower(name)] > 1 {
			name = strconv.Itoa(i + 1)
		}
		values[i] = name
	}
	return words.Set("problem", values...)
}

func burrName(name string) string { return strings.Join(strings.Fields(name), " ") }
