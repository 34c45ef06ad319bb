package homework

import (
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
	Puzzle     puzzle.Puzzle
	// Single is the step on its own, and whole its lesson.
	Single, whole *course.Run
}

// Tasks deals a pupil's questions, the same each time. That takes long enough to be felt.
func (a Assignment) Tasks(pupil string) (tasks []Task, err error) {
	for i, part := range a.Parts {
		more, err := part.tasks(a, pupil, i)
		if err == nil && len(tasks)+len(more) > MostQuestions {
			err = fmt.Errorf("that makes more than %d questions", MostQuestions)
		}
		if err != nil {
			return nil, fmt.Errorf("part %d of %q cannot be set: %w", i+1, a.Title, err)
		}
		tasks = append(tasks, more...)
	}
	return tasks, nil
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
	q := Question{Part: t.Part, Step: t.Step, Variant: scene.Variant.Name(), Board: scene.White + " " + scene.Black, Text: state.Prompt}
	if scene.HasPosition() {
		q.Board = scene.Position.FEN()
	}
	if t.Single == nil {
		q.Solution, q.Like = t.Puzzle.Answer(), new(t.Puzzle.Like())
		return q
	}
	q.Text, q.Solution = words.Join(" ", state.Prompt, state.Question.Text), t.Single.Solution()
	for _, topic := range t.Single.Topics() {
		if like, ok := puzzle.WishOn(scene.Variant, topic); ok {
			q.Like = &like
		}
	}
	return q
}
