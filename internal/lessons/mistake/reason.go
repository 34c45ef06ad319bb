package mistake

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
)

// Label words a rule as an answer to "why may you not castle?".
func Label(rule engine.Rule) string {
	return map[engine.Rule]string{
		engine.NoRight:     "There is no right to castle",
		engine.NoRoom:      "The king has no room",
		engine.Blocked:     "A piece is in the way",
		engine.InCheck:     "The king is in check",
		engine.Attacked:    "The king would cross an attack",
		engine.EndsInCheck: "The king would end in check",
	}[rule]
}

// Reason replies to a rule that was given as the reason against a castling which does not break it.
func Reason(p engine.Position, c engine.Castling, given engine.Rule) string {
	switch {
	case c.Breaks(engine.NoRight):
		return "Before any square matters, ask whether this castling still has a rook to do it with."
	case given == engine.NoRight:
		return fmt.Sprintf("The right is there: the king and the rook on %s have not moved.", c.Rook.From)
	case c.Breaks(engine.NoRoom):
		return "Before any square matters, work out where the king would land."
	case given == engine.NoRoom:
		return fmt.Sprintf("The king has room: it lands on %s.", c.King.To)
	case given == engine.Blocked:
		return "No other piece stands where the king or the rook travels or lands."
	case given == engine.InCheck:
		return fmt.Sprintf("Nothing attacks the king on %s as the board stands.", c.King.From)
	case given == engine.Attacked:
		return safeCrossing(p, c)
	case c.Breaks(engine.Blocked) && landingTaken(c):
		return "The two pieces cannot even land: look at what stands on their squares."
	}
	return fmt.Sprintf("Once both pieces have landed, nothing attacks the king on %s.", c.King.To)
}

// Harmless names what looks like a reason against a legal castling and is none, or returns "".
func Harmless(p engine.Position, c engine.Castling) string {
	attacked := func(s engine.Square) bool {
		return !slices.Contains(c.King.Squares(), s) && len(p.Attackers(s, c.Color.Other())) > 0
	}
	if attacked(c.Rook.From) {
		return fmt.Sprintf("The rook on %s is attacked, but only the king must be safe.", c.Rook.From)
	}
	if i := slices.IndexFunc(c.Rook.Squares(), attacked); i >= 0 {
		return fmt.Sprintf("%s is attacked, but only the rook uses that square.", c.Rook.Squares()[i])
	}
	return ""
}

func safeCrossing(p engine.Position, c engine.Castling) string {
	var crossed []string
	for _, s := range c.King.Squares() {
		if s != c.King.To {
			crossed = append(crossed, s.String())
		}
	}
	reply := "The king crosses no square on its way."
	if last := len(crossed) - 1; last == 0 {
		reply = fmt.Sprintf("The king crosses only %s, and that is safe.", crossed[0])
	} else if last > 0 {
		reply = fmt.Sprintf("The king crosses %s and %s, and those are safe.", strings.Join(crossed[:last], ", "), crossed[last])
	}
	if c.Breaks(engine.EndsInCheck) {
		return reply + " Look at where it ends."
	}
	return strings.TrimSpace(reply + " " + Harmless(p, c))
}

func landingTaken(c engine.Castling) bool {
	return slices.ContainsFunc(c.Faults, func(f engine.Fault) bool {
		return f.Rule == engine.Blocked && (f.Square == c.King.To || f.Square == c.Rook.To)
	})
}
