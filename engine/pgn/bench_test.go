package pgn

import (
	"errors"
	"io"
	"strings"
	"testing"
)

func BenchmarkReader(b *testing.B) {
	var clocked strings.Builder
	for seed := range 100 {
		clocked.WriteString(export(b, randomChess960(seed)))
	}
	for name, text := range map[string]func(*testing.B) string{
		"tournament": func(b *testing.B) string { return strings.Repeat(corpusText(b, "pgn/chess960/mainz-2006.pgn"), 10) },
		"clocked":    func(*testing.B) string { return clocked.String() },
	} {
		b.Run(name, func(b *testing.B) {
			text := text(b)
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				var err error
				for r := NewReader(strings.NewReader(text)); err == nil; {
					_, err = r.Read()
				}
				if !errors.Is(err, io.EOF) {
					b.Fatal(err)
				}
			}
		})
	}
}
