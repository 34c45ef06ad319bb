package theme

// The terminal's own sixteen colours.
const (
	ansiBlack = indexed + iota
	ansiRed
	ansiGreen
	ansiYellow
	ansiBlue
	ansiMagenta
	ansiCyan
	ansiWhite
	ansiGrey
	ansiBrightRed
	ansiBrightGreen
	ansiBrightYellow
	ansiBrightBlue
	_
	ansiBrightCyan
	ansiBrightWhite
)

// sixteenBoard uses the two colours that are mid-tones in nearly every terminal's palette.
var sixteenBoard = BoardInks{
	Plain:   Ground{ansiCyan, ansiGrey},
	Moved:   Ground{ansiYellow, ansiYellow},
	Chosen:  Ground{ansiGreen, ansiGreen},
	Danger:  Ground{ansiRed, ansiRed},
	Goal:    Ground{ansiGreen, ansiGreen},
	Barred:  Ground{ansiCyan, ansiGrey},
	Brushes: [4]Ink{ansiBrightGreen, ansiBrightRed, ansiBrightYellow, ansiBlue},
	Washes:  [4]Ground{{ansiGreen, ansiGreen}, {ansiRed, ansiRed}, {ansiYellow, ansiYellow}, {ansiBrightBlue, ansiBrightBlue}},
	Pieces:  [2]Ink{ansiBrightWhite, ansiBlack}, Ghosts: [2]Ink{ansiWhite, ansiBlue},
	Lit: [2]Ink{ansiBrightWhite, ansiBlack}, Shaded: [2]Ink{ansiBrightWhite, ansiBlack},
	Sign: ansiBlack, Cursor: ansiBrightWhite, Rim: ansiBlack,
	Tag: ansiBrightYellow, OnTag: ansiBlack,
}

func sixteenText(dark bool) textInks {
	if dark {
		return textInks{
			faint: ansiGrey, rule: ansiGrey,
			accent: ansiBrightCyan, good: ansiBrightGreen, bad: ansiBrightRed, warn: ansiBrightYellow,
		}
	}
	return textInks{faint: ansiGrey, rule: ansiGrey, accent: ansiBlue, good: ansiGreen, bad: ansiRed, warn: ansiMagenta}
}
