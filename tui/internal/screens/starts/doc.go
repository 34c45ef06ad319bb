// Package starts draws the browser of every start of every variant.
package starts
