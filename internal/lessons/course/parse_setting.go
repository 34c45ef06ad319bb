package course

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/lessons/reply"
	"github.com/backrank/backrank/variants"
)

// setting lays out a step's board, and returns what is to be shown as movement first.
func (r *reader) setting(b block, variant *variants.Variant, previous *setting, bringsRanks bool) (*setting, []Motion, bool) {
	variant, ok := r.variant(b, variant)
	if !ok {
		return nil, nil, false
	}
	s, position := &setting{Scene: Scene{Variant: variant}}, b.get("position")
	switch {
	case bringsRanks:
		for _, f := range b.all("position", "play", "view", "show", "expect") {
			r.fail(f.line, "this task brings its own ranks, so it takes no %q", f.name)
			ok = false
		}
		return s, nil, ok
	case position.value != "":
		p, err := readPosition(variant, position.value)
		s.Position, s.Origin, ok = p, p, r.check(position, err)
	case previous == nil: // the step before has a mistake, which is reported
		ok = false
	case !previous.HasPosition():
		r.fail(b.line, `this step needs a "position": a start's number or letters, or a FEN`)
		ok = false
	default:
		s.Scene = previous.bare()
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

func (s *setting) playAll(spellings []string) ([]Motion, error) {
	var motions []Motion
	for _, spelling := range spellings {
		m, err := claimedMove(s.Position, spelling)
		if err != nil {
			return nil, err
		}
		motions = append(motions, Motion{s.Position, m})
		s.Scene = s.after(m)
	}
	return motions, nil
}

// lineEnd returns the scene in which the solution of a move task leaves the board.
func lineEnd(q *Question) Scene {
	right, _ := q.read(q.solution) // it was written from a legal move
	feedback := q.judge(right)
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

// show adds a start's card, a castling or some squares to the scene. A legal castling is also
// played out, and then taken back.
func (s *setting) show(words []string) ([]Motion, error) {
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
		s.Castlings = append(s.Castlings, c)
		if m, legal := s.Position.CastlingMove(c.Side); legal {
			return []Motion{{s.Position, m}}, err
		}
		return nil, err
	}
	squares, err := s.squares(words)
	s.Marked = append(s.Marked, squares...)
	return nil, err
}

// traits are what an author can claim of a castling, besides the rules that it breaks.
var traits = map[string]func(engine.Position, engine.Castling) bool{
	"legal": func(_ engine.Position, c engine.Castling) bool { return c.Legal() },
	"king-stays": func(_ engine.Position, c engine.Castling) bool {
		return c.King.To != engine.NoSquare && c.King.From == c.King.To
	},
	"rook-stays": func(_ engine.Position, c engine.Castling) bool {
		return c.Rook.To != engine.NoSquare && c.Rook.From == c.Rook.To
	},
	"swap": func(_ engine.Position, c engine.Castling) bool {
		return c.King.To != engine.NoSquare && c.King.To == c.Rook.From && c.Rook.To == c.King.From
	},
	"king-away": func(_ engine.Position, c engine.Castling) bool {
		return c.King.To != engine.NoSquare && (c.King.To.File()-c.King.From.File())*(c.Rook.From.File()-c.King.From.File()) < 0
	},
	"rook-attacked": func(p engine.Position, c engine.Castling) bool {
		_, harmless := reply.HarmlessAttack(p, c)
		return harmless
	},
}

var allRules = []engine.Rule{engine.NoRight, engine.NoRoom, engine.Blocked, engine.InCheck, engine.Attacked, engine.EndsInCheck}

// expect holds the position to what the author believes of it: "O-O blocked attacked". If it names
// any rule, it must name all that are broken.
func (s *setting) expect(words []string) error {
	c, err := s.castling(s.Position.Turn(), words[:1])
	if err != nil {
		return err
	}
	var named []engine.Rule
	for _, word := range words[1:] {
		word = strings.ToLower(strings.TrimSuffix(word, ","))
		holds, isTrait := traits[word]
		switch rule := engine.Rule(word); {
		case !isTrait && !slices.Contains(allRules, rule):
			return fmt.Errorf("%.30q is neither a rule %v nor one of %s", word, allRules, namesOf(traits))
		case isTrait && !holds(s.Position, c), !isTrait && !c.Breaks(rule):
			return fmt.Errorf("%q is not true of %s here. %s", word, c.Name, s.ruling(c).Text)
		case !isTrait:
			named = append(named, rule)
		}
	}
	for _, fault := range c.Faults {
		if len(named) > 0 && !slices.Contains(named, fault.Rule) {
			return fmt.Errorf("%s also breaks the rule %q. %s", c.Name, fault.Rule, fault.Text)
		}
	}
	return nil
}

var squareName = regexp.MustCompile(`\b[a-j][1-8]\b`)

func squaresNamedIn(text string) []engine.Square {
	var squares []engine.Square
	for _, name := range squareName.FindAllString(text, -1) {
		square, _ := engine.ParseSquare(name) // the pattern admits only squares
		squares = append(squares, square)
	}
	return squares
}
