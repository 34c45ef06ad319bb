// Package demo is the teacher's hand on the board: how a quiz's scene and feedback are drawn, and how
// moves are shown as movement, belong here.
package demo
