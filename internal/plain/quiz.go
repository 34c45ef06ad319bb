package plain

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/school"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/quiz"
)

// quizVoice serves lessons, puzzles and retries alike.
func quizVoice(s school.Sitting) voice {
	sheet := s.Sheet()
	return voice{
		intro: fmt.Sprintf("%s, for %s. Stuck? Say hint, answer or help.", strings.Join(sheet.Title, ": "), sheet.Learner),
		reads: "Answer with a square, a move or a number, as the question asks.",
		state: func() []string {
			if now := s.Sheet(); now.Ending != nil {
				return []string{s.Core().Letters().Show(now.Ending[0] + ". " + words.Join(" ", now.Ending[1:]...)), waysOn(s)}
			} else if now.Number != sheet.Number || !now.Scene.HasPosition() {
				sheet = now // after a move its own words say what has changed, so the board is not read again
			}
			return append(spokenQuiz(sheet.In(s.Core().Letters())), session.Warn(s.Sheet().Trouble).Text)
		},
		prompt: func() string {
			if now := s.Sheet(); now.Question != nil && now.Ending == nil {
				return words.Join("\n", now.Question.Text, numbered(now.Question.Choices))
			}
			return ""
		},
		onward: func() string {
			if now := s.Sheet(); now.Question == nil && now.Ending == nil {
				return "next"
			}
			return ""
		},
		sketch: func() string { return spokenRank(engine.White, s.Sheet().Scene.White) },
		again:  func() { sheet = s.Sheet() },
		reading: func(name string) bool {
			// The legal moves would give a castling away, and among choices the word is an answer.
			q := s.Sheet().Question
			if name != "legal" || q == nil {
				return true
			} else if q.Wants != quiz.Choice {
				s.Consult()
			}
			return q.Wants != quiz.Choice
		},
	}
}

func spokenQuiz(sheet school.Sheet) []string {
	scene, heading := sheet.Scene, sheet.Heading
	if sheet.Endless {
		heading = fmt.Sprintf("Puzzle %d. %s", sheet.Number, heading)
	}
	opening := "\n" + words.Join(" ", words.Sentence(heading), words.Sentence(sheet.Aside), scene.Variant.Title()+".", sheet.Caption, words.Sentence(sheet.Footnote))
	if !scene.HasPosition() {
		return []string{words.Join("\n", opening, sheet.Prompt), spokenRank(engine.White, scene.White)}
	}
	said := []string{opening}
	if len(scene.Played) > 0 && sheet.Footnote == "" {
		said = append(said, "Played so far: "+sheet.Letters.Show(movetree.Written(scene.Origin, scene.Played)))
	}
	if said = append(said, spokenBoard(scene.Position)); !scene.HideRights {
		said = append(said, "Rooks that may still castle: "+squareList(scene.Position.Setup().Rights)+".")
	}
	if scene.Card != nil {
		said = append(said, strings.TrimSpace(sheet.Letters.Show(text.Card(*scene.Card))))
	}
	said = append(said, sheet.Prompt)
	for _, arrow := range scene.Arrows {
		said = append(said, fmt.Sprintf("An arrow points from %s to %s.", arrow.From, arrow.To))
	}
	for _, c := range scene.Castlings {
		said = append(said, c.Name+": "+text.Route(c))
	}
	return []string{words.Join("\n", said...)}
}

// waysOn says what each command that a session puts forward leads to.
func waysOn(s session.Session) string {
	said := "To go on, say one of these, or back."
	for _, c := range session.Usable(s.Commands(), session.Offered) {
		said += "\n" + c.Name + ": " + words.Sentence(c.Does)
	}
	return said
}
