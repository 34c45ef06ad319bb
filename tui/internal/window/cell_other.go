//go:build !unix

package window

import "image"

// Cell is zero, since this system does not measure cells in pixels.
func (w *Window) Cell() image.Point { return image.Point{} }
