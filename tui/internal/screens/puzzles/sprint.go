package puzzles

import (
	"fmt"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/lessons/practice"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/variants"
)

// A sprint is a minute of puzzles against the learner's best score.
type sprint struct {
	*desk
	ledger *ledger
	race   *puzzle.Sprint
	// ended is when the race was over, and zero while it runs. newBest is set if it beat the record.
	ended   time.Time
	newBest bool
}

// A tickMsg moves one race's clock on.
type tickMsg struct{ race *puzzle.Sprint }

// settling is how long Enter is ignored after the end, since an answer may be on its way.
const settling = time.Second

func newSprint(env *screen.Env, l *ledger) *sprint {
	return &sprint{desk: newDesk(env, variants.Chess960), ledger: l, race: puzzle.NewSprint(ownRandom(env), env.Now())}
}

// Init implements screen.Screen.
func (s *sprint) Init() tea.Cmd { return tea.Batch(s.next(), s.tick()) }

func (s *sprint) next() tea.Cmd {
	race := s.race
	return s.deal(func() (puzzle.Puzzle, bool) { return race.Next(), false })
}

// tick waits until the clock shows another second.
func (s *sprint) tick() tea.Cmd {
	msg := tickMsg{s.race}
	return tea.Tick(s.race.Left(s.env.Now())%time.Second+time.Millisecond, func(time.Time) tea.Msg { return msg })
}

// Update implements screen.Screen.
func (s *sprint) Update(msg tea.Msg) tea.Cmd {
	if !s.ended.IsZero() {
		return s.afterwards(msg)
	}
	cmd, wish := s.update(msg)
	cmds := []tea.Cmd{cmd}
	if msg == (tickMsg{s.race}) {
		cmds = append(cmds, s.tick())
	}
	if wish == goOn && !s.attempt.Done {
		s.attempt.GiveUp() // a skip costs a life, or the easy ones could be picked out
	}
	if result, ok := s.takeResult(); ok {
		s.race.Count(result)
		cmds = append(cmds, s.ledger.record(result.AddTo))
		if result.Right {
			wish = goOn
		}
	}
	switch {
	case wish == leave:
		return screen.Back()
	case s.race.Over(s.env.Now()):
		cmds = append(cmds, s.end())
	case wish == goOn:
		cmds = append(cmds, s.next())
	}
	return tea.Batch(cmds...)
}

func (s *sprint) end() tea.Cmd {
	score := s.race.Score
	s.ended, s.newBest = s.env.Now(), score > s.ledger.learner.Practice.BestSprint
	s.mover.Reset()
	s.player.Stop()
	return s.ledger.record(func(r *practice.Record) { r.NoteSprint(score) })
}

func (s *sprint) afterwards(msg tea.Msg) tea.Cmd {
	_, clicked := screen.Click(msg)
	switch {
	case screen.Pressed(msg, screen.KeyBack):
		return screen.Back()
	case (clicked || screen.Pressed(msg, screen.KeyEnter)) && s.env.Now().Sub(s.ended) >= settling:
		*s = *newSprint(s.env, s.ledger)
		return s.Init()
	}
	return nil
}

// Close implements screen.Closer. The score of a race that is left early still counts.
func (s *sprint) Close() {
	if s.ended.IsZero() && s.race.Score > 0 {
		s.end()
	}
	s.ledger.flush()
}

// Keys implements screen.Screen.
func (s *sprint) Keys() screen.Keys {
	if s.ended.IsZero() {
		return s.desk.Keys()
	}
	return screen.Keys{Footer: []key.Binding{screen.As(screen.KeyEnter, "sprint again"), screen.KeyBack}}
}

// View implements screen.Screen.
func (s *sprint) View() string {
	frame := screen.Frame{Title: []string{"Puzzles", "Sprint"}, Corner: s.ledger.learner.Name, Notice: s.ledger.notice(), Keys: s.Keys()}
	if s.ended.IsZero() {
		return s.view(frame, s.scoreboard(s.env.Now()))
	}
	t, stage := s.env.Theme, s.stage()
	why, best := "Time is up.", fmt.Sprintf("Your best is %d.", s.ledger.learner.Practice.BestSprint)
	if s.race.Misses >= puzzle.SprintLives {
		why = "That was the third miss."
	}
	if s.newBest {
		best = "That is your best yet."
	}
	scene := s.scene(s.scoreboard(s.ended))
	scene.Panel = []string{t.Muted.Render(why), "", t.Title.Render(fmt.Sprintf("You solved %d.", s.race.Score)), t.Accent.Render(best), ""}
	if s.attempt != nil && s.attempt.Tone == puzzle.Wrong {
		scene.Panel = append(scene.Panel, s.said(stage.PanelWidth)...)
	}
	return stage.Render(frame, scene)
}

// scoreboard draws the clock, the lives that are left and the score.
func (s *sprint) scoreboard(now time.Time) string {
	t, width := s.env.Theme, s.stage().Board.Width()
	seconds := int((s.race.Left(now) + time.Second - 1) / time.Second)
	style := t.Title
	if seconds <= 10 {
		style = t.Bad
	}
	clock := style.Render(fmt.Sprintf("%d:%02d ", seconds/60, seconds%60))
	lives := t.Bad.Render(strings.Repeat(t.Glyphs.No, s.race.Misses)) + t.Faint.Render(strings.Repeat(t.Glyphs.Dot, puzzle.SprintLives-s.race.Misses))
	score := " " + lives + t.Good.Render(fmt.Sprintf("  %s %2d", t.Glyphs.Yes, s.race.Score))
	return clock + screen.Meter(t, seconds, int(puzzle.SprintTime/time.Second), width-screen.Widest([]string{clock + score})) + score
}
