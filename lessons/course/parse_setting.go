package course

import (
	"errors"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

// setting lays out a step's board, and returns what is to be shown as movement first.
func (r *reader) setting(b block, variant *variants.Variant, previous *setting, t task) (*setting, []quiz.Motion, bool) {
	variant, ok := r.variant(b, variant)
	if !ok {
		return nil, nil, false
	}
	s, position := &setting{Scene: quiz.Scene{Variant: variant}}, b.get("position")
	switch {
	case t.bringsRanks:
		return s, nil, r.forbid(b, "this task brings its own ranks", "position", "play", "view", "show", "expect")
	case strings.Contains(position.value, "."):
		ok = r.forbid(b, "a rank with gaps only illustrates choices", "do", "play", "view", "show", "expect")
		return s, nil, r.check(position, s.unfinishedRanks(position.value)) && ok
	case position.value != "":
		p, err := readPosition(variant, position.value)
		s.Position, s.Origin, ok = p, p, r.check(position, err)
	case previous == nil: // the step before has a mistake, which is reported
		ok = false
	case !previous.HasPosition():
		r.fail(b.line, `this step needs a "position": a start's number or letters, or a FEN`)
		ok = false
	default:
		s.Scene = previous.Bare()
	}
	if !ok {
		return nil, nil, false
	}
	intro, err := s.playAll(withoutMoveNumbers(strings.Fields(b.get("play").value)))
	ok = r.check(b.get("play"), err) && r.check(b.get("view"), s.view(b.get("view").value))
	for _, f := range b.all("show") {
		demonstration, err := s.show(strings.Fields(f.value))
		intro, ok = append(intro, demonstration...), ok && r.check(f, err)
	}
	return s, intro, ok
}

// forbid reports each of those fields that a block has, and whether it had none.
func (r *reader) forbid(b block, why string, names ...string) bool {
	for _, f := range b.all(names...) {
		r.fail(f.line, "%s, so this step takes no %q", why, f.name)
	}
	return len(b.all(names...)) == 0
}

// unfinishedRanks reads White's rank with dots for gaps and, after a slash, Black's if it differs.
func (s *setting) unfinishedRanks(text string) error {
	white, black, differs := strings.Cut(text, "/")
	white, _, err := missingFrom(s.Variant, strings.Fields(white))
	if s.Scene = rankScene(s.Variant, white); err == nil && differs {
		s.Black, _, err = missingFrom(s.Variant, strings.Fields(black))
	}
	return err
}

// readPosition reads a FEN, a start's number or a start's letters.
func readPosition(v *variants.Variant, text string) (engine.Position, error) {
	if strings.Count(text, "/") > 1 {
		return engine.ParseFEN(v, text)
	}
	read := v.ParseRank
	if strings.ContainsAny(text, "0123456789") {
		read = v.ParseNumber
	}
	start, err := read(text)
	if err != nil {
		return engine.Position{}, err
	}
	return engine.NewPosition(start), nil
}

func (s *setting) playAll(spellings []string) ([]quiz.Motion, error) {
	var motions []quiz.Motion
	for _, spelling := range spellings {
		m, err := claimedMove(s.Position, spelling)
		if err != nil {
			return nil, err
		}
		motions = append(motions, quiz.Motion{Before: s.Position, Move: m})
		s.Scene = s.After(m)
	}
	return motions, nil
}

// lineEnd returns the scene in which the solution of a move task leaves the board.
func lineEnd(q *question) quiz.Scene {
	feedback := q.answered()
	if feedback.next != nil {
		return lineEnd(feedback.next)
	}
	return feedback.end
}

func (s *setting) view(side string) error {
	switch strings.ToLower(side) {
	case "":
	case "white", "black":
		s.Flipped = strings.EqualFold(side, "black")
	default:
		return errors.New(`the view is "white" or "black"`)
	}
	return nil
}

// show adds a start's card, a castling, or some squares and arrows to the scene. A legal castling is also
// played out, and then taken back.
func (s *setting) show(words []string) ([]quiz.Motion, error) {
	if len(words) == 1 && strings.EqualFold(words[0], "card") {
		start, isStart := s.Position.Start()
		if !isStart {
			return nil, errors.New("only a start has a card")
		}
		s.Card = &start
		return nil, nil
	}
	if strings.ContainsAny(words[0][:1], "Oo0") {
		c, err := s.landable(s.Position.Turn(), words)
		c.Faults = nil // finding them is the learner's part
		s.Castlings = append(s.Castlings, c)
		if m, legal := s.Position.CastlingMove(c.Side); legal {
			return []quiz.Motion{{Before: s.Position, Move: m}}, err
		}
		return nil, err
	}
	for _, word := range words {
		names := []string{word}
		if len(word) == len("g1f3") {
			names = []string{word[:2], word[2:]}
		}
		switch squares, err := s.squares(names); {
		case err != nil:
			return nil, err
		case len(squares) == 2 && squares[0] != squares[1]:
			s.Arrows = append(s.Arrows, engine.Path{From: squares[0], To: squares[1]})
		default:
			s.Marked = append(s.Marked, squares[0])
		}
	}
	return nil, nil
}

var squareName = words.Pattern(`\b[a-j][1-8]\b`)

func squaresNamedIn(text string) []engine.Square {
	var squares []engine.Square
	for _, name := range squareName().FindAllString(text, -1) {
		square, _ := engine.ParseSquare(name) // the pattern admits only squares
		squares = append(squares, square)
	}
	return squares
}
