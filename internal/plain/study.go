package plain

import (
	"cmp"
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/study"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/review"
)

func studyVoice(s *study.Session) voice {
	g := s.Game
	players := text.Players(pgnfile.Known(g.Tags, "White"), pgnfile.Known(g.Tags, "Black"))
	return voice{
		intro:  fmt.Sprintf("%s of %s. Say next, or help.", s.Name(), words.Join(". ", players, text.Occasion(g.Tags), s.Title, s.Ending)),
		reads:  "Say a move to follow or try it, or a move's number such as 12.",
		state:  func() []string { return []string{s.Opening, summary(s), standing(s)} },
		sketch: func() string { return text.Ranks(g.PlayStart.Ranks()) },
		readouts: func() []session.Command {
			const noReview = "that needs a review"
			return []session.Command{
				readout("tags", "", "all that is known of the game", func(string) (said string) {
					for _, tag := range g.Tags {
						said += tag.Name + ": " + tag.Value + "\n"
					}
					return said
				}),
				readout("why", "", "what is wrong with the move, and what was best", func(string) string { return why(s.Judged()) }).If(s.Review() != nil, noReview),
				readout("errors", "", "every error", func(string) string { return errorsOf(s.Review()) }).If(s.Review() != nil, noReview),
				readout("summary", "", "accuracy, and how many errors", func(string) string { return summary(s) }).If(s.Review() != nil, noReview),
			}
		},
	}
}

// standing says the last move, what is written or found about it, and the ways on. It keeps an
// error's answer back, so that the player can look for it.
func standing(s *study.Session) string {
	at := s.Board().At
	if at == nil {
		return s.Remarks() + "\n" + text.Ranks(s.Game.PlayStart.Ranks())
	}
	said := []string{s.Letters().Show(text.LastMove(at)), text.Wrap(s.Remarks())}
	switch m := s.Judged(); {
	case at.Parent == nil:
		said[0] = "The start. " + at.Position.Turn().Title() + " moves first."
	case at.Variation() != nil:
		said[0] = "Variation: " + said[0]
	case s.Review() == nil:
	case !m.Judged:
		said = append(said, "It is not judged.")
	case m.Verdict != review.OK:
		said = append(said, fmt.Sprintf("%s is %s. %s. Say try to look for a better move, or why, best or reply.", s.Letters().Show(at.SAN()), m.Verdict.Phrase(), study.Chances(s.Review(), at.Ply-1)))
	case m.WasBest():
		said = append(said, "It is the best move. "+study.Chances(s.Review(), at.Ply-1)+".")
	default:
		said = append(said, study.Chances(s.Review(), at.Ply-1)+".")
	}
	switch ways := at.Children; {
	case len(ways) > 1:
		for i, way := range ways {
			said = append(said, fmt.Sprintf("Line %d: %s", i+1, s.Letters().Show(text.Preview(way))))
		}
	case len(ways) == 0 && at.Variation() != nil:
		said = append(said, "The variation ends here. Say leave to come out.")
	case len(ways) == 0:
		said = append(said, "The game ends here. "+s.Ending+".")
	}
	return words.Join("\n", said...)
}

func why(m review.Move) string {
	if m.Verdict == review.OK {
		return "The move on the board is no error."
	}
	said := m.Comment() + "\nBest line: " + text.SpokenLine(m.Before, m.Best)
	if len(m.Reply) > 0 {
		said += "\nRefutation: " + text.SpokenLine(m.After(), m.Reply)
	}
	return said
}

func summary(s *study.Session) (said string) {
	for c := engine.White; c <= engine.Black && s.Review() != nil; c++ {
		if accuracy, known := s.Review().Accuracy(c); known {
			said += fmt.Sprintf("%s: accuracy %.0f%%", c.Title(), accuracy)
			for _, verdict := range review.Errors {
				said += fmt.Sprintf(", %s %d", verdict.Plural(), s.Review().Count(c, verdict))
			}
			said += ".\n"
		}
	}
	return said
}

func errorsOf(r *review.Review) (said string) {
	for _, m := range r.Moves {
		if m.Verdict != review.OK {
			said += text.Numbered(m.Before, m.Played) + ", " + m.Verdict.Phrase() + ".\n"
		}
	}
	return cmp.Or(said, "The engine finds no error.")
}
