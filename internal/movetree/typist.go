package movetree

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
)

// A typist reads the words of a typed line into a tree.
type typist struct {
	letters engine.Letters
	lenient bool
	at      *Node
	// outer holds the move that each open bracket follows, and opened is set until a move follows the last.
	outer  []*Node
	opened bool
	// before is what stands between that bracket and its first move.
	before pgn.Comment
	result string
}

func (r *typist) read(word string) error {
	glyph, isGlyph := ParseGlyph(word)
	result, isResult := ParseResult(word)
	switch p := r.at.Position; {
	case word[0] == '{':
		comment := pgn.Comment(unbraced.Replace(Tidy(strings.TrimSuffix(word[1:], "}"))))
		if r.opened {
			r.before = r.before.Join(comment)
		} else {
			r.at.Comment = r.at.Comment.Join(comment)
		}
	case word == "(" && r.at.Parent == nil || word == "(" && r.opened:
		return errors.New("a bracket must follow the move that its variation replaces")
	case word == "(":
		r.outer, r.at, r.opened = append(r.outer, r.at), r.at.Parent, true
	case word == ")" && len(r.outer) == 0:
		return errors.New("a ) closes no variation")
	case word == ")":
		r.outer, r.at, r.opened, r.before = r.outer[:len(r.outer)-1], r.outer[len(r.outer)-1], false, ""
	case isGlyph:
		if !r.opened {
			r.at.mark(glyph)
		}
	case isResult:
		if len(r.outer) == 0 {
			r.result = result
		}
	case isNumber(word):
		number, _ := strconv.Atoi(strings.TrimRight(word, ".…"))
		if forBlack := strings.HasSuffix(word, "..") || strings.HasSuffix(word, "…"); number != p.MoveNumber() || forBlack && p.Turn() == engine.White {
			return fmt.Errorf("the number %s stands where %s is due, so a move is missing or is there twice", word, due(p))
		}
	default:
		return r.play(word)
	}
	return nil
}

func (r *typist) play(word string) error {
	m, glyphs, err := parseMarked(r.at.Position, r.letters, word)
	if err != nil {
		return err
	}
	r.at = r.at.Add(m)
	r.at.Comment, r.before, r.opened = r.before, "", false
	for _, glyph := range glyphs {
		r.at.mark(glyph)
	}
	return nil
}

func (n *Node) mark(glyph pgn.Glyph) {
	if !slices.Contains(n.Glyphs, glyph) {
		n.ToggleGlyph(glyph)
	}
}

// parseMarked reads a move, and the glyphs that touch it.
func parseMarked(p engine.Position, l engine.Letters, word string) (engine.Move, []pgn.Glyph, error) {
	var glyphs []pgn.Glyph
	for range 2 { // one for the move and one for the position
		for i := max(2, len(word)-len("=/∞")); i < len(word); i++ {
			if glyph, ok := ParseGlyph(word[i:]); ok && word[i] != 'N' && utf8.RuneStart(word[i]) {
				word, glyphs = word[:i], append(glyphs, glyph)
			}
		}
	}
	switch isPass := plainDashes.Replace(word) == "--"; {
	case isPass && p.InCheck():
		return 0, nil, &engine.MoveError{Err: engine.ErrIllegal, Text: word, Reason: "a player in check cannot pass"}
	case isPass && !p.HasMoves():
		return 0, nil, &engine.MoveError{Err: engine.ErrIllegal, Text: word, Reason: "the game has ended in stalemate"}
	case isPass:
		return engine.NullMove, glyphs, nil
	}
	m, err := p.ParseMoveIn(l, word)
	return m, glyphs, err
}
