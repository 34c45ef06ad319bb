package memory

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// Huge makes a slice that asks for large pages, so that a read seldom waits for its address to be translated.
func Huge[T any](length int) []T {
	table := make([]T, length)
	if length > 0 {
		// A refusal only leaves the pages small.
		_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&table[0])), length*int(unsafe.Sizeof(table[0]))), unix.MADV_HUGEPAGE)
	}
	return table
}
