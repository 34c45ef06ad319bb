package pgnfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/textfile"
)

// IsPlain reports whether a file of that name holds PGN as it stands, and not packed or as positions.
func IsPlain(name string) bool {
	return extension(name) == "pgn" || !slices.Contains(Extensions, extension(name))
}

// An Original is a file in which one game is to be replaced or added, while every other byte stays as it is.
// The game is written with the file's own encoding and line ends.
type Original struct {
	options Options
	// text is the file's bytes, unless it has an encoding. Then they are in UTF-8, with nothing tidied.
	text     []byte
	encoding encoding.Encoding
}

// Original takes up the bytes of a file.
func (o Options) Original(data []byte) (*Original, error) {
	f := &Original{options: o, text: data, encoding: textfile.WideEncoding(data[:min(len(data), 4)])}
	if f.encoding == nil && !bytes.HasPrefix(data, []byte("\ufeff")) {
		f.encoding = o.Encoding
	}
	if f.encoding == nil {
		return f, nil
	}
	var err error
	if f.text, err = f.encoding.NewDecoder().Bytes(data); err == nil {
		if again, err := f.encoding.NewEncoder().Bytes(f.text); err == nil && bytes.Equal(again, data) {
			return f, nil
		}
	}
	return nil, errors.New("it has bytes that are not text in its encoding")
}

var errLacksLetters = errors.New("its encoding lacks some of the game's letters")

// An extent is where a game lies in a file's tidied text.
type extent struct{ start, end int }

// find reads a game, counted from 1.
func (o Options) find(text []byte, number int) (*pgn.Game, extent, error) {
	reader := o.Reader(bytes.NewReader(text))
	for range number - 1 {
		if _, err := reader.Skip(); err != nil {
			return nil, extent{}, err
		}
	}
	g, err := reader.Read()
	start, end := reader.Extent()
	return g, extent{int(start), int(end)}, err
}

// Replace returns the file with a text in export form in place of a game, if check has nothing against the old one.
func (f *Original) Replace(number int, game string, check func(old *pgn.Game) error) ([]byte, error) {
	old, at, err := f.options.find(f.text, number)
	if err != nil {
		old = nil
	}
	if err := check(old); err != nil {
		return nil, err
	}
	last := untidied(f.text, at.end-1)
	_, size := utf8.DecodeRune(f.text[last:])
	return f.splice(f.text[:untidied(f.text, at.start)], strings.TrimSpace(game), f.text[last+size:], number)
}

// Append returns the file with a text in export form after its games, and the number that this game has.
func (f *Original) Append(game string) (data []byte, number int, err error) {
	reader := f.options.Reader(bytes.NewReader(f.text))
	for ; err == nil; number++ {
		_, err = reader.Skip()
	}
	if !errors.Is(err, io.EOF) {
		return nil, 0, err
	}
	if tail := textfile.Decode(f.text[max(len(f.text)-8, 0):]); number > 1 || strings.TrimSpace(tail) != "" {
		game = "\n\n"[min(len(tail)-len(strings.TrimRight(tail, "\n")), 2):] + game
	}
	data, err = f.splice(f.text, game, nil, number)
	return data, number, err
}

func (f *Original) splice(before []byte, game string, after []byte, number int) ([]byte, error) {
	written := []byte(strings.ReplaceAll(game, "\n", f.lineEnd()))
	// Other programs take a whole file to be in one encoding, so in Latin-1 a game must be Latin-1.
	if f.encoding == nil && !utf8.Valid(f.text) {
		narrow, err := charmap.Windows1252.NewEncoder().Bytes(written)
		if err != nil || textfile.Decode(narrow) != game {
			return nil, errLacksLetters
		}
		written = narrow
	}
	text := slices.Concat(before, written, after)
	switch _, at, err := f.options.find(text, number); {
	case at.end-at.start != len(strings.TrimSpace(game)):
		return nil, errors.New("the game would run into one beside it, which lacks its moves or a closing bracket")
	case err != nil:
		return nil, fmt.Errorf("the game could not be read again: %w", err)
	case f.encoding == nil:
		return text, nil
	}
	data, err := f.encoding.NewEncoder().Bytes(text)
	if err != nil {
		return nil, errLacksLetters
	}
	return data, nil
}

func (f *Original) lineEnd() string {
	switch i := bytes.IndexAny(f.text, "\r\n"); {
	case i < 0:
		return "\n"
	case bytes.HasPrefix(f.text[i:], []byte("\r\n")):
		return "\r\n"
	default:
		return string(f.text[i])
	}
}

// untidied finds the character of a text from which tidying made the byte at an offset. It goes in ever smaller steps.
func untidied(text []byte, offset int) (at int) {
	for _, step := range []int{1 << 16, 1 << 10, 1 << 5, 1} {
		for at < len(text) {
			end := at
			for end < min(at+step, len(text)) || end < len(text) && text[end-1] == '\r' && text[end] == '\n' {
				_, size := utf8.DecodeRune(text[end:])
				end += size
			}
			// The dots keep a piece with a stray zero byte from being taken for UTF-16.
			tidied := len(textfile.Decode(append([]byte(".."), text[at:end]...))) - len("..")
			if tidied > offset {
				break
			}
			at, offset = end, offset-tidied
		}
	}
	return at
}
