//go:build unix

package window

import (
	"image"

	"golang.org/x/sys/unix"
)

// Cell is the system's measure of a cell in pixels, or zero. Some terminals give it only this way.
func (w *Window) Cell() image.Point {
	size, err := unix.IoctlGetWinsize(int(w.Fd()), unix.TIOCGWINSZ)
	if err != nil || size.Col == 0 || size.Row == 0 {
		return image.Point{}
	}
	return image.Pt(int(size.Xpixel/size.Col), int(size.Ypixel/size.Row))
}
