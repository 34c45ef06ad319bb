package pgnfile

import (
	"archive/zip"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/klauspost/compress/zstd"
)

// maxWindow is the most memory that unpacking may take, and what the zstd program itself allows.
const maxWindow = 128 << 20

// Extensions are those of the files that Open reads.
var Extensions = []string{"pgn", "gz", "zst", "bz2", "zip"}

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
	switch strings.ToLower(filepath.Ext(file.Name())) {
	case ".gz":
		text, err = gzip.NewReader(file)
	case ".zst":
		// With no goroutines of its own, the decoder needs no closing.
		text, err = zstd.NewReader(file, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow), zstd.WithDecoderMaxMemory(maxWindow))
	case ".bz2":
		text = bzip2.NewReader(file)
	case ".zip":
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
		return !strings.EqualFold(path.Ext(f.Name), ".pgn") || strings.HasPrefix(path.Base(f.Name), ".")
	})
	if len(members) == 0 {
		return nil, errors.New("it holds no .pgn file")
	}
	return &memberReader{Options: o, left: members, text: strings.NewReader("")}, nil
}

// A memberReader reads an archive's files one after another, each in its own encoding.
type memberReader struct {
	Options
	left []*zip.File
	text io.Reader
}

func (r *memberReader) Read(p []byte) (int, error) {
	n, err := r.text.Read(p)
	if !errors.Is(err, io.EOF) || len(r.left) == 0 {
		return n, err
	}
	member, err := r.left[0].Open()
	if err == nil {
		r.left, r.text = r.left[1:], io.MultiReader(r.Decode(member), strings.NewReader("\n\n"))
	}
	return n, err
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
	switch failure, ofPath := errors.AsType[*fs.PathError](err); {
	case ofPath:
		err = failure.Err
	case errors.Is(err, io.EOF):
		err = errors.New("it is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		err = errors.New("the archive is cut short; download it again")
	case errors.Is(err, zstd.ErrWindowSizeExceeded), errors.Is(err, zstd.ErrDecoderSizeExceeded):
		err = errors.New("unpacking it would take more than the limit of 128 MB of memory")
	}
	return fmt.Errorf("cannot read %s: %w", name, err)
}
