// Package page lays out what is printed on paper, as one HTML file that needs no other: what goes where on
// a sheet belongs here, and the look of a board in package diagram.
//
// A [Page] is a list of parts, and each kind of part has a template in parts.html. Every length in
// print.css fits both A4 and Letter.
package page
