// Package orthodox is the one door to github.com/notnil/chess, which knows ordinary chess and no
// other kind. It converts games to and from that library's type, names openings from its book, and
// draws 8×8 boards with its pieces.
//
// The library would castle the wrong piece in a shuffled position without saying so, and so
// conversion refuses any game whose castling is not that of ordinary chess.
package orthodox
