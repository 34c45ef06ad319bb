package pgnfile

import (
	"sync"

	"github.com/klauspost/compress/zstd"
)

// Only a bad option could make either of these fail.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(chunkSize))
		return e
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
		return d
	})
)

// squeeze compresses what an index keeps, into no more room than that needs.
func squeeze(text []byte) []byte { return append([]byte(nil), encoder().EncodeAll(text, nil)...) }

func unsqueeze(packed []byte) ([]byte, error) { return decoder().DecodeAll(packed, nil) }
