// Package quizzing draws any quiz: a lesson's step, a puzzle or a retried mistake. A new kind of
// question needs nothing here unless it needs a new kind of answer.
package quizzing
