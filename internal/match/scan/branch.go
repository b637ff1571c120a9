package scan

import (
	"math"
	"math/bits"
)

// lanes is how many moves make a block, which a vector tests at once: AVX2 has 32 bytes.
const lanes = 32

// A branch is a state and some of its moves. In bits:
//
//	63 ............ 52 | 51 ........ 32 | 31 ........................ 0
//	state of the batch | block of moves | a lane for each move, if live
type branch uint64

const (
	blockShift = lanes
	stateShift = 52
)

func (b branch) live() uint32 { return uint32(b) }
func (b branch) block() int   { return int(b % (1 << stateShift) >> blockShift) }
func (b branch) state() int   { return int(b >> stateShift) }

// isLive returns 1 if the branch has a move and else 0, without a jump.
func (b branch) isLive() int { return int(-uint64(b.live()) >> 63) }

// rest returns the branch without its first move.
func (b branch) rest() branch { return b & (b - 1) }

// nextBlock returns the branch for the block after this one's, with every lane live.
func (b branch) nextBlock() branch { return (b | math.MaxUint32) + 1<<blockShift }

// move returns the first of the moves.
func (b branch) move() int { return b.block()*lanes + bits.TrailingZeros32(b.live()) }
