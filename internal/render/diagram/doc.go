// Package diagram draws positions as SVG: the look of a printed board belongs here.
package diagram
