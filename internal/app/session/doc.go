// Package session is the contract between what a person can do and the front ends that show it: change
// it only to give every session, and both front ends, something new.
//
// A [Session] owns some state and one table of commands. A front end passes input to [Do], shows each
// [Reply], and runs the session's tasks. A session belongs to one goroutine, and makes it wait
// only while a turn of a game, or its end, is saved.
package session
