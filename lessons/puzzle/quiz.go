package puzzle

import (
	"fmt"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/lessons/internal/judge"
	"github.com/backrank/backrank/lessons/quiz"
)

// State implements quiz.Quiz.
func (a *Attempt) State() quiz.State {
	p := a.puzzle
	state := quiz.State{Heading: p.Kind.Title(), Prompt: p.Prompt, Footnote: "You are " + p.Position.Turn().Title(), Scene: a.scene(), Feedback: a.feedback}
	if p.last.Move != 0 && len(a.plies) == 0 {
		state.Footnote += ", after " + p.last.Before.SAN(p.last.Move)
	}
	if a.done {
		state.Verdict = a.verdict()
	} else {
		state.Question = a.question()
	}
	return state
}

func (a *Attempt) scene() quiz.Scene {
	p := a.puzzle
	scene := quiz.Scene{Variant: p.Position.Variant(), Position: a.position, Origin: p.Position, Flipped: p.Position.Turn() == engine.Black}
	if p.last.Move != 0 && !p.HasSide() {
		scene.Origin, scene.Played = p.last.Before, []engine.Move{p.last.Move}
	}
	for _, ply := range a.plies {
		scene.Played = append(scene.Played, ply.Move)
		if p.Kind == prepare && !ply.Move.IsCastling() {
			scene.Played = append(scene.Played, engine.NullMove)
		}
	}
	if p.HasSide() {
		scene.About = &p.Castling
	}
	if a.done {
		scene.Studied = p.Position
	} else if p.HasSide() && p.Kind != Landing {
		// The marks for check and rights would answer whether it is legal.
		scene.Pointed, scene.HideRights = []engine.Square{a.position.King(a.position.Turn()), p.Rook}, p.Kind == Legal
	}
	return scene
}

func (a *Attempt) question() *quiz.Question {
	switch a.puzzle.Kind {
	case Landing:
		return &quiz.Question{Text: fmt.Sprintf("Where does the %s land?", a.piece()), Wants: quiz.Square}
	case Legal:
		q := &quiz.Question{Wants: quiz.Choice} // the prompt has asked
		for _, claim := range a.choices() {
			q.Choices = append(q.Choices, judge.Label(claim))
		}
		return q
	case prepare:
		return &quiz.Question{Text: fmt.Sprintf("Move %d of %d.", a.step+1, len(a.puzzle.Solution)), Wants: quiz.Move}
	}
	return &quiz.Question{Text: a.position.Turn().Title() + " to move.", Wants: quiz.Move}
}

func (a *Attempt) verdict() string {
	switch {
	case !a.flawed:
		return "Solved."
	case a.feedback.Tone == quiz.Right:
		return "Solved in the end."
	case a.feedback.Tone == quiz.Wrong:
		return "Not so."
	}
	return "Here is the answer."
}

// Answer implements quiz.Quiz. Both squares of a Landing may come at once, and an illegal move does not count.
func (a *Attempt) Answer(typed string) quiz.Feedback {
	played := len(a.plies)
	if err := a.read(typed); err != nil {
		return quiz.NoAnswer(err)
	}
	return a.since(played)
}

// since returns the feedback, with the moves that came after so many.
func (a *Attempt) since(played int) quiz.Feedback {
	a.feedback.Motions = a.plies[played:]
	return a.feedback
}
