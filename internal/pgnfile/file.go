package pgnfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/textfile"
	"github.com/backrank/backrank/internal/userpath"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

// A File is PGN that can be read more than once: Text if that is not nil, or else the file called Name.
type File struct {
	Name string
	Text []byte
}

// pastedPosition matches a board among the first words, or an address.
var pastedPosition = words.Pattern(`^(?:\S+\s+){0,2}(?:\w+/){4}|^https?://|^\S*(?:lichess\.org|fen=)`)

// Pasted returns pasted PGN as a file, a pasted FEN as a game without moves, or the file that was
// dropped on the terminal. A FEN is read by the preferred variant, which may be nil, or else by the first that fits it.
func Pasted(text string, preferred *variants.Variant) (File, error) {
	text = strings.TrimSpace(textfile.Decode([]byte(text)))
	if path := userpath.Full(text); !strings.Contains(text, "\n") && slices.Contains(Extensions, extension(path)) {
		return File{Name: path}, nil
	}
	if !pastedPosition().MatchString(text) || strings.Contains(text, "[") {
		return File{"the paste", []byte(text + "\n")}, nil
	}
	var refusal error
	for _, v := range append([]*variants.Variant{cmp.Or(preferred, variants.All()[0])}, variants.All()...) {
		p, err := engine.ParseFEN(v, text)
		if refusal = cmp.Or(refusal, err); err == nil {
			game, err := Text(&pgn.Game{Variant: v, Start: p})
			return File{"the paste", []byte(game)}, err
		}
	}
	return File{}, refusal
}

// Text returns a game in export form.
func Text(g *pgn.Game) (string, error) {
	var out strings.Builder
	err := pgn.Write(&out, g)
	return out.String(), err
}
