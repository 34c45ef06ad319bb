package dutch

import "github.com/backrank/backrank/engine"

// A Strength is how much a player is due a colour (1.7).
type Strength uint8

// The strengths.
const (
	None Strength = iota
	Mild
	Strong
	Absolute
)

// A Preference is the colour that a player is due.
type Preference struct {
	Colour   engine.Color
	Strength Strength
}

// A ColourRule is the step of 5.2 that decided a pair's colours.
type ColourRule uint8

// The steps, in order. Both also covers a pair in which only one has a preference.
const (
	Both ColourRule = iota
	Stronger
	Wider
	Alternate
	Higher
	Drawn
)

func sign(c engine.Color) int { return 1 - 2*int(c) }

func abs(n int) int { return max(n, -n) }

// hadTwice reports whether the last two games were played with a colour.
func (p *player) hadTwice(c engine.Color) bool {
	n := len(p.colours)
	return n >= 2 && p.colours[n-1] == c && p.colours[n-2] == c
}

func (p *player) preference() Preference {
	if len(p.colours) == 0 {
		return Preference{}
	}
	last, rarer := p.colours[len(p.colours)-1], engine.White
	if p.difference > 0 {
		rarer = engine.Black
	}
	switch {
	case abs(p.difference) > 1:
		return Preference{rarer, Absolute}
	case p.hadTwice(last):
		return Preference{last.Other(), Absolute}
	case p.difference != 0:
		return Preference{rarer, Strong}
	}
	return Preference{last.Other(), Mild}
}

// clash is the strength of the preference that must be denied if two players meet.
func clash(a, b *player) Strength {
	if a.wants.Colour != b.wants.Colour {
		return None
	}
	return min(a.wants.Strength, b.wants.Strength)
}

// allocate returns the colour of a, who is ranked above b (5.2).
func allocate(a, b *player, initial engine.Color) (engine.Color, ColourRule) {
	favour := func(first bool) engine.Color {
		if first {
			return a.wants.Colour
		}
		return b.wants.Colour.Other()
	}
	switch {
	case a.wants.Strength == None && b.wants.Strength == None:
		return initial ^ engine.Color(1-a.seed%2), Drawn
	case clash(a, b) == None:
		return favour(a.wants.Strength != None), Both
	case a.wants.Strength != b.wants.Strength:
		return favour(a.wants.Strength > b.wants.Strength), Stronger
	case a.wants.Strength == Absolute && abs(a.difference) != abs(b.difference):
		return favour(abs(a.difference) > abs(b.difference)), Wider
	}
	// Only games that were played count, so the two histories are lined up by their ends (C.04.2, 3.4).
	for i, j := len(a.colours)-1, len(b.colours)-1; i >= 0 && j >= 0; i, j = i-1, j-1 {
		if a.colours[i] != b.colours[j] {
			return b.colours[j], Alternate
		}
	}
	return a.wants.Colour, Higher
}
