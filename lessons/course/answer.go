package course

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/quiz"
)

// An answer is what a learner typed, read as the kind of answer that was wanted.
type answer struct {
	square engine.Square
	choice int
	// A move is either legal, or refused for a reason.
	move    engine.Move
	refusal *engine.MoveError
	// spelling is the same however the answer was typed.
	spelling string
}

// read fails with a clause for the learner if the text is no answer at all.
func (q *question) read(typed string) (answer, error) {
	typed = strings.TrimSpace(words.Clean(typed))
	switch q.Wants {
	case quiz.Square:
		return q.readSquare(typed)
	case quiz.Move:
		return q.readMove(typed)
	}
	if i, ok := q.asked().ChoiceFor(typed); ok {
		return answer{choice: i, spelling: choiceNumber(i)}, nil
	} else if q.asked().OnlyWaits() {
		return answer{}, errors.New("this step is only to be read; 1 goes on")
	}
	return answer{}, fmt.Errorf("answer with a number from 1 to %d", len(q.Choices))
}

func choiceNumber(index int) string { return strconv.Itoa(index + 1) }

func (q *question) readSquare(typed string) (answer, error) {
	if len(typed) == 1 && !q.Scene.HasPosition() {
		typed += strconv.Itoa(q.placing.HomeRank() + 1)
	}
	square, err := engine.ParseSquare(typed)
	if last := engine.SquareAt(q.Scene.Variant.Files()-1, engine.Ranks-1); err != nil || square.File() > last.File() {
		return answer{}, fmt.Errorf("name a square, from a1 to %s", last)
	}
	return answer{square: square, spelling: square.String()}, nil
}

func (q *question) readMove(typed string) (answer, error) {
	m, err := q.Scene.Position.ParseMove(typed)
	if err == nil {
		return answer{move: m, spelling: m.String()}, nil
	}
	refusal, _ := errors.AsType[*engine.MoveError](err)
	if !errors.Is(err, engine.ErrIllegal) {
		return answer{}, err
	}
	if refusal.Castling != nil {
		return answer{refusal: refusal, spelling: refusal.Castling.Name}, nil
	}
	return answer{refusal: refusal, spelling: strings.ToLower(typed)}, nil
}

// worded returns an answer as a teacher would write it down.
func (q *question) worded(a answer) string {
	switch {
	case q.Wants == quiz.Choice:
		return q.Choices[a.choice]
	case a.move != 0:
		return q.Scene.Position.SAN(a.move)
	}
	return a.spelling
}

// giveAway is the last hint.
func (q *question) giveAway() quiz.Remark {
	right, _ := q.read(q.solution) // every solution is played when its lesson is read
	switch q.Wants {
	case quiz.Square:
		return saying("The answer is "+q.solution+".", right.square)
	case quiz.Move:
		return saying("Play "+q.solution+".", right.move.From(), right.move.To())
	}
	return saying("The answer is number " + q.solution + ".")
}

// asked is the question as the front ends see it.
func (q *question) asked() *quiz.Question {
	return &quiz.Question{Text: q.Text, Wants: q.Wants, Choices: q.Choices, Names: q.Wants == quiz.Move && q.sought == nil}
}
