// Package quiz is the one face that a lesson's step, a puzzle and a retried mistake all show to the
// front ends: change it only when every kind of question needs something new.
package quiz
