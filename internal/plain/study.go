package plain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/study"
	"github.com/backrank/backrank/internal/computer"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/review"
)

func studyVoice(s *study.Session) voice {
	g := s.Game
	intro := fmt.Sprintf("Study of %s. Say moves, several to a line if you like, or help.", s.Title)
	if len(g.Main.Plies) > 0 || s.Home.File != "" {
		players := text.Players(pgnfile.Known(g.Tags, "White"), pgnfile.Known(g.Tags, "Black"))
		intro = fmt.Sprintf("%s of %s. Say next, or help.", s.Name(), words.Join(". ", players, text.Occasion(g.Tags), s.Title, s.Ending))
	}
	return voice{
		intro: intro,
		reads: "Say moves to follow or add them, several to a line if you like, or a move's number such as 12 to go there.\n" +
			"Once there are moves, correct mends one, and promote and delete arrange the variations.",
		state: func() []string { return []string{s.Opening, summary(s), standing(s), engineLines(s), studyNews(s)} },
		sketch: func() string {
			built, _ := s.Placed()
			return text.Ranks(built.Ranks())
		},
		readouts: func() []session.Command {
			const noReview = "that needs a review"
			return []session.Command{
				readout("tags", "", "all that is known of the game", func(string) (said string) {
					for _, tag := range s.Game.Tags {
						if tag.Name != "Result" {
							said += tag.Name + ": " + tag.Value + "\n"
						}
					}
					return said + "Result: " + s.Game.Result
				}),
				readout("errors", "", "every error", func(string) string { return errorsOf(s.Review()) }).If(s.Review() != nil, noReview),
				readout("summary", "", "accuracy, and how many errors", func(string) string { return summary(s) }).If(s.Review() != nil, noReview),
			}
		},
	}
}

// standing says the last move, what is written, drawn or found about it, and the ways on. It keeps an
// error's answer back, so that the player can look for it.
func standing(s *study.Session) string {
	at := s.Board().At
	if built, placing := s.Placed(); placing {
		return s.Remarks() + "\n" + text.Ranks(built.Ranks())
	}
	said := []string{s.Letters().Show(text.LastMove(at)), text.Wrap(s.Remarks()), drawn(at), finding(s)}
	switch {
	case at.Parent == nil:
		said[0] = "The start. " + at.Position.Turn().Title() + " moves first."
	case at.Variation() != nil:
		said[0] = "Variation: " + said[0]
	}
	switch ways := at.Children; {
	case len(ways) > 1:
		for i, way := range ways {
			said = append(said, fmt.Sprintf("Line %d: %s", i+1, s.Letters().Show(text.Preview(way))))
		}
	case len(ways) == 1 || at.Parent == nil:
	case at.Variation() != nil:
		said = append(said, "The variation ends here. Say leave to come out.")
	case s.Ending != "":
		said = append(said, "The game ends here. "+s.Ending+".")
	default:
		said = append(said, "The game ends here, with "+at.Position.Turn().Title()+" to move.")
	}
	return words.Join("\n", said...)
}

func drawn(at *movetree.Node) string {
	var shapes []string
	for _, shape := range at.Shapes() {
		shapes = append(shapes, text.Shape(shape))
	}
	if shapes == nil {
		return ""
	}
	return "Drawn: " + strings.Join(shapes, "; ") + "."
}

// finding is the review's word on the position, and on the move that led to it.
func finding(s *study.Session) string {
	at, r := s.Board().At, s.Review()
	if r == nil || at.Variation() != nil {
		return ""
	}
	var worth string
	if score, known := r.Score(at.Ply); known {
		worth = "Score: " + study.Worth(score) + "."
	}
	switch m := s.Judged(); {
	case at.Parent == nil:
		return worth
	case !m.Judged:
		return words.Join(" ", "It is not judged.", worth)
	case m.Verdict != review.OK:
		return fmt.Sprintf("%s is %s. %s. %s Say try to look for a better move, or why, best or reply.", s.Letters().Show(at.SAN()), m.Verdict.Phrase(), study.Chances(r, at.Ply-1), worth)
	case m.WasBest():
		return "It is the best move. " + study.Chances(r, at.Ply-1) + ". " + worth
	default:
		return study.Chances(r, at.Ply-1) + ". " + worth + " Best was " + s.Letters().Show(movetree.Written(m.Before, m.Best)) + "."
	}
}

func engineLines(s *study.Session) (said string) {
	a, _ := s.Analysis()
	for i, line := range a.Lines {
		said += fmt.Sprintf("Engine's line %d, %s for White: %s\n", i+1, computer.ForWhite(a.Position, line.Score), text.SpokenLine(a.Position, line.Moves))
	}
	if a.Threat && said != "" {
		mover := a.Position.Turn()
		said = fmt.Sprintf("If %s passed, %s would play: %s.\n%s", mover.Other().Title(), mover.Title(), text.Spoken(a.Position, a.Lines[0].Moves[0]), said)
	}
	return said
}

func studyNews(s *study.Session) (said string) {
	if waiting := s.Waiting(); len(waiting) > 0 {
		said = text.Wrap("Not yet played: "+strings.Join(waiting, " ")+". Put the fault right, then say rest.") + "\n"
	}
	if err := s.DraftError(); err != nil {
		said += "Warning: no draft is kept. " + words.Sentence(err.Error())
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
	if said != "" {
		said = "Reviewed by " + s.Review().Analyst + ".\n" + said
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
