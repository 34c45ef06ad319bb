package pgnfile

import (
	"fmt"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/textfile"
)

// Options say how files are read. The zero value reads English, in the encodings that need no naming.
type Options struct {
	// Letters holds the languages to try, in order.
	Letters  []engine.Letters
	Encoding encoding.Encoding
}

// ParseEncoding reads the name of an encoding, such as windows-1251.
func ParseEncoding(name string) (encoding.Encoding, error) {
	e, err := htmlindex.Get(name)
	if err != nil {
		return nil, fmt.Errorf("%.40q is not an encoding; some are windows-1250, windows-1251, koi8-r, cp866 and shift_jis", name)
	}
	return e, nil
}

// Decode returns a stream as clean UTF-8.
func (o Options) Decode(raw io.Reader) io.Reader {
	if o.Encoding != nil {
		raw = transform.NewReader(raw, unicode.BOMOverride(o.Encoding.NewDecoder()))
	}
	return textfile.NewReader(raw)
}

// Reader reads the games of a text that has been decoded.
func (o Options) Reader(text io.Reader) *pgn.Reader {
	r := pgn.NewReader(text)
	r.Letters = o.Letters
	return r
}
