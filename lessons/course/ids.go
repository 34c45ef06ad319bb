package course

import "github.com/backrank/backrank/engine"

// The lessons that other screens link to. Progress is stored by id, so an id never changes.
const (
	Landing      = "landing"
	WhenToCastle = "when-to-castle"
	Exam         = "exam"
)

// ForRule returns the id of the lesson on a castling fault.
func ForRule(rule engine.Rule) string {
	return map[engine.Rule]string{
		engine.NoRight:     "rights",
		engine.NoRoom:      "chess480",
		engine.Blocked:     "blocked",
		engine.InCheck:     "in-check",
		engine.Attacked:    "attacked",
		engine.EndsInCheck: "shield",
	}[rule]
}
