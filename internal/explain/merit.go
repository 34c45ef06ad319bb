package explain

import (
	"context"
	"slices"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/words"
)

// A Merit is what is good about a move. Either part may be empty.
type Merit struct {
	// Nudge points toward the move without naming it, and Text explains it.
	Nudge, Text string
}

// Merit says what the first move of an engine's line gains or, failing that, which threat it meets or makes.
func (x Explainer) Merit(ctx context.Context, p engine.Position, line search.Line) Merit {
	line = x.lengthened(ctx, p, line)
	if idea := x.Line(ctx, p, line, 0); idea.Gain > Nothing {
		return Merit{append(idea.Themes(), "")[0].Nudge(), idea.String()}
	}
	if threat, ok := x.Threat(ctx, p); ok && line.Score > -clearly {
		next := p.Play(line.Moves[0])
		if !next.InCheck() && x.Line(ctx, next, x.Best(ctx, next), 0).Gain == Nothing {
			return Merit{threat.Threatened() + ".", threat.Threatened() + ", and " + p.SAN(line.Moves[0]) + " meets that."}
		}
	}
	if moves, threat := x.tempo(ctx, p, line.Moves); moves != nil {
		return Merit{Text: "After " + Moves(p, moves) + ", " + threat.Threatened() + "."}
	}
	return Merit{}
}

// Judge says what is wrong with a move, or right, where no review has a verdict on it.
func (x Explainer) Judge(ctx context.Context, p engine.Position, m engine.Move) string {
	e := x.Complete(ctx, Error{p, m, x.Best(ctx, p), x.Best(ctx, p.Play(m))})
	if m == e.Best.Moves[0] || Lead(e.Best.Score, -e.Reply.Score) < clearly {
		merit := x.Merit(ctx, p, search.Line{Score: -e.Reply.Score, Moves: slices.Concat([]engine.Move{m}, e.Reply.Moves)})
		return words.Join(" ", "A quick search finds little wrong with "+p.SAN(m)+".", merit.Text)
	}
	reasons := x.Why(ctx, e)
	if len(reasons) == 0 {
		reasons = x.Conceded(ctx, e)
	}
	return Verdict(e, "is worse than it need be", reasons)
}

// Verdict gives an error's reasons and the better move, after a phrase such as "is a blunder". Where no reason
// could be confirmed it gives the refutation, and claims nothing.
func Verdict(e Error, phrase string, reasons []Reason) string {
	text := words.Join(" ", e.Before.SAN(e.Played)+" "+phrase+".", Paragraph(reasons))
	if len(reasons) == 0 && len(e.Reply.Moves) > 0 {
		text += " The engine answers " + e.after().SAN(e.Reply.Moves[0]) + "."
	}
	if !slices.ContainsFunc(reasons, func(r Reason) bool { return r.Missed }) {
		text += " " + e.Before.SAN(e.Best.Moves[0]) + " was best."
	}
	return text
}

// Paragraph joins the texts of some reasons.
func Paragraph(reasons []Reason) (text string) {
	for _, r := range reasons {
		text = words.Join(" ", text, r.Text)
	}
	return text
}
