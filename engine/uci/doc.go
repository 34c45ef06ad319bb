// Package uci speaks the Universal Chess Interface in both directions: [Serve] offers package
// search to a chess GUI, and a [Client] drives another engine.
//
// Castling is written as the king taking its rook, except in classical positions while
// UCI_Chess960 is off. Both spellings are read.
package uci
