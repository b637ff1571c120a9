package puzzle

import (
	"fmt"
	"strings"
)

// An Error is a fault in what the user gave: a file, a puzzle or a request.
type Error struct {
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"` // from 1; 0 if the fault has no one line
	// Key is the path of the value at fault in a puzzle file, such as "piece.2.shape" for the shape
	// of the third piece.
	Key        string `json:"key,omitempty"`
	Message    string `json:"message"`
	Suggestion string `json:"suggestion,omitempty"`
	// Remedy is how to follow the Suggestion, if that takes more than a change to the file.
	Remedy *Remedy `json:"remedy,omitempty"`
}

// A Remedy says as data what the last words of a message advise, so that a program can offer its own
// means: a flag, a list or a button.
type Remedy struct {
	// Settings are what to change; any one may do. Most are options of loading or searching: "format",
	// "board", "goal", "turn", "border", "leave", "problem", "layer", "tile-ids", "tiles", "empty", "solid",
	// "colors", "tile", "size", "shard", "symmetry", "time" and "memory". Some are another job to do: "solve",
	// "list", "draw" and "mosaic". Later releases may add more.
	Settings []string `json:"settings"`
	// Values are those to choose from for the first setting, where they are known.
	Values []string `json:"values,omitempty"`
}

func errorf(format string, args ...any) *Error {
	return &Error{Message: fmt.Sprintf(format, args...)}
}

// Error writes "file:line: message; suggestion", less the parts that are not known.
func (e *Error) Error() string {
	var text strings.Builder
	switch {
	case e.File != "" && e.Line > 0:
		fmt.Fprintf(&text, "%s:%d: ", e.File, e.Line)
	case e.File != "":
		fmt.Fprintf(&text, "%s: ", e.File)
	case e.Line > 0:
		fmt.Fprintf(&text, "line %d: ", e.Line)
	}
	text.WriteString(e.Message)
	if e.Suggestion != "" {
		text.WriteString("; " + e.Suggestion)
	}
	return text.String()
}
