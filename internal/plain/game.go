package plain

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/play"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/render/text"
)

// A table is a game being played in words.
type table struct {
	*dialogue
	session *play.Session
	// announced is the state of play that was last put to the players, so that it is said once.
	announced string
	warned    bool
	left      bool
}

func (d *dialogue) host() play.Host {
	return play.Host{Store: d.store, Random: d.random, Now: d.now, Analyst: d.settings.Analyst}
}

func (d *dialogue) play(r route.Play) error {
	return d.sitDown(play.Begin(d.host(), r.Setup, r.AtOnce))
}

func (d *dialogue) resume(r route.Resume) error { return d.sitDown(play.Resume(d.host(), r.File)) }

func (d *dialogue) sitDown(session *play.Session, err error) error {
	if err != nil {
		return err
	}
	t := &table{dialogue: d, session: session}
	t.introduce()
	for t.work(); !t.left && !t.ended; t.work() {
		t.listen()
	}
	err = session.Close()
	if unsaved, ok := errors.AsType[*play.UnsavedError](err); ok {
		d.say(unsaved.PGN)
	} else if session.Path() != "" {
		d.say("The game is saved as " + session.Path())
	}
	return err
}

func (t *table) introduce() {
	g := t.session.Game()
	title := g.Variant().Title() + ", by Play&Start"
	if !g.Placing() {
		title = text.Title(g.PositionAt(0))
	}
	t.say(title + ". Say help to hear what you can say.")
	for c := range engine.Color(2) {
		t.say(fmt.Sprintf("%s: %s, %s.", c.Title(), cmp.Or(t.session.Player(c).Title(), "a person"), text.Control(g.Control(c))))
	}
	if g.Plies() > 0 {
		t.say("So far: " + text.Line(g.PositionAt(0), g.Moves()))
	}
}

// work lets the computer finish, since a line that is waiting was typed for after its move.
func (t *table) work() {
	for tasks := t.session.Tasks(); len(tasks) > 0 && !t.ended; tasks = append(tasks[1:], t.session.Tasks()...) {
		done := make(chan play.Result, 1)
		go func(task play.Task) { done <- task() }(tasks[0])
		select {
		case <-t.ctx.Done():
			t.ended = true
		case result := <-done:
			if reply, fresh := t.session.Finish(result); fresh {
				t.tell(reply)
			}
		}
		if lines, _ := t.session.Analysis(); len(lines) > 0 && lines[0].Depth > 0 {
			t.tellAnalysis()
		}
	}
}

// tellAnalysis reads out the best lines once, where a screen would keep them up to date.
func (t *table) tellAnalysis() {
	p := t.session.Game().Position()
	lines, _ := t.session.Analysis()
	for _, line := range lines {
		t.say(fmt.Sprintf("%s for White: %s", play.ForWhite(p, line.Score), text.Line(p, line.Moves[:min(len(line.Moves), 6)])))
	}
	t.session.Do("analysis")
}

func (t *table) listen() {
	s, g := t.session, t.session.Game()
	if q := s.Question(); q != nil {
		t.tell(s.Answer(t.confirm(q.Text)))
		return
	}
	if state := t.state(); state != t.announced {
		t.announced = state
		t.say(state)
	}
	var flag <-chan time.Time
	if clock := g.Clock(g.Turn(), t.now()); g.Running() && len(g.Control(g.Turn())) > 0 {
		flag = time.After(clock.Left + clock.Delay)
	}
	line, answered := t.askUntil("", flag)
	if s.Tick(); !answered {
		return
	}
	if s.Hold() != play.NotHeld {
		s.Wake()
		t.say("The clocks are running.")
	}
	if line != "" && !t.answers(line) {
		t.tell(s.Do(line))
	}
}

// state says what the game is waiting for.
func (t *table) state() string {
	s, g := t.session, t.session.Game()
	switch {
	case g.Outcome().Over():
		return text.Status(g) + " Say rematch, new, review or menu."
	case s.Hold() != play.NotHeld:
		return "The clocks are stopped until you say something."
	case g.Placing():
		return fmt.Sprintf("%s places the %s. %s %s", g.Turn().Title(), play.NextPiece(g).Kind(), g.PlayStart().Rule(), text.StartsLeft(g.PlayStart()))
	}
	return text.Status(g)
}

// answers deals with a line that asks something, and reports whether it was one.
func (t *table) answers(line string) bool {
	g := t.session.Game()
	switch word, _, _ := strings.Cut(strings.ToLower(line), " "); {
	case word == "clock" || word == "clocks" || word == "time":
		for c := range engine.Color(2) {
			left := "no clock"
			if len(g.Control(c)) > 0 {
				left = text.Duration(g.Clock(c, t.now()).Left)
			}
			t.say(c.Title() + " has " + left + ".")
		}
	case !g.Placing() && word == "moves":
		t.say(cmp.Or(text.Line(g.PositionAt(0), g.Moves()), "No move has been played."))
	case !g.Placing():
		return t.readOut(line, g.PositionAt(0), g.Moves())
	case word == "board" || word == "rank" || word == "diagram" || word == "fen" || word == "guide" || strings.HasPrefix(word, "castl"):
		t.readOutPlacements()
	default:
		return false
	}
	return true
}

func (t *table) readOutPlacements() {
	g := t.session.Game()
	white, black := g.PlayStart().Ranks()
	var squares []string
	for file, letter := range []byte([...]string{white, black}[g.Turn()]) {
		squares = append(squares, fmt.Sprint(engine.SquareAt(file, g.Turn().HomeRank()), " ", engine.KindOf(letter)))
	}
	t.say(strings.Join(squares, ", ") + ".")
	for _, c := range play.PlannedCastlings(g, g.Turn()) {
		if c.King.To != engine.NoSquare {
			t.say(c.Name + ": " + text.Route(c))
		}
	}
}

func (t *table) tell(reply play.Reply) {
	for _, said := range []string{reply.Turn, reply.Text} {
		if said != "" {
			t.say(said)
		}
	}
	if reply.Err != nil {
		if t.refuse(reply.Err); t.session.Lesson() != "" {
			t.say("Say learn for the lesson on that rule.")
		}
	}
	if err := t.session.SaveError(); (err != nil) != t.warned {
		if t.warned = err != nil; t.warned {
			t.say("Warning: " + err.Error() + ". Play goes on, and saving will be tried again.")
		} else {
			t.say("The game is saved again.")
		}
	}
	if err := t.act(reply.Action); err != nil {
		t.refuse(err)
	}
}

func (t *table) act(action play.Action) error {
	switch action {
	case play.Flip:
		t.say("In words the board has no near side, so nothing changes.")
	case play.ShowHelp:
		t.say("Say a move, such as e4, Nf3 or O-O, or a file letter while placing. Or say a word:")
		for _, word := range t.session.Words() {
			t.say(word.Name + ": " + word.Does + ".")
		}
		t.say(readOutHelp + " Say clocks or moves to hear those.")
	case play.CopyPGN:
		pgn, err := t.session.PGN()
		t.say(pgn)
		return err
	case play.OpenLesson:
		t.announced = ""
		return t.open(route.Learn{Lesson: t.session.Lesson()})
	case play.OpenReview:
		t.announced = ""
		return t.open(route.ReviewOf(t.session))
	case play.Leave:
		t.left = true
	}
	return nil
}
