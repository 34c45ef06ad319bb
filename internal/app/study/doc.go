// Package study holds the sessions that go through a game on one tree of moves: picking it from a file,
// viewing, reviewing, and trying its errors again. How moves are judged belongs in lessons/review.
package study
