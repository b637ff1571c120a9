//go:build amd64 || arm64

package scan

// openNear has the loops for a near sieve, by its columns.
var openNear = [...]func(*step, []uint64, []branch) int{open1, open2, open3, open4}

// openSieved runs the loop that suits a step's sieve, which has a column at least.
func openSieved(s *step, states []uint64, queue []branch) int {
	if columns := len(s.windows); columns <= len(openNear) && s.near {
		return openNear[columns-1](s, states, queue)
	}
	return openAny(s, states, queue)
}
