// Package hugepage makes large slices that are read at random. In huge pages they miss the cache of
// addresses far less often.
package hugepage

// Make is make([]T, n).
func Make[T any](n int) []T {
	s := make([]T, n)
	advise(s)
	return s
}
