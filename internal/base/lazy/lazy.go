// Package lazy puts off work that would otherwise slow every start of the program.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp compiles a pattern on first use.
func Regexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
