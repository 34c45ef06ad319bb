package sample

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"unsafe"

	"github.com/natefinch/atomic"
)

// Extension ends the name of a shard: a file of samples that is written whole or not at all, so
// that an interrupted run loses one at most.
const Extension = ".samples"

// Shards lists the shards in a folder, by name.
func Shards(folder string) ([]string, error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*"+Extension))
	if err == nil && len(paths) == 0 {
		err = fmt.Errorf("%s has no %s files", folder, Extension)
	}
	return paths, err
}

// Read returns the samples of a shard.
func Read(path string) ([]Sample, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if len(data) == 0 || len(data)%Size != 0 {
		return nil, fmt.Errorf("%s is not a shard: its %d bytes are no whole number of samples", path, len(data))
	}
	return unsafe.Slice((*Sample)(data), len(data)/Size), nil
}

// WriteOnce makes a shard, unless an earlier run has.
func WriteOnce(path string, samples func() ([]Sample, error)) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	made, err := samples()
	if err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(made))), len(made)*Size)))
}
