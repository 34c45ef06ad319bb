package engine

import (
	"strconv"
	"unicode/utf8"

	"github.com/backrank/backrank/internal/words"
)

// quoted shows a player's text in a message, cut short and with its control characters escaped.
func quoted(text string) string {
	const most = 24
	if utf8.RuneCountInString(text) > most {
		text = string([]rune(text)[:most]) + "..."
	}
	return strconv.Quote(text)
}

// describe names the piece on a square: "the rook on d8".
func (p *Position) describe(s Square) string {
	return "the " + p.At(s).Kind().String() + " on " + s.String()
}

// describeAll names several pieces: "the rook on d8 and the bishop on g4".
func (p *Position) describeAll(squares []Square) string {
	names := make([]string, len(squares))
	for i, s := range squares {
		names[i] = p.describe(s)
	}
	return words.And(names)
}

// attackBy makes pieces the subject of "attack": "the rook on d8 attacks".
func (p *Position) attackBy(squares []Square) string {
	if len(squares) == 1 {
		return p.describeAll(squares) + " attacks"
	}
	return p.describeAll(squares) + " attack"
}

// article puts "a" or "an" before a kind of piece.
func article(k Kind) string {
	if k == Archbishop {
		return "an " + k.String()
	}
	return "a " + k.String()
}
