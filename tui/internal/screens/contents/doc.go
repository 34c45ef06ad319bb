// Package contents draws the list of the course's lessons. A lesson itself is drawn by quizzing.
package contents
