// Package graphics is what a terminal can draw besides text: how to ask it, and how a picture is
// carried through the layout of a screen as ordinary cells.
package graphics
