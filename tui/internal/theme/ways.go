package theme

import (
	"github.com/backrank/backrank/internal/settings"
	"github.com/backrank/backrank/tui/internal/graphics"
)

var (
	protocols = map[string]graphics.Protocol{settings.PiecesKitty: graphics.Kitty, settings.PiecesSixel: graphics.Sixel}
	mosaics   = map[string]graphics.Mosaic{
		settings.PiecesOctants: graphics.Octants, settings.PiecesSextants: graphics.Sextants, settings.PiecesPixel: graphics.Quadrants,
	}
)

// wayOfDrawing is the player's choice, or else the best that the terminal has.
// Pictures need a theme of full colour.
func (t Theme) wayOfDrawing() string {
	chosen := t.Settings.Pieces
	if _, pictured := protocols[chosen]; chosen != settings.Auto && !pictured {
		return chosen
	}
	for way, protocol := range protocols {
		if protocol == t.Protocol {
			return way
		}
	}
	for way, mosaic := range mosaics {
		if mosaic == t.Terminal.Mosaic {
			chosen = way
		}
	}
	return chosen
}

// Pictures reports whether pieces are drawn as pictures.
func (t Theme) Pictures() bool { return protocols[t.Pieces] != graphics.NoPictures }

// Mosaic returns the characters that pieces are built from, and false if they are not built so.
func (t Theme) Mosaic() (graphics.Mosaic, bool) {
	mosaic, built := mosaics[t.Pieces]
	return mosaic, built
}

// Ways returns the theme once for each way of drawing pieces that can be shown, the best first.
// Of the two protocols, that is only the one in use.
func (t Theme) Ways() []Theme {
	var ways []Theme
	for _, way := range settings.PieceStyles[1:] {
		protocol, pictured := protocols[way]
		_, built := mosaics[way]
		if pictured && protocol != t.Protocol || built && !t.Coloured || !t.Terminal.UTF8 && way != settings.PiecesLetters {
			continue
		}
		other := t
		other.Pieces, other.Settings.Pieces = way, way
		ways = append(ways, other)
	}
	return ways
}

// Unannounced reports whether the player has chosen pictures that the terminal did not say it has.
func (t Theme) Unannounced() bool { return t.Pictures() && t.Protocol != t.Terminal.Pictures }
