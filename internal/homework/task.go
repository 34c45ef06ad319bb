package homework

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/lessons/quiz"
)

// A Task is one question of an assignment, as it is put to one pupil: a step of a lesson, or else a puzzle.
type Task struct {
	Part, Step int
	// Number counts the questions from 1. It is 0 for a step that is only shown, which earns no mark.
	Number int
	Puzzle puzzle.Puzzle
	// Single is the step on its own, and whole its lesson.
	Single, whole *course.Run

	// title is that of its part, and dealtTo the pupil, if each has their own.
	title, dealtTo string
}

// Tasks deals a pupil's questions, the same each time. That takes long enough to be felt.
func (a Assignment) Tasks(pupil string) (tasks []Task, err error) {
	number := 0
	for i, part := range a.Parts {
		more, err := part.tasks(a, pupil, i)
		for _, task := range more {
			if task.title = part.Title; a.Own {
				task.dealtTo = pupil
			}
			if task.Single == nil || !task.Single.State().Question.OnlyWaits() {
				number++
				task.Number = number
			}
			tasks = append(tasks, task)
		}
		if err == nil && (number > MostQuestions || number == 0) {
			err = fmt.Errorf("that does not make from 1 to %d questions", MostQuestions)
		}
		if err != nil {
			return nil, fmt.Errorf("part %d of %q cannot be set: %w", i+1, a.Title, err)
		}
	}
	return tasks, nil
}

// Again puts a question that a pupil was asked once more.
func (a Assignment) Again(q Question) (quiz.Quiz, error) {
	tasks, err := a.Tasks(q.DealtTo)
	for _, t := range tasks {
		if t.Part == q.Part && t.Step == q.Step && t.question(t.Quiz().State()).Board == q.Board {
			return t.Quiz(), nil
		}
	}
	return nil, cmp.Or(err, errors.New("another release of Backrank dealt this question; study shows its position"))
}

// Quiz asks the question.
func (t Task) Quiz() quiz.Quiz {
	if t.Single != nil {
		return t.Single
	}
	return puzzle.NewAttempt(t.Puzzle)
}

func (part Part) tasks(a Assignment, pupil string, index int) (tasks []Task, err error) {
	random := a.random(pupil, index)
	if part.Lesson != "" {
		lesson, err := part.lesson()
		if err != nil {
			return nil, err
		}
		whole := course.Begin(lesson, random)
		for step, single := range whole.Singly() {
			tasks = append(tasks, Task{Part: index, Step: step, Single: single, whole: whole})
		}
		return tasks, nil
	}
	puzzles := make([]puzzle.Puzzle, min(len(part.Puzzles), MostQuestions+1))
	for i := range puzzles {
		if puzzles[i], err = part.Puzzles[i].Open(); err != nil {
			return nil, fmt.Errorf("puzzle %d: %w", i+1, err)
		}
	}
	if len(puzzles) == 0 {
		puzzles, err = part.Wish.Deal(random)
	}
	for step, p := range puzzles {
		tasks = append(tasks, Task{Part: index, Step: step, Puzzle: p})
	}
	return tasks, err
}

func (part Part) lesson() (*course.Lesson, error) {
	if len(part.Text) > 0 {
		return course.Read(part.Lesson+".lesson", strings.NewReader(strings.Join(part.Text, "\n")))
	} else if lesson, ok := course.Named(part.Lesson); ok && lesson.ID != course.TestOut {
		return lesson, nil
	}
	return nil, fmt.Errorf("this Backrank has no lesson %.40q to set; a newer one may", part.Lesson)
}

func (t Task) question(state quiz.State) Question {
	scene := state.Scene
	q := Question{
		Part: t.Part, Step: t.Step, Label: fmt.Sprint(t.Number, ". ", t.title), DealtTo: t.dealtTo,
		Variant: scene.Variant.Name(), Board: scene.White + " " + scene.Black, Marked: words.Names(scene.Marked), Text: state.Prompt,
	}
	if scene.HasPosition() {
		q.Board = scene.Position.FEN()
	}
	if t.Single == nil {
		q.Solution, q.Like = t.Puzzle.Answer(), new(t.Puzzle.Like())
		return q
	}
	if state.Caption != "" && t.whole.Lesson().IsOwn() { // the name of a study's chapter
		q.Label = fmt.Sprint(t.Number, ". ", state.Caption)
	}
	q.Text, q.Solution = words.Join(" ", state.Prompt, state.Question.Text), t.Single.Solution()
	for _, topic := range t.Single.Topics() {
		if like, ok := puzzle.WishOn(scene.Variant, topic); ok {
			q.Like = &like
		}
	}
	return q
}
