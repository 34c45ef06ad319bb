//go:build (amd64 || arm64) && !purego

package nnue

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// vectorised is set where the assembly can run. Every arm64 has NEON. GODEBUG=cpu.avx2=off clears it on amd64.
var vectorised = cpu.X86.HasAVX2 || runtime.GOARCH == "arm64"

//go:noescape
func sumVector(dst, src, rows *Row, added, removed []uint16)

//go:noescape
func weighVector(own, theirs *Row, head *[2]Row) int32
