// Package library is the session of the saved games: listing, finding, exporting and deleting them.
// How they are kept belongs in internal/store.
package library
