// Package integer has the arithmetic of whole numbers that the standard library lacks.
package integer

import "math/bits"

// GCD returns the greatest common divisor, which is never negative. For 0 and n it is the size of n.
func GCD[T ~int | ~int64](a, b T) T {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// Luby returns the nth of 1 1 2 1 1 2 4 1 1 2 ..., counted from 1: the lengths of restart that suit an
// unknown problem best (Luby, Sinclair and Zuckerman, 1993).
func Luby[T ~int | ~uint64](n T) T {
	for n&(n+1) != 0 {
		n -= 1<<(bits.Len64(uint64(n))-1) - 1
	}
	return (n + 1) / 2
}
