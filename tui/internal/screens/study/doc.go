// Package study draws a game that is being viewed or reviewed, over one tree of moves. What can be
// done there belongs in internal/app/study.
package study
