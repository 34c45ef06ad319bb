// Package trf reads FIDE's tournament report file, TRF16 or TRF26, and writes TRF16: change it for a
// record or a column of that format. Columns count from 1, as in the specification.
//
// The format has one game a round, so an event with two is written as twice the rounds, and a file whose
// rounds come in such pairs is read as one.
package trf
