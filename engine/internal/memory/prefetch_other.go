//go:build (!amd64 && !arm64) || purego

package memory

import "unsafe"

// Prefetch does nothing without assembly.
func Prefetch(unsafe.Pointer) {}
