package course

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/internal/judge"
)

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
		_, harmless := judge.HarmlessAttack(p, c)
		return harmless
	},
}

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
		case !isTrait && !slices.Contains(judge.Rules(), rule):
			return fmt.Errorf("%.30q is neither a rule %v nor one of %s", word, judge.Rules(), namesOf(traits))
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
