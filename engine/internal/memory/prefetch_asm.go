//go:build (amd64 || arm64) && !purego

package memory

import "unsafe"

// Prefetch starts to bring an address into the cache, without waiting for it.
//
//go:noescape
func Prefetch(address unsafe.Pointer)
