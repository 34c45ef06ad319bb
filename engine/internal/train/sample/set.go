package sample

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"os"
	"runtime"

	"github.com/backrank/backrank/engine/internal/memory"
)

// A Set is the samples to train on, and others by which to tell learning from learning by heart.
type Set struct{ Training, HeldOut []Sample }

// heldOutShare is one in how many samples are held out. They are each shard's first, and so mostly
// come from games of their own.
const heldOutShare = 200

// ReadSet reads the shards of some folders.
func ReadSet(folders []string) (Set, error) {
	var paths []string
	size := int64(0)
	for _, folder := range folders {
		shards, err := Shards(folder)
		if err != nil {
			return Set{}, err
		}
		for _, path := range shards {
			if info, err := os.Stat(path); err == nil {
				size += info.Size()
			}
		}
		paths = append(paths, shards...)
	}
	set := Set{Training: memory.Huge[Sample](int(size / Size))[:0]}
	for _, path := range paths {
		samples, err := Read(path)
		if err != nil {
			return Set{}, err
		}
		held := len(samples) / heldOutShare
		set.HeldOut, set.Training = append(set.HeldOut, samples[:held]...), append(set.Training, samples[held:]...)
		// Left to itself, the collector would let the shards pile up to the size of the set.
		runtime.GC()
	}
	if len(set.HeldOut) == 0 {
		return Set{}, errors.New("there are too few samples to hold any out")
	}
	return set, nil
}

// Deal fills a batch with the samples that come after so many have been dealt. Each round through
// the set deals every sample once, in long strides that differ from round to round.
func (s Set) Deal(batch []Sample, seed uint64, dealt int) {
	size := len(s.Training)
	for len(batch) > 0 {
		stride, place := strideFor(size, rand.New(rand.NewPCG(seed, uint64(dealt/size)))), dealt%size
		count, at := min(len(batch), size-place), int(int64(place)*int64(stride)%int64(size))
		for i := range count {
			batch[i] = s.Training[at]
			if at += stride; at >= size {
				at -= size
			}
		}
		batch, dealt = batch[count:], dealt+count
	}
}

// strideFor draws a stride that shares no factor with the size, and so reaches every sample.
func strideFor(size int, random *rand.Rand) int {
	for {
		stride := random.IntN(size)
		if new(big.Int).GCD(nil, nil, big.NewInt(int64(stride)), big.NewInt(int64(size))).Int64() == 1 {
			return stride
		}
	}
}
