// Package route names the places that the program can be sent to: a new place is a type here, with
// all that is needed to open it. A session leads to another by a route, so none imports another for that.
//
// The public tui.Options names [Route], so this package keeps its path.
package route
