package draft

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

// Words lists what can be typed, for help.
var Words = []struct{ Form, Does string }{
	{"Ke1 rh8", "place; capitals are White's"},
	{"xe4", "empty a square"},
	{"e2e4", "move a piece"},
	{"white, black", "set the side to move"},
	{"right h1", "give or take a rook's right"},
	{"ep d6", "allow en passant"},
	{"adjust white", "switch the adjustment"},
	{"clear", "leave only the kings"},
	{"start 518", "by number or letters"},
	{"variant mcrc", "change the rules"},
	{"a FEN", "set up that position"},
}

// Do carries out a typed line, or says why it cannot and changes nothing.
func (d Draft) Do(line string) (Draft, error) {
	next, err := d.do(line)
	if err != nil {
		return d, err
	}
	return next, nil
}

func (d Draft) do(line string) (Draft, error) {
	word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	rest = strings.TrimSpace(rest)
	c, isColor := colorNamed(word)
	switch word = strings.ToLower(word); {
	case word == "fen":
		return d.loaded(rest)
	case word == "start":
		return d.started(rest)
	case strings.Contains(line, "/"):
		return d.loaded(line)
	case word == "variant":
		v, err := variants.Named(rest)
		if err != nil {
			return d, err
		}
		return d.inVariant(v), nil
	case word == "clear":
		return d.cleared(), nil
	case word == "ep":
		return d.withEnPassant(rest)
	case word == "right":
		rook, err := engine.ParseSquare(rest)
		if err != nil {
			return d, fmt.Errorf("name the rook's square, as in right h1: %w", err)
		}
		return d.toggledRight(rook)
	case word == "adjust":
		if c, isColor = colorNamed(rest); !isColor {
			c = d.Turn
		}
		return d.toggledAdjustment(c)
	case isColor && (rest == "" || strings.EqualFold(rest, "to move")):
		d.Turn, d.EnPassant = c, engine.NoSquare
		return d, nil
	case isColor:
		return d.spoken(c, rest)
	}
	var err error
	for word := range strings.FieldsSeq(strings.ReplaceAll(line, ",", " ")) {
		if d, err = d.edited(word); err != nil {
			break
		}
	}
	return d, err
}

func colorNamed(word string) (engine.Color, bool) {
	if strings.EqualFold(word, engine.Black.String()) {
		return engine.Black, true
	}
	return engine.White, strings.EqualFold(word, engine.White.String())
}

// PieceNamed reads a piece's letter as FEN writes it, and gives NoPiece for anything else.
func PieceNamed(letter string) engine.Piece {
	if len(letter) != 1 || engine.KindOf(letter[0]) == engine.NoKind {
		return engine.NoPiece
	}
	if letter == strings.ToUpper(letter) {
		return engine.PieceOf(engine.White, engine.KindOf(letter[0]))
	}
	return engine.PieceOf(engine.Black, engine.KindOf(letter[0]))
}

// edited carries out one word that ends in a square: Ke1, xe4 or e2e4.
func (d Draft) edited(word string) (Draft, error) {
	cut := max(len(word)-2, 0)
	head := strings.TrimSuffix(word[:cut], "-")
	if square, err := engine.ParseSquare(word[cut:]); err == nil {
		if from, err := engine.ParseSquare(head); err == nil {
			return d.Move(from, square)
		}
		if piece := PieceNamed(head); piece != engine.NoPiece || strings.EqualFold(head, "x") {
			return d.Put(square, piece)
		}
	}
	return d, fmt.Errorf("%.24q is not an edit: Ke1 places a white king, ke8 a black one, xe4 empties a square and e2e4 moves a piece", word)
}

// spoken places a piece that is named in full, as in "white king e1", since speech has no capitals.
func (d Draft) spoken(c engine.Color, text string) (Draft, error) {
	words := strings.Fields(strings.ToLower(text))
	square, err := engine.ParseSquare(words[len(words)-1])
	for kind := engine.Pawn; kind <= engine.King && err == nil; kind++ {
		if words[0] == kind.String() {
			return d.Put(square, engine.PieceOf(c, kind))
		}
	}
	return d, fmt.Errorf("name a piece and a square, as in %s knight f3", c)
}

func (d Draft) loaded(fen string) (Draft, error) {
	p, err := engine.ParseFEN(d.Variant, fen)
	return Of(p), err
}

func (d Draft) started(name string) (Draft, error) {
	start, err := d.Variant.Default(), error(nil)
	if name != "" {
		start, err = d.Variant.Parse(name)
	}
	if err != nil {
		return d, err
	}
	return Of(engine.NewPosition(start)), nil
}
