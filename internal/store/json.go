package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/backrank/backrank/internal/textfile"
	"github.com/backrank/backrank/internal/words"
)

// An unknownField is a quoted name that no version of a file has had.
type unknownField string

func (name unknownField) Error() string {
	return fmt.Sprintf("it has the unknown field %.40s", string(name))
}

// decodeWhole refuses JSON with anything in it that writing the value back would drop.
func decodeWhole[T any](data []byte, into *T) error {
	if !json.Valid(data) {
		return json.Unmarshal(data, into) // which says where
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	// The library has no type for this error.
	if name, unknown := strings.CutPrefix(fmt.Sprint(err), "json: unknown field "); unknown {
		return unknownField(name)
	}
	return err
}

// A versioned file begins with the version of its format.
type versioned struct {
	Version int `json:"version"`
}

// decodeVersioned reads a file of a kind, such as "homework", whose format is at most the latest. A newer
// file may have any shape, so its version counts for more than a failure to decode it.
func decodeVersioned[T any](data []byte, kind string, latest int, into *T) error {
	var header versioned
	err := decodeWhole(data, into)
	switch badHeader := json.Unmarshal(data, &header); {
	case len(bytes.TrimSpace(data)) == 0:
		return errors.New("it is empty")
	case header.Version > latest:
		return fmt.Errorf("it is in format %d, from a newer Backrank; update this one to use it", header.Version)
	case badHeader == nil && header.Version < 1:
		return fmt.Errorf("it has no format version, so it is not Backrank's %s", kind)
	case err != nil:
		return damaged(data, kind, err)
	}
	return nil
}

// decodeSaved is decodeVersioned for a whole file, however an editor or a mail program has saved it since.
func decodeSaved[T any](data []byte, kind string, latest int, into *T) error {
	return decodeVersioned([]byte(textfile.Decode(data)), kind, latest, into)
}

// readVersioned is decodeSaved for a path.
func readVersioned[T any](path, kind string, latest int, limit int64, into *T) error {
	data, err := readWithin(path, limit)
	if err == nil {
		err = decodeSaved(data, kind, latest, into)
	}
	return err
}

// indented is how every file that a person may open is written.
func indented[T any](file T) []byte {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(file) // the files hold only numbers and strings
	return text.Bytes()
}

// damaged says where the JSON goes wrong.
func damaged(data []byte, kind string, err error) error {
	var offset int64
	if failure, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = failure.Offset
	} else if failure, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = failure.Offset
	} else if unknown, ok := errors.AsType[unknownField](err); ok {
		return fmt.Errorf("%w; mend it or move it away", unknown)
	} else {
		return fmt.Errorf("it holds a date or an answer that cannot be read (%.120s); mend it or move it away", words.Clean(err.Error()))
	}
	line := 1 + strings.Count(string(data[:min(offset, int64(len(data)))]), "\n")
	return fmt.Errorf("it is damaged or not Backrank's %s (line %d); mend it or move it away", kind, line)
}
