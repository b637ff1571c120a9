package hugepage

import (
	"syscall"
	"unsafe"
)

// leastBytes is enough to hold a whole huge page.
const leastBytes = 4 << 20

func advise[T any](s []T) {
	if size := len(s) * int(unsafe.Sizeof(s[0])); size >= leastBytes {
		_ = syscall.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&s[0])), size), syscall.MADV_HUGEPAGE) // it is only a hint
	}
}
