// Package newgame is the session that sets a game up: the fields of the form, which the dialogue asks
// one by one, and what each of them offers.
package newgame
