package smallest

import (
	"context"
	"math/big"
	"slices"
)

// divisors returns those of n that are up to a limit, in rising order. Some may be missing if the context ends.
func divisors(ctx context.Context, n *big.Int, limit int64) []int64 {
	primes := factors(ctx, n)
	slices.SortFunc(primes, (*big.Int).Cmp)
	all, latest := []int64{1}, 0
	for i, prime := range primes {
		if prime.Cmp(big.NewInt(limit)) > 0 {
			break
		}
		// A prime that comes again multiplies only the divisors that it made the last time.
		from := all
		if i > 0 && prime.Cmp(primes[i-1]) == 0 {
			from = all[latest:]
		}
		latest = len(all)
		for _, d := range from {
			if d <= limit/prime.Int64() {
				all = append(all, d*prime.Int64())
			}
		}
	}
	slices.Sort(all)
	return all
}

// trialDivisors is how far factors are sought one by one.
const trialDivisors = 100

// factors returns the prime factors of n, each as often as it divides.
func factors(ctx context.Context, n *big.Int) (primes []*big.Int) {
	n = new(big.Int).Set(n)
	var quotient, rest big.Int
	for d := int64(2); d < trialDivisors; d++ {
		prime := big.NewInt(d)
		for quotient.QuoRem(n, prime, &rest); rest.Sign() == 0; quotient.QuoRem(n, prime, &rest) {
			primes = append(primes, prime)
			n.Set(&quotient)
		}
	}
	for left := []*big.Int{n}; len(left) > 0 && ctx.Err() == nil; left = left[1:] {
		switch n := left[0]; {
		case n.BitLen() == 1:
		case n.ProbablyPrime(4):
			primes = append(primes, n)
		default:
			d := rho(ctx, n)
			left = append(left, d, new(big.Int).Quo(n, d))
		}
	}
	return primes
}

// rho returns a proper divisor of a composite number, by Pollard's method, or 1 if the context ends.
func rho(ctx context.Context, n *big.Int) *big.Int {
	one, d := big.NewInt(1), big.NewInt(1)
	for c := big.NewInt(1); ctx.Err() == nil; c.Add(c, one) {
		slow, fast := big.NewInt(2), big.NewInt(2)
		for d.Set(one); d.Cmp(one) == 0 && ctx.Err() == nil; d.GCD(nil, nil, d.Sub(slow, fast), n) {
			for _, x := range [3]*big.Int{slow, fast, fast} {
				x.Mod(x.Add(x.Mul(x, x), c), n)
			}
		}
		if d.Cmp(n) != 0 {
			return d
		}
	}
	return one
}
