package plain

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/variants"
)

// readOutHelp lists the words that readOut answers to.
const readOutHelp = "To hear the position say: board, rank 1, file e, square e4, piece knight, " +
	"castling, castling black, legal, diagram or fen."

// readOut answers a line that asks about the position that the moves reach from start, and reports
// whether the line was such a question.
func (d *dialogue) readOut(line string, start engine.Position, moves []engine.Move) bool {
	p := start
	for _, m := range moves {
		p = p.Play(m)
	}
	word, about, _ := strings.Cut(strings.ToLower(line), " ")
	switch about = strings.TrimSpace(about); word {
	case "board":
		d.say(spokenArmy(p, engine.White) + "\n" + spokenArmy(p, engine.Black))
	case "rank", "file", "square":
		d.say(spokenSquares(p, word, about))
	case "piece", "pieces":
		d.say(spokenKind(p, about))
	case "castling", "castlings", "castle", "guide":
		c := p.Turn()
		if about == c.Other().String() {
			c = c.Other()
		}
		for _, side := range []variants.Side{variants.Low, variants.High} {
			guide := lessons.Explain(start, moves, c, side)
			d.say(text.CastlingHeading(guide) + ".\n" + text.CastlingWords(guide))
		}
	case "legal":
		d.say("Legal moves: " + text.LegalMoves(p))
	case "diagram":
		d.say(text.Board(p))
	case "fen":
		d.say(p.FEN())
	default:
		return false
	}
	return true
}

func spokenArmy(p engine.Position, c engine.Color) string {
	var groups []string
	for kind := engine.King; kind >= engine.Pawn; kind-- {
		if squares := p.Find(engine.PieceOf(c, kind)); len(squares) == 1 {
			groups = append(groups, kind.String()+" "+squareList(squares))
		} else if len(squares) > 1 {
			groups = append(groups, kind.String()+"s "+squareList(squares))
		}
	}
	return c.Title() + ": " + strings.Join(groups, "; ") + "."
}

func squareList(squares []engine.Square) string {
	if len(squares) == 0 {
		return "none"
	}
	return strings.Join(words.Names(squares), ", ")
}

// spokenSquares reads the squares whose name is, or holds, a rank's digit or a file's letter.
func spokenSquares(p engine.Position, word, name string) string {
	var pieces []string
	exists := false
	for rank := range engine.Ranks {
		for file := range p.Variant().Files() {
			s := engine.SquareAt(file, rank)
			if name != map[string]string{"square": s.String(), "file": s.String()[:1], "rank": s.String()[1:]}[word] {
				continue
			}
			if exists = true; p.At(s) != engine.NoPiece {
				pieces = append(pieces, fmt.Sprintf("%s %s", s, p.At(s)))
			}
		}
	}
	switch {
	case !exists:
		return fmt.Sprintf("The board has no %s %q. Try rank 1, file e or square e4.", word, name)
	case len(pieces) == 0:
		return fmt.Sprintf("Nothing stands on %s %s.", word, name)
	}
	return strings.Join(pieces, ", ") + "."
}

func spokenKind(p engine.Position, name string) string {
	for kind := engine.Pawn; kind <= engine.King; kind++ {
		if strings.TrimSuffix(name, "s") == kind.String() || len(name) == 1 && engine.KindOf(name[0]) == kind {
			return fmt.Sprintf("White %ss: %s. Black %ss: %s.", kind, squareList(p.Find(engine.PieceOf(engine.White, kind))),
				kind, squareList(p.Find(engine.PieceOf(engine.Black, kind))))
		}
	}
	return "Name a kind of piece, as in: piece knight."
}
