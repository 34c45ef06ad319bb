// Package learn shows the course: the list of lessons, and a lesson being taken.
package learn

import (
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/lessons/course"
	"github.com/backrank/backrank/tui/internal/board/demo"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
)

// Open returns the list of lessons, or the lesson that the route names.
func Open(env *screen.Env, to route.Learn) (screen.Screen, error) {
	if to.Lesson == "" {
		return newContents(env, to.Learner), nil
	}
	lesson, err := course.Open(to.Lesson)
	if err != nil {
		return nil, err
	}
	return OpenLesson(env, route.Lesson{Lesson: lesson, Learner: to.Learner})
}

// OpenLesson returns a lesson at its first step.
func OpenLesson(env *screen.Env, to route.Lesson) (screen.Screen, error) {
	learner, unread := env.Store.Learner(to.Learner)
	s := newLessonScreen(env, to.Lesson, learner.Name, screen.Replace(route.Learn{Learner: learner.Name}))
	s.notice = screen.Refusal(unread)
	return s, nil
}

// A lessonScreen takes a learner through a lesson, and on to the next if they like.
type lessonScreen struct {
	env     *screen.Env
	learner string
	// toContents leads to the list of lessons.
	toContents tea.Cmd

	run    *course.Run
	mover  *mover.Mover
	player demo.Player
	guide  guide.Guide
	choice int
	notice screen.Notice
	// unsaved is why a finished lesson could not be recorded.
	unsaved error
	// ending is set once the last step has been left.
	ending *ending
}

func newLessonScreen(env *screen.Env, lesson *course.Lesson, learner string, toContents tea.Cmd) *lessonScreen {
	return &lessonScreen{env: env, learner: learner, toContents: toContents, run: course.Begin(lesson), mover: mover.New(env)}
}

// Init implements screen.Screen.
func (s *lessonScreen) Init() tea.Cmd { return s.enterStep() }

func (s *lessonScreen) begin(lesson *course.Lesson) tea.Cmd {
	s.run, s.ending, s.unsaved = course.Begin(lesson), nil, nil
	return s.enterStep()
}

func (s *lessonScreen) enterStep() tea.Cmd {
	scene := s.run.Scene()
	s.mover.Reset()
	s.mover.Flipped, s.choice = scene.Flipped, noChoice
	home := engine.SquareAt(scene.Variant.Files()/2, 0)
	if scene.HasPosition() {
		home = scene.Position.King(scene.Position.Turn())
	}
	s.mover.SetCursor(home, false)
	return s.show(s.run.Step().Intro, true)
}

// show plays moves out, after a look at the board before them if that is new to the learner.
func (s *lessonScreen) show(motions []course.Motion, fromNewBoard bool) tea.Cmd {
	s.player.Stop()
	if len(motions) == 1 && !fromNewBoard && !motions[0].Move.IsCastling() {
		return nil
	}
	for i, motion := range motions {
		if i == 0 && fromNewBoard {
			s.player.Hold(motion.Before)
		}
		s.player.Add(motion.Before, motion.Move)
	}
	return s.player.Start(s.env)
}

func (s *lessonScreen) answer(text string) tea.Cmd {
	feedback := s.run.Answer(text)
	if feedback.Tone != course.Right {
		return nil
	}
	s.choice = noChoice
	if s.run.Finished() {
		s.unsaved = s.env.Store.FinishLesson(s.learner, s.run, s.env.Now())
	}
	return s.show(feedback.Motions, false)
}

// Close implements screen.Closer, and tries once more to record a lesson that could not be.
func (s *lessonScreen) Close() {
	if s.unsaved != nil {
		s.unsaved = s.env.Store.FinishLesson(s.learner, s.run, s.env.Now())
	}
}

// Typing implements screen.Typist.
func (s *lessonScreen) Typing() bool { return s.mover.Typing() }
