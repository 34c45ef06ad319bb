package pgnfile

import (
	"errors"
	"io"
)

// pieces reads one reader after another, asking for each only when it is needed. After the last, next
// returns io.EOF.
type pieces struct {
	next    func() (io.Reader, error)
	current io.Reader
}

func (r *pieces) Read(p []byte) (n int, err error) {
	for n == 0 && err == nil {
		if r.current == nil {
			piece, err := r.next()
			if err != nil {
				return 0, err
			}
			r.current = piece
		}
		if n, err = r.current.Read(p); errors.Is(err, io.EOF) {
			r.current, err = nil, nil
		}
	}
	return n, err
}
