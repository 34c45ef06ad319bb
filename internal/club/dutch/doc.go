// Package dutch pairs a round by FIDE's Dutch system, C.04.3 of 1 February 2026: change it only where it
// departs from that text, whose articles the comments cite.
//
// The text tries a bracket's candidates one after another, and so do the tests. This package keeps every
// pairing of the whole round in a [matching.Set], and narrows that by each criterion in turn and then by
// the order of the candidates. It answers in facts, and leaves the words to package club.
package dutch
