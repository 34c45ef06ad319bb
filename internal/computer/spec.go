package computer

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine/search"
)

// DefaultLevel is the level of a plain "computer".
const DefaultLevel = 4

// A Level is one strength of the built-in engine.
type Level struct {
	Number        int
	Name, Summary string
}

// Levels holds every level, weakest first.
var Levels = [search.MaxLevel]Level{
	{1, "Beginner", "Knows the moves, and leaves pieces hanging."},
	{2, "Novice", "Takes what is offered, but misses many threats."},
	{3, "Learner", "Looks a move ahead, and falls for forks."},
	{4, "Casual", "Plays sensibly, with a blunder or two a game."},
	{5, "Improver", "Sees short tactics, and sometimes misses a long move."},
	{6, "Club player", "Seldom gives anything away."},
	{7, "Team captain", "Punishes loose play."},
	{8, "Expert", "Calculates well, with rare slips."},
	{9, "Master", "Overlooks nothing within its reach."},
	{10, "Full strength", "The engine at its best."},
}

// A Spec says who plays one side. The zero value is a human.
type Spec struct {
	// Level is set for the built-in engine, and Path for an outside one.
	Level int
	Path  string
}

// Strongest is the built-in engine at full strength, as hints and analysis want it.
var Strongest = Spec{Level: search.MaxLevel}

// ParseSpec reads "human", "computer", "computer:LEVEL" or "uci:PATH". A level is a number or a name.
func ParseSpec(text string) (Spec, error) {
	kind, detail, detailed := strings.Cut(text, ":")
	detail = strings.TrimSpace(detail)
	switch kind = strings.ToLower(strings.TrimSpace(kind)); {
	case kind == "human" && !detailed:
		return Spec{}, nil
	case kind == "computer" && !detailed:
		return Spec{Level: DefaultLevel}, nil
	case kind == "computer":
		name := strings.Join(strings.Fields(strings.ReplaceAll(detail, "-", " ")), " ")
		for _, level := range Levels {
			if detail == strconv.Itoa(level.Number) || strings.EqualFold(name, level.Name) {
				return Spec{Level: level.Number}, nil
			}
		}
		return Spec{}, fmt.Errorf("the computer's level must be from 1 to %d, not %q", len(Levels), detail)
	case kind == "uci" && detail != "":
		return Spec{Path: anchored(detail)}, nil
	}
	return Spec{}, fmt.Errorf("%q is not a player: use human, computer, computer:LEVEL or uci:PATH", text)
}

// IsHuman reports whether no engine plays the side.
func (s Spec) IsHuman() bool { return s == Spec{} }

// String writes the spec as ParseSpec reads it.
func (s Spec) String() string {
	switch {
	case s.IsHuman():
		return "human"
	case s.Path != "":
		return "uci:" + s.Path
	}
	return fmt.Sprintf("computer:%d", s.Level)
}

// Title names the player before any engine has been started, as in "Casual (level 4)".
func (s Spec) Title() string {
	switch {
	case s.Path != "":
		return shortName(s.Path)
	case s.Level < 1 || s.Level > len(Levels):
		return "Human"
	}
	return fmt.Sprintf("%s (level %d)", Levels[s.Level-1].Name, s.Level)
}
