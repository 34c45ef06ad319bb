package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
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
