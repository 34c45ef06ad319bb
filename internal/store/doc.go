// Package store keeps the player's data: saved games, studies and their drafts, progress and settings. No
// other package writes to those files. Every write is atomic and synced, and locks keep two copies of
// the program from overwriting each other.
package store
