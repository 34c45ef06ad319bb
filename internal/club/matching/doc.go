// Package matching chooses among the ways to put things in pairs, and knows nothing of chess: change it
// only to make that faster or more general.
//
// A [Set] begins as every perfect matching of its vertices, and each criterion narrows it to the best of
// those left. So a list of criteria needs no weights that outbid one another, and no big numbers.
package matching
