package plain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons"
	"github.com/backrank/backrank/variants"
)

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

// boardReadouts returns the commands that read a board. A sketch, if there is one, answers while the
// board is not yet a position.
func boardReadouts(b session.Board, sketch func() string) []session.Command {
	if b.At == nil {
		return []session.Command{readout("board", "", "what stands so far", func(string) string { return sketch() }).
			Or("diagram", "rank", "fen").If(sketch != nil, session.NoPosition)}
	}
	p := b.At.Position
	squares := func(word, args, does string) session.Command {
		return readout(word, args, does, func(name string) string { return spokenSquares(p, word, name) })
	}
	return []session.Command{
		readout("board", "", "every piece", func(string) string { return spokenBoard(p) }),
		squares("rank", "1", "what stands on a rank"), squares("file", "e", "on a file"), squares("square", "e4", "on a square"),
		readout("piece", "knight", "where those pieces stand", func(name string) string { return spokenKind(p, name) }).Or("pieces"),
		readout("legal", "[SQUARE]", "the legal moves; legal b1 gives one piece's", func(from string) string { return spokenMoves(p, from, false) }),
		readout("captures", "[SQUARE]", "the captures; captures b1 gives one piece's", func(from string) string { return spokenMoves(p, from, true) }),
		readout("last", "", "the last move", func(string) string { return text.LastMove(b.At) }),
		readout("moves", "", "all the moves", func(string) string {
			if end := b.At.End(); end.Parent != nil {
				return text.Wrap("Moves: " + movetree.Written(end.Root().Position, end.Moves()))
			}
			return text.LastMove(b.At)
		}),
		readout("diagram", "", "the board as a drawing", func(string) string {
			if b.Flipped {
				return text.FlippedBoard(p)
			}
			return text.Board(p)
		}),
	}
}

func spokenBoard(p engine.Position) string {
	return spokenArmy(p, engine.White) + "\n" + spokenArmy(p, engine.Black)
}

// spokenMoves lists the moves, or only the captures, of the piece on a square or else of all.
func spokenMoves(p engine.Position, square string, onlyCaptures bool) string {
	from, err := engine.ParseSquare(square)
	who, what := p.Turn().Title(), map[bool]string{false: "legal move", true: "capture"}[onlyCaptures]
	switch {
	case square == "" && !onlyCaptures:
		return "Legal moves: " + cmp.Or(text.LegalMoves(p), "none.")
	case square == "":
	case err != nil || from.File() >= p.Variant().Files():
		return fmt.Sprintf("The board has no square %q.", square)
	case p.At(from) == engine.NoPiece:
		return "Nothing stands on " + square + "."
	case p.At(from).Color() != p.Turn():
		return fmt.Sprintf("The %s on %s must wait: it is %s's move.", p.At(from), from, who)
	default:
		who = fmt.Sprintf("The %s on %s", p.At(from).Kind(), from)
	}
	var moves []string
	for _, m := range p.Moves() {
		twoPieces := m.IsCastling() || m.IsAdjustment()
		if (square == "" || m.From() == from || twoPieces && m.To() == from) && (!onlyCaptures || p.Captured(m) != engine.NoPiece) {
			moves = append(moves, p.SAN(m)+", "+text.Spoken(p, m)+".")
		}
	}
	if len(moves) == 0 {
		return fmt.Sprintf("%s has no %s.", who, what)
	}
	return fmt.Sprintf("%s has %s:\n%s", who, words.Count(len(moves), what), strings.Join(moves, "\n"))
}

// castlings is the guide to both of a player's.
func castlings(at *movetree.Node, c engine.Color) (said string) {
	for _, side := range []variants.Side{variants.Low, variants.High} {
		guide := lessons.Explain(at.Root().Position, at.Moves(), c, side)
		said += text.CastlingHeading(guide) + ".\n" + text.CastlingWords(guide)
	}
	return said
}

// spokenRank reads a home rank, in which '.' is an empty square.
func spokenRank(c engine.Color, letters string) string {
	squares := make([]string, len(letters))
	for file := range len(letters) {
		squares[file] = fmt.Sprint(engine.SquareAt(file, c.HomeRank()), " ", engine.KindOf(letters[file]))
	}
	return c.Title() + "'s rank: " + strings.Join(squares, ", ") + "."
}
