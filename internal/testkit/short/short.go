// Package short makes tests smaller under -short, which is how the slow race detector runs them.
package short

import "testing"

// Fewer returns a number of random cases, or under -short a fifth of it.
func Fewer[N int | uint64](cases N) N {
	if testing.Short() {
		return cases / 5
	}
	return cases
}
