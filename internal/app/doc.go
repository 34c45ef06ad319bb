// Package app opens the session for each route: a new thing that a person can do is a package beneath
// this one, a type in route, and a case in [Open]. Nothing here or beneath knows of terminals.
package app
