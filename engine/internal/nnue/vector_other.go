//go:build (!amd64 && !arm64) || purego

package nnue

const vectorised = false

func sumVector(_, _, _ *Row, _, _ []uint16) { panic("no assembly for this processor") }

func weighVector(_, _ *Row, _ *[2]Row) int32 { panic("no assembly for this processor") }
