// Package course is the castling school: the format in which lessons are written, the lessons
// that ship with the program, and a Run that takes a learner through one. It knows nothing of
// terminals, so the screen and the plain dialogue teach alike. The exam is drawn from the puzzles, and
// a Record says where a learner stands.
//
// A lesson states as little as it can. Landing squares, faults and the replies to wrong answers
// come from the rules, and what a lesson does claim is checked when it is read.
package course
