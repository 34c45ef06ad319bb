// Package study draws the study board, on which a game is viewed, edited, analysed and reviewed. What can be
// done there belongs in internal/app/study.
package study
