// Package homework is what a teacher sets, what a pupil answers, and the mark book that comes of it: change
// it for what those hold or mean. It reads and writes no file.
package homework
