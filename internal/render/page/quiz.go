package page

import (
	"fmt"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/diagram"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/quiz"
	"github.com/backrank/backrank/variants"
)

// A worked is a quiz that has been taken to its end.
type worked struct {
	first, last quiz.State
	asked       []quiz.Question
	given       []string
	motions     []quiz.Motion
}

func workOut(q quiz.Quiz) worked {
	w := worked{first: q.State()}
	for w.last = w.first; w.last.Question != nil; w.last = q.State() {
		asked, feedback := *w.last.Question, q.Reveal()
		if i, chosen := asked.ChoiceFor(feedback.Given); chosen {
			feedback.Given = asked.Choices[i]
		}
		w.asked, w.given, w.motions = append(w.asked, asked), append(w.given, feedback.Given), append(w.motions, feedback.Motions...)
	}
	return w
}

// answer is what the learner would have typed, and reason what they would then have been told.
func (w worked) answer() string {
	switch {
	case w.asked[0].Wants == quiz.Square:
		return strings.Join(w.given, ", ") + "."
	case w.asked[0].Wants == quiz.Choice || len(w.motions) == 0:
		return words.Sentence(w.given[0])
	}
	var line []engine.Move
	for _, motion := range w.motions {
		line = append(line, motion.Move)
	}
	return explain.Moves(w.motions[0].Before, line) + "."
}

func (w worked) reason() string {
	return strings.TrimSpace(strings.TrimPrefix(words.Join(" ", w.last.Feedback.Text, w.last.Afterword), w.answer()))
}

// caption tells what the screen shows and a diagram does not.
func (w worked) caption() string {
	scene := w.first.Scene
	caption := words.Join(". ", strings.TrimSuffix(w.first.Caption, "."), movesTo(scene))
	if p := scene.Position; scene.HasPosition() && !scene.HideRights && w.asked[0].Wants == quiz.Choice {
		us := p.Turn()
		spent := slices.DeleteFunc(p.Find(engine.PieceOf(us, engine.Rook)), func(rook engine.Square) bool {
			return rook.Rank() != us.HomeRank() || p.King(us).Rank() != us.HomeRank() || rook == p.Right(us, variants.Low) || rook == p.Right(us, variants.High)
		})
		if len(spent) > 0 {
			caption = words.Join(" ", caption, "There is no right to castle with "+words.Or(words.Names(spent))+".")
		}
	}
	return caption
}

// ofQuiz puts a lesson's step on paper, and uses the quiz up.
func ofQuiz(q quiz.Quiz) Question {
	w := workOut(q)
	question := Question{
		Figure: figureOf(w.first.Scene), Caption: w.caption(), Prompt: w.first.Prompt,
		Choices: w.asked[0].Choices, Answer: w.answer(), Reason: w.reason(),
	}
	if w.asked[0].Names {
		return w.toDraw(question)
	} else if w.asked[0].Wants != quiz.Square { // what is asked next would give the first answer away
		question.Prompt = words.Join(" ", question.Prompt, w.asked[0].Text, howMany(w.asked[0].Wants == quiz.Move, len(w.asked)))
		return question
	}
	for _, asked := range w.asked {
		question.Blanks = append(question.Blanks, asked.Text)
	}
	return question
}

// howMany tells the length of a line, which on the screen shows as it is played.
func howMany(areMoves bool, count int) string {
	if !areMoves || count < 2 {
		return ""
	}
	return fmt.Sprintf("Give %d moves, with the replies between.", count)
}

// toDraw is for a step that names its move, which on paper would be nothing to do.
func (w worked) toDraw(q Question) Question {
	p, m := w.motions[0].Before, w.motions[0].Move
	played := p.Turn().Title() + " plays " + p.SAN(m) + "."
	if !m.IsCastling() {
		q.Prompt, q.Answer = words.Join(" ", q.Prompt, played, "Draw it as an arrow."), fmt.Sprintf("From %s to %s.", m.From(), m.To())
		return q
	}
	c := p.Castling(p.Turn(), engine.CastlingSide(m))
	q.Prompt, q.Blanks, q.Answer = words.Join(" ", q.Prompt, played), landingBlanks, fmt.Sprintf("%s, %s.", c.King.To, c.Rook.To)
	return q
}

// An example is a step with its answer, in words and on the diagram.
type example struct {
	Beside
	Asked, Answer, Reason string
}

func (example) template() string { return "example" }

func (w worked) example() example {
	e := example{Beside: Beside{Figure: w.solution(), Caption: w.caption(), Text: []string{w.first.Prompt}}, Answer: w.answer(), Reason: w.reason()}
	if start := w.first.Scene.Card; start != nil {
		e.Text = append(e.Text, cardOf(*start))
	}
	if w.asked[0].OnlyWaits() {
		return example{Beside: e.Beside}
	}
	for i, asked := range w.asked {
		if i == 0 && !asked.Names || asked.Wants == quiz.Square {
			e.Asked = words.Join(" ", e.Asked, asked.Text)
		}
	}
	return e
}

// solution draws the answer on the board that the question began with, or on the rank that it built.
func (w worked) solution() diagram.Figure {
	scene, remark := w.first.Scene, w.last.Feedback.Remark
	if !scene.HasPosition() {
		scene = w.last.Scene
	}
	f := figureOf(scene)
	f.Attacks, f.Crosses, f.Labels = remark.Attacks, remark.Bad, w.last.Feedback.Labels
	if len(w.motions) > 0 {
		drawMove(&f, w.motions[0].Before, w.motions[0].Move)
	} else {
		f.Rings = append(f.Rings, remark.Good...)
	}
	ways := slices.Clone(remark.Moves)
	for _, c := range castlingsIn(scene) {
		if slices.Contains(remark.Moves, c.King) && slices.Contains(remark.Moves, c.Rook) {
			c.Faults = nil // the remark has those that it speaks of
			f.Castlings = append(f.Castlings, c)
			ways = slices.DeleteFunc(ways, func(way engine.Path) bool { return way == c.King || way == c.Rook })
		}
	}
	f.Moves = append(f.Moves, ways...)
	return f
}

func castlingsIn(scene quiz.Scene) (all []engine.Castling) {
	if p := scene.Position; scene.HasPosition() {
		for _, c := range []engine.Color{engine.White, engine.Black} {
			all = append(all, p.Castling(c, variants.Low), p.Castling(c, variants.High))
		}
	}
	return all
}

func drawMove(f *diagram.Figure, p engine.Position, m engine.Move) {
	if m.IsCastling() {
		f.Castlings = append(f.Castlings, p.Castling(p.Turn(), engine.CastlingSide(m)))
	} else {
		f.Moves = append(f.Moves, engine.Path{From: m.From(), To: m.To()})
	}
}

// figureOf draws a scene as its author set it.
func figureOf(scene quiz.Scene) diagram.Figure {
	f := diagram.OfRanks(scene.White, scene.Black)
	if scene.HasPosition() {
		f = diagram.Of(scene.Position)
	}
	if scene.Flipped {
		f.Bottom = engine.Black
	}
	f.Rings, f.Moves, f.Castlings = slices.Clone(scene.Marked), slices.Clone(scene.Arrows), slices.Clone(scene.Castlings)
	return f
}

func movesTo(scene quiz.Scene) string {
	if len(scene.Played) == 0 {
		return ""
	}
	return "After " + movetree.Written(scene.Origin, scene.Played) + "."
}
