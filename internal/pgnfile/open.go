package pgnfile

import (
	"archive/zip"
	"bufio"
	"cmp"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/backrank/backrank/internal/userpath"
	"github.com/backrank/backrank/internal/words"
)

// maxWindow is the most memory that unpacking may take, and what the zstd program itself allows.
const maxWindow = 128 << 20

// Extensions are those of the files that Open reads.
var Extensions = []string{"pgn", "gz", "zst", "bz2", "zip", "epd", "fen"}

func extension(name string) string {
	return strings.TrimPrefix(strings.ToLower(filepath.Ext(name)), ".")
}

// Open returns a file's text as clean UTF-8, unpacking it on the way if its extension is an
// archive's. The file's own bytes are written to progress as they are read.
func (o Options) Open(name string, progress io.Writer) (io.ReadCloser, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	text, err := o.unpack(watchedFile{file, progress})
	if err != nil {
		file.Close()
		return nil, err
	}
	return struct {
		io.Reader
		io.Closer
	}{text, file}, nil
}

func (o Options) unpack(file watchedFile) (text io.Reader, err error) {
	switch extension(file.Name()) {
	case "epd", "fen":
		return positionsAsGames(o.Decode(file)), nil
	case "gz":
		text, err = gzip.NewReader(file)
	case "zst":
		// With no goroutines of its own, the decoder needs no closing.
		text, err = zstd.NewReader(file, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow), zstd.WithDecoderMaxMemory(maxWindow))
	case "bz2":
		text = bzip2.NewReader(file)
	case "zip":
		return o.unzip(file)
	default:
		text = file
	}
	return o.Decode(text), err
}

func (o Options) unzip(file watchedFile) (io.Reader, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(file, info.Size())
	if err != nil {
		return nil, err
	}
	// macOS adds a hidden twin of each file.
	members := slices.DeleteFunc(archive.File, func(f *zip.File) bool {
		return extension(f.Name) != "pgn" || strings.HasPrefix(path.Base(f.Name), ".")
	})
	if len(members) == 0 {
		return nil, errors.New("it holds no .pgn file")
	}
	// Each file may have an encoding of its own.
	return &pieces{next: func() (io.Reader, error) {
		if len(members) == 0 {
			return nil, io.EOF
		}
		member, err := members[0].Open()
		members = members[1:]
		return io.MultiReader(o.Decode(member), strings.NewReader("\n\n")), err
	}}, nil
}

// positionsAsGames makes a game without moves of each line, on a line of its own.
func positionsAsGames(text io.Reader) io.Reader {
	lines := bufio.NewScanner(text)
	return &pieces{next: func() (io.Reader, error) {
		if !lines.Scan() {
			return nil, cmp.Or(lines.Err(), io.EOF)
		}
		if line, ok := PositionLine(lines.Text()); ok {
			return strings.NewReader(fmt.Sprintf("[FEN %q] *\n", line)), nil
		}
		return strings.NewReader("\n"), nil
	}}
}

// HoldsPositions reports whether a file has a position a line, and no games.
func HoldsPositions(name string) bool { return extension(name) == "epd" || extension(name) == "fen" }

// PositionLine tidies a line of an EPD or FEN file, and reports false if it is blank or a comment.
func PositionLine(line string) (string, bool) {
	line = strings.TrimSpace(words.Clean(line))
	return line, line != "" && !strings.ContainsAny(line[:1], "#%;")
}

type watchedFile struct {
	*os.File
	progress io.Writer
}

func (f watchedFile) Read(p []byte) (int, error) { return io.TeeReader(f.File, f.progress).Read(p) }

func (f watchedFile) ReadAt(p []byte, offset int64) (int, error) {
	n, err := f.File.ReadAt(p, offset)
	_, _ = f.progress.Write(p[:n]) // it only counts
	return n, err
}

// Unreadable words an error that ends the reading of a file. It takes io.EOF to mean that the file was empty.
func Unreadable(name string, err error) error {
	switch err = userpath.Cause(err); {
	case errors.Is(err, io.EOF):
		err = errors.New("it is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		err = errors.New("the archive is cut short; download it again")
	case errors.Is(err, zstd.ErrWindowSizeExceeded), errors.Is(err, zstd.ErrDecoderSizeExceeded):
		err = errors.New("unpacking it would take more than the limit of 128 MB of memory")
	}
	return fmt.Errorf("cannot read %s: %w", name, err)
}
