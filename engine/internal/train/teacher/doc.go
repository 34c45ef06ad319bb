// Package teacher scores eight-file positions with the network of Stockfish 15.1, which Stockfish's
// authors and volunteers trained and gave to the public domain.
//
// Asking Stockfish itself labels about 6,000 positions a second. Running the file that its
// export_net command writes gives the same static scores, over twenty times as fast.
package teacher
