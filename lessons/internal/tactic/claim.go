package tactic

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/words"
)

// A Claim is as much of an [explain.Idea] as a file keeps: what the searches found, without the words. The
// zero value claims nothing.
type Claim struct {
	Gain           explain.Gain
	Line, Accepted []engine.Move
}

// ClaimOf keeps an idea, if it gains anything.
func ClaimOf(idea explain.Idea) Claim {
	if idea.Gain == explain.Nothing {
		return Claim{}
	}
	return Claim{idea.Gain, idea.Line, idea.Accepted}
}

// Idea finds the words again, from the position in which the line begins.
func (c Claim) Idea(p engine.Position) explain.Idea {
	return explain.Known(p, c.Line, c.Accepted, c.Gain)
}

// String writes the gain's number and the two lines, with commas between them.
func (c Claim) String() string {
	if c.Gain == explain.Nothing {
		return ""
	}
	return fmt.Sprintf("%d,%s,%s", c.Gain, WriteLine(c.Line), WriteLine(c.Accepted))
}

// ParseClaim reads what [Claim.String] writes.
func ParseClaim(p engine.Position, text string) (Claim, error) {
	if text == "" {
		return Claim{}, nil
	}
	parts := append(strings.Split(text, ","), "", "")
	gain, badGain := strconv.Atoi(parts[0])
	line, badLine := ParseLine(p, parts[1])
	accepted, badAccepted := ParseLine(p, parts[2])
	return Claim{explain.Gain(gain), line, accepted}, errors.Join(badGain, badLine, badAccepted)
}

// WriteLine writes moves in coordinates.
func WriteLine(line []engine.Move) string { return strings.Join(words.Names(line), " ") }

// ParseLine reads legal moves with spaces between them.
func ParseLine(p engine.Position, text string) ([]engine.Move, error) {
	var line []engine.Move
	for word := range strings.FieldsSeq(text) {
		m, err := p.ParseMove(word)
		if err != nil {
			return nil, err
		}
		p, line = p.Play(m), append(line, m)
	}
	return line, nil
}
