package course

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/reply"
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
func (q *Question) read(typed string) (answer, error) {
	typed = strings.TrimSpace(words.Clean(typed))
	switch q.Wants {
	case Square:
		return q.readSquare(typed)
	case Move:
		return q.readMove(typed)
	}
	if i, ok := q.ChoiceFor(typed); ok {
		return answer{choice: i, spelling: choiceNumber(i)}, nil
	}
	return answer{}, fmt.Errorf("answer with a number from 1 to %d", len(q.Choices))
}

// ChoiceFor finds the choice that a text picks: by its number, or by letters that begin it alone.
func (q *Question) ChoiceFor(typed string) (index int, ok bool) {
	typed = strings.ToLower(strings.TrimSpace(typed))
	if n, err := strconv.Atoi(strings.TrimSuffix(typed, ".")); err == nil && n >= 1 && n <= len(q.Choices) {
		return n - 1, true
	}
	fits := 0
	for i, choice := range q.Choices {
		if strings.EqualFold(choice, typed) {
			return i, true
		} else if strings.HasPrefix(strings.ToLower(choice), typed) {
			index = i
			fits++
		}
	}
	return index, fits == 1
}

func choiceNumber(index int) string { return strconv.Itoa(index + 1) }

func (q *Question) readSquare(typed string) (answer, error) {
	if len(typed) == 1 && !q.Scene.HasPosition() {
		typed += strconv.Itoa(q.placing.HomeRank() + 1)
	}
	square, err := engine.ParseSquare(typed)
	if last := engine.SquareAt(q.Scene.Variant.Files()-1, engine.Ranks-1); err != nil || square.File() > last.File() {
		return answer{}, fmt.Errorf("name a square, from a1 to %s", last)
	}
	return answer{square: square, spelling: square.String()}, nil
}

func (q *Question) readMove(typed string) (answer, error) {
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

// Solution is one right answer, as a learner would type it.
func (q *Question) Solution() string { return q.solution }

// giveAway is the last hint.
func (q *Question) giveAway() reply.Reply {
	right, _ := q.read(q.solution) // every solution is played when its lesson is read
	switch q.Wants {
	case Square:
		return saying("The answer is "+q.solution+".", right.square)
	case Move:
		return saying("Play "+q.solution+".", right.move.From(), right.move.To())
	}
	return saying("The answer is number " + q.solution + ".")
}
