package textfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// NewReader returns a reader of r's text as clean UTF-8. It reads nothing until it is read itself.
func NewReader(r io.Reader) io.Reader {
	return &reader{source: r}
}

// Decode returns the text of a whole file as clean UTF-8.
func Decode(data []byte) string {
	text, _ := io.ReadAll(NewReader(bytes.NewReader(data))) // reading from memory cannot fail
	return string(text)
}

// Read returns the text of the file at path as clean UTF-8, and refuses one of more than limit bytes.
func Read(path string, limit int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return "", err
	}
	if int64(len(data)) > limit {
		return "", fmt.Errorf("%s is larger than the limit of %d bytes", path, limit)
	}
	return Decode(data), nil
}

type reader struct {
	source, decoded io.Reader
}

func (r *reader) Read(p []byte) (int, error) {
	if r.decoded == nil {
		// The buffer only holds the first bytes: larger reads go straight through it.
		source := bufio.NewReaderSize(r.source, 16)
		head, err := source.Peek(4)
		if err != nil && err != io.EOF {
			return 0, err
		}
		r.decoded = source
		if wide := WideEncoding(head); wide != nil {
			r.decoded = wide.NewDecoder().Reader(source)
		}
		r.decoded = transform.NewReader(r.decoded, &tidier{})
	}
	return r.decoded.Read(p)
}

// WideEncoding tells UTF-16 and UTF-32 by their mark, or by the zeros beside a first ASCII
// character. It returns nil for any other text. The mark is left for the tidier to drop.
func WideEncoding(head []byte) encoding.Encoding {
	if len(head) < 2 {
		return nil
	}
	little := head[0] == 0xFF && head[1] == 0xFE || head[0] != 0 && head[1] == 0
	big := head[0] == 0xFE && head[1] == 0xFF || head[0] == 0 && head[1] != 0
	switch {
	case len(head) == 4 && little && head[2] == 0 && head[3] == 0:
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case len(head) == 4 && head[0] == 0 && head[1] == 0 && head[3] != 0:
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case little:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case big:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}
