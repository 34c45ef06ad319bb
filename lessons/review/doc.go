// Package review goes through a game with an engine and says what went wrong in it: a verdict on
// each move, each player's accuracy, the reasons that the rules can prove, and the story of the
// castlings. It also sets errors as exercises, and writes a review into PGN.
//
// The engine contributes one finding for each position: a score and a line. All else is computed
// from the findings, so they are all that is kept.
package review
