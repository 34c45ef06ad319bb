//go:build !linux

package memory

// Huge makes a slice. Only on Linux can it ask for large pages.
func Huge[T any](length int) []T { return make([]T, length) }
