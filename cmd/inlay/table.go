package main

import (
	"bufio"
	"cmp"
	"io"
	"math/big"
	"os"
	"strconv"

	"github.com/inlay/inlay/internal/base/jsonobject"
	"github.com/inlay/inlay/puzzle"
)

var tableFormats = []string{"json", "csv", "txt"}

// A table is several counts from one run. Its writers get a buffer that keeps its first error.
type table interface {
	writeText(io.Writer) error
	writeCSV(io.Writer) error
	writeJSON(io.Writer) error
	summary() []string
}

func writeTable(w io.Writer, t table, format string) error {
	write := t.writeText
	switch format {
	case "json":
		write = t.writeJSON
	case "csv":
		write = t.writeCSV
	}
	buffer := bufio.NewWriter(w)
	return cmp.Or(write(buffer), buffer.Flush())
}

// deliverTable sends a table where the flags say.
func (o *output) deliverTable(t table) error {
	if o.path == "" {
		return writeTable(os.Stdout, t, o.screen().Format)
	}
	if err := o.save(func(w io.Writer) error { return writeTable(w, t, o.fileFormat()) }); err != nil {
		_ = writeTable(os.Stdout, t, o.screen().Format) // the counts are not lost with the file
		return err
	}
	if o.json {
		return writeTable(os.Stdout, t, "json")
	}
	return writeLines(os.Stdout, t.summary())
}

// inFull writes a count in full, and nil as "".
func inFull(n *big.Int) string {
	switch {
	case n == nil:
		return ""
	case n.IsInt64(): // several times as fast, for a table of a million rows
		return strconv.FormatInt(n.Int64(), 10)
	}
	return n.String()
}

// writeAnswerWith adds a field to an answer's JSON, whose readers pass over those that they do not know.
func writeAnswerWith(w io.Writer, a *puzzle.Answer, key string, value any) error {
	line, err := jsonobject.With(a, key, value)
	if err == nil {
		_, err = w.Write(append(line, '\n'))
	}
	return err
}
