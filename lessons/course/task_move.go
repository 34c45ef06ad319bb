package course

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
)

// moveTask asks for the moves of a line, and plays every second one as the opponent's. The last
// may have alternatives: "Nf3/Nc3".
func moveTask(s *setting, args []string) (*question, error) {
	args = withoutMoveNumbers(args)
	if len(args) == 0 {
		return nil, errors.New("name the move to find")
	}
	return s.askLine(s.Scene, args)
}

func (s *setting) askLine(scene quiz.Scene, line []string) (*question, error) {
	p := scene.Position
	var accepted []engine.Move
	for spelling := range strings.SplitSeq(line[0], "/") {
		m, err := claimedMove(p, spelling)
		if err != nil {
			return nil, err
		}
		accepted = append(accepted, m)
	}
	wanted := accepted[0]
	rest, err := s.continuation(scene.After(wanted), line[1:])
	if err != nil {
		return nil, err
	} else if len(accepted) > 1 && len(line) > 1 {
		return nil, errors.New("only the last move of a line can have alternatives")
	}
	q := &question{Text: p.Turn().Title() + " to move.", Wants: quiz.Move, Scene: scene, solution: p.SAN(wanted)}
	q.hints = []quiz.Remark{saying("Look at "+judge.Describe(p, wanted.From())+".", wanted.From())}
	named := slices.Contains(strings.FieldsFunc(s.ask, isPunctuation), q.solution) || s.ask == "" && wanted.IsCastling()
	if wanted.IsCastling() {
		c := p.Castling(p.Turn(), engine.CastlingSide(wanted))
		s.topics = append(s.topics, practice.Landing(s.Variant, c))
		q.Text = fmt.Sprintf("Play %s for %s.", c.Name, c.Color.Title())
		q.hints = []quiz.Remark{saying(fmt.Sprintf("Put the king on its rook, on %s, to castle.", c.Rook.From), c.King.From, c.Rook.From)}
	}
	if !named {
		q.sought = accepted
	}
	if idea := ideaOf(p, wanted); idea != "" && !named {
		q.hints = slices.Insert(q.hints, 0, saying(idea))
	}
	q.weigh = func(a answer) outcome {
		anotherMate := a.refusal == nil && !named && explain.IsMate(p.Play(wanted)) && explain.IsMate(p.Play(a.move))
		if !slices.Contains(accepted, a.move) && !anotherMate {
			return wrongMove(p, wanted, a, named)
		}
		played := narrated(p, a.move)
		played.Text = words.Join(" ", played.Text, rest.Text)
		motions := append([]quiz.Motion{{Before: p, Move: a.move}}, rest.Motions...)
		switch {
		case rest.next != nil:
			return onTo(rest.next, saying(played.Text), motions...)
		case len(rest.Motions) > 0:
			return solved(saying(played.Text), rest.end, motions...)
		}
		return solved(played, scene.After(a.move), motions...)
	}
	return q, nil
}

func isPunctuation(r rune) bool { return strings.ContainsRune(" .,:;?!", r) }

// ideaOf is a hint that tells the sort of move, and not which. It is empty for a quiet one.
func ideaOf(p engine.Position, m engine.Move) string {
	switch {
	case p.Play(m).InCheck():
		return "Look at every check, and at how it could be answered."
	case m.IsCastling():
		return "Castling moves two pieces. Picture where both would stand, and what the opponent could do next."
	case p.Captured(m) != engine.NoPiece:
		return "Look at every capture, and at what could take back."
	}
	return ""
}

// continuation is the opponent's reply, if the line has one, and the question after it.
func (s *setting) continuation(scene quiz.Scene, line []string) (outcome, error) {
	if len(line) == 0 {
		return outcome{}, nil
	}
	p := scene.Position
	m, err := claimedMove(p, line[0])
	if err != nil {
		return outcome{}, err
	}
	rest := solved(saying(fmt.Sprintf("%s answers %s.", p.Turn().Title(), p.SAN(m))), scene.After(m), quiz.Motion{Before: p, Move: m})
	if len(line) > 1 {
		rest.next, err = s.askLine(rest.end, line[1:])
	}
	return rest, err
}

// claimedMove reads an author's move, and holds it to the check or mate that it claims.
func claimedMove(p engine.Position, spelling string) (engine.Move, error) {
	m, err := p.ParseMove(spelling)
	if err != nil {
		return m, err
	}
	switch after := p.Play(m); {
	case strings.Contains(spelling, "#") && !explain.IsMate(after):
		return m, fmt.Errorf("%s is not checkmate", spelling)
	case strings.Contains(spelling, "+") && !after.InCheck():
		return m, fmt.Errorf("%s is not check", spelling)
	}
	return m, nil
}

func withoutMoveNumbers(words []string) []string {
	var moves []string
	for _, word := range words {
		if number, move, dotted := strings.Cut(word, "."); dotted && strings.Trim(number, "0123456789") == "" {
			word = strings.TrimLeft(move, ".")
		}
		if word != "" {
			moves = append(moves, word)
		}
	}
	return moves
}

// narrated says what a right move did.
func narrated(p engine.Position, m engine.Move) quiz.Remark {
	if m.IsCastling() {
		c := p.Castling(p.Turn(), engine.CastlingSide(m))
		return saying(judge.Journeys(c), c.King.To, c.Rook.To)
	}
	mover, after := p.At(m.From()).Kind(), p.Play(m)
	text := fmt.Sprintf("The %s goes to %s", mover, m.To())
	if m.IsAdjustment() {
		text = fmt.Sprintf("The bishop and the %s change places", p.At(m.To()).Kind())
	} else if m.Promotion() != engine.NoKind {
		text = fmt.Sprintf("The pawn reaches %s, and the %s takes its place", m.To(), m.Promotion())
	} else if m.IsEnPassant() {
		text = fmt.Sprintf("The pawn goes to %s, and takes the pawn that passed it", m.To())
	} else if taken := p.Captured(m); taken != engine.NoPiece {
		text = fmt.Sprintf("The %s takes the %s on %s", mover, taken.Kind(), m.To())
	}
	if after.InCheck() && after.HasMoves() {
		text += ", with check"
	} else if after.InCheck() {
		text += ": checkmate"
	}
	return saying(text+".", m.To())
}
