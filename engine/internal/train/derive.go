package main

import (
	"fmt"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"path/filepath"

	"github.com/backrank/backrank/engine/internal/train/sample"
)

// derive makes a shard in one folder out of each in another. Its name seeds each, so a shard does
// not depend on which others there are.
func derive(from, to string, seed uint64, out io.Writer, convert func([]sample.Sample, *rand.Rand) []sample.Sample) error {
	shards, err := sample.Shards(from)
	for i := 0; i < len(shards) && err == nil; i++ {
		name := filepath.Base(shards[i])
		path := filepath.Join(to, name)
		err = sample.WriteOnce(path, func() ([]sample.Sample, error) {
			games, err := sample.Read(shards[i])
			samples := convert(games, rand.New(rand.NewPCG(seed, uint64(crc32.ChecksumIEEE([]byte(name))))))
			fmt.Fprintf(out, "%s: %d positions\n", path, len(samples))
			return samples, err
		})
	}
	return err
}
