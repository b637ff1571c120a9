package format

import (
	"regexp"
	"sync"
)

// lazyPattern compiles a pattern when it is first used, so that a run with no need of it starts sooner.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
