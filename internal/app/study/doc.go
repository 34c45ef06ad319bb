// Package study holds the study board, where a game is viewed, edited, analysed, reviewed and saved on one
// tree of moves, and the sessions around it: picking a game from a file, and trying its errors again. How a
// tree is changed belongs in movetree, and how moves are judged in lessons/review.
package study
