package pgnfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"

	"github.com/backrank/backrank/internal/userpath"
)

const (
	chunkSize = 256 << 10
	// inMemory is how many chunks are held before the rest go to a temporary file.
	inMemory = 32
	maxText  = 8 << 30
)

var errTooMuchText = errors.New("it holds more than the limit of 8 GB of text for viewing; pgn check reads any amount")

// A spool keeps the text that has been read from a file, compressed, so that any part can be read
// again at once whatever archive or encoding it came in.
type spool struct {
	held [][]byte
	// ends holds where each of the later chunks ends in the file.
	ends []int64
	file *os.File
	// tail is the chunk that is being filled.
	tail []byte
}

func (s *spool) chunks() int { return len(s.held) + len(s.ends) }

func (s *spool) Write(text []byte) (int, error) {
	for s.tail = append(s.tail, text...); len(s.tail) >= chunkSize; s.tail = s.tail[:copy(s.tail, s.tail[chunkSize:])] {
		if err := s.keep(s.tail[:chunkSize]); err != nil {
			return 0, err
		}
	}
	return len(text), nil
}

func (s *spool) keep(chunk []byte) (err error) {
	packed := squeeze(chunk)
	switch {
	case len(s.held) < inMemory:
		s.held = append(s.held, packed)
		return nil
	case s.chunks() == maxText/chunkSize:
		return errTooMuchText
	case s.file == nil:
		s.file, err = namelessFile()
	}
	if err == nil {
		_, err = s.file.Write(packed)
	}
	if err != nil {
		return fmt.Errorf("there is no room for its index: %w", userpath.Cause(err))
	}
	s.ends = append(s.ends, s.start(len(s.ends))+int64(len(packed)))
	return nil
}

func (s *spool) start(inFile int) int64 {
	if inFile == 0 {
		return 0
	}
	return s.ends[inFile-1]
}

// namelessFile makes a file that goes when it is closed, even by a crash. The collector closes it.
func namelessFile() (*os.File, error) {
	flags := os.O_RDWR | os.O_CREATE | os.O_EXCL
	if runtime.GOOS == "windows" {
		const deleteOnClose = 0x04000000
		flags |= deleteOnClose
	}
	name := filepath.Join(os.TempDir(), fmt.Sprintf("backrank-%016x", rand.Uint64()))
	defer os.Remove(name)
	return os.OpenFile(name, flags, 0o600)
}

func (s *spool) chunk(i int) ([]byte, error) {
	switch inFile := i - len(s.held); {
	case i > s.chunks():
		return nil, io.EOF
	case i == s.chunks():
		return s.tail, nil
	case inFile < 0:
		return unsqueeze(s.held[i])
	default:
		packed := make([]byte, s.ends[inFile]-s.start(inFile))
		if _, err := s.file.ReadAt(packed, s.start(inFile)); err != nil {
			return nil, err
		}
		return unsqueeze(packed)
	}
}

// from reads the text from an offset on. Nothing may be written meanwhile.
func (s *spool) from(offset int64) io.Reader {
	next, skip := int(offset/chunkSize), offset%chunkSize
	return &pieces{next: func() (io.Reader, error) {
		chunk, err := s.chunk(next)
		chunk = chunk[min(int(skip), len(chunk)):]
		next, skip = next+1, 0
		return bytes.NewReader(chunk), err
	}}
}
