// Package school holds the sessions of learning: the course's contents, a lesson, puzzles, the sprint,
// progress and the learners. What is taught and how an answer is judged belong under lessons.
//
// Every session that asks questions is a [Sitting], built on one [Quizzer].
package school
