package course

import (
	"errors"
	"fmt"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/quiz"
)

// askSquare accepts any of the targets, which must not be empty.
func (s *setting) askSquare(text string, targets []engine.Square, right quiz.Remark, miss func(engine.Square) quiz.Remark) *question {
	return &question{
		Text: text, Wants: quiz.Square, Scene: s.Scene, solution: targets[0].String(),
		weigh: func(a answer) outcome {
			if slices.Contains(targets, a.square) {
				return solved(right, s.Scene)
			}
			r := miss(a.square)
			r.Bad = append(r.Bad, a.square)
			return wrong(r)
		},
	}
}

// whatStands says what is on a square, as the start of a sentence.
func (s *setting) whatStands(square engine.Square) string {
	if piece := s.Position.At(square); piece != engine.NoPiece {
		return fmt.Sprintf("That is the %s on %s.", piece, square)
	}
	return "Nothing stands on " + square.String() + "."
}

// pointTask accepts any of the squares that the author lists.
func pointTask(s *setting, args []string) (*question, error) {
	targets, err := s.squares(args)
	if err != nil {
		return nil, err
	}
	q := s.askSquare("Which square?", targets, saying("", targets...), func(square engine.Square) quiz.Remark {
		if s.Position.At(square) == engine.NoPiece {
			return saying("Not " + square.String() + ".")
		}
		return saying(s.whatStands(square) + " Look elsewhere.")
	})
	q.hints = []quiz.Remark{saying(fmt.Sprintf("Look along rank %d.", targets[0].Rank()+1))}
	return q, nil
}

func (s *setting) squares(names []string) ([]engine.Square, error) {
	if len(names) == 0 {
		return nil, errors.New("name at least one square")
	}
	squares := make([]engine.Square, len(names))
	for i, name := range names {
		var err error
		if squares[i], err = engine.ParseSquare(name); err != nil || squares[i].File() >= s.Variant.Files() {
			return nil, fmt.Errorf("%q is not a square of this board", name)
		}
	}
	return squares, nil
}

// culpritTask asks for a piece that forbids a castling.
func culpritTask(s *setting, args []string) (*question, error) {
	p := s.Position
	c, err := s.landable(p.Turn(), args)
	if err != nil {
		return nil, err
	} else if c.Legal() {
		return nil, fmt.Errorf("nothing forbids %s here", c.Name)
	}
	var culprits []engine.Square
	for _, fault := range c.Faults {
		culprits = append(culprits, fault.By...)
	}
	article := "the"
	if slices.Min(culprits) != slices.Max(culprits) {
		article = "a"
	}
	text := fmt.Sprintf("Find %s piece that forbids %s's %s.", article, c.Color.Title(), c.Name)
	q := s.askSquare(text, culprits, s.ruling(c), func(square engine.Square) quiz.Remark {
		r := quiz.Remark{Moves: []engine.Path{c.King, c.Rook}}
		switch piece := p.At(square); {
		case square == c.Rook.From && c.Breaks(engine.EndsInCheck) && len(p.Attackers(c.King.To, c.Color.Other())) == 0:
			r.Text = fmt.Sprintf("That rook shields %s only until it castles. Which piece does it shield it from?", c.King.To)
		case (square == c.King.From || square == c.Rook.From) && c.Breaks(engine.Blocked):
			r.Text = "That piece is castling. King and rook are never in each other's way."
		case square == c.King.From || square == c.Rook.From:
			r.Text = "That piece is castling, and its way is clear. Look for an enemy piece."
		case piece == engine.NoPiece && slices.Contains(s.ruling(c).Bad, square):
			r.Text = fmt.Sprintf("The trouble is on %s, but which piece attacks it?", square)
		case piece == engine.NoPiece:
			r.Text = words.Join(" ", s.whatStands(square), judge.Journeys(c))
		case piece.Color() == c.Color:
			r.Text = words.Join(" ", words.Sentence(judge.Describe(p, square)+" is on neither piece's way"), judge.Journeys(c))
		default:
			r.Text = words.Join(" ", words.Sentence(judge.Describe(p, square)+" attacks no square that the king needs"), judge.Journeys(c))
		}
		return r
	})
	q.Scene, s.topics = s.unmarked(c), append(s.topics, ruleOn(c))
	q.hints = slices.Concat(
		[]quiz.Remark{saying("Picture where king and rook would land. Is the way clear for both, and safe for the king?")}, pathHint(c),
		[]quiz.Remark{saying("The trouble is on "+c.Faults[0].Square.String()+".", c.Faults[0].Square)})
	return q, nil
}

// holderTask asks for a rook that may still castle.
func holderTask(s *setting, args []string) (*question, error) {
	p, us := s.Position, s.Position.Turn()
	var holders []engine.Square
	for _, side := range bothSides {
		if rook := p.Right(us, side); rook != engine.NoSquare {
			holders = append(holders, rook)
		}
	}
	if len(holders) == 0 {
		return nil, fmt.Errorf("%s has no castling right here", us.Title())
	}
	text := fmt.Sprintf("Find a rook with which %s may still castle.", us.Title())
	right := saying("That rook has never moved, and nor has its king.", holders...)
	q := s.askSquare(text, holders, right, func(square engine.Square) quiz.Remark {
		if p.At(square) == engine.PieceOf(us, engine.Rook) {
			return saying(words.Sentence(judge.Describe(p, square)+" holds no right") + " A rook that has moved has none, wherever it stands.")
		}
		return saying(words.Join(" ", s.whatStands(square), "Look for a "+us.String()+" rook."))
	})
	q.Scene.HideRights, s.topics = true, append(s.topics, practice.Rule(engine.NoRight))
	q.hints = []quiz.Remark{saying("Go through the moves that were played. Which rook was never touched?")}
	return q, noArguments(args)
}

// undefendedTask asks for a pawn that nothing protects.
func undefendedTask(s *setting, args []string) (*question, error) {
	p, us := s.Position, s.Position.Turn()
	pawn := engine.PieceOf(us, engine.Pawn)
	loose := slices.DeleteFunc(p.Find(pawn), func(square engine.Square) bool { return len(p.Attackers(square, us)) > 0 })
	if len(loose) == 0 {
		return nil, fmt.Errorf("every %s is defended here", pawn)
	}
	text := fmt.Sprintf("Find a %s that nothing defends.", pawn)
	q := s.askSquare(text, loose, saying("Nothing defends "+judge.List(loose)+".", loose...), func(square engine.Square) quiz.Remark {
		if p.At(square) != pawn {
			return saying(words.Join(" ", s.whatStands(square), "Look for a "+pawn.String()+"."))
		}
		guards := judge.Attacks(p, square, us)[:1]
		return quiz.Remark{Text: words.Sentence(judge.Describe(p, guards[0].From) + " defends " + square.String()), Attacks: guards}
	})
	q.hints = []quiz.Remark{saying("Take the pieces one by one, and cross off the pawns that each protects.")}
	return q, noArguments(args)
}
