package review

import (
	"fmt"

	"github.com/backrank/backrank/internal/app/coach"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
)

func (r *retry) draw(frame *screen.Frame, scene *screen.Scene, stage screen.Stage) {
	t, width, m := r.s.env.Theme, stage.PanelWidth, r.move
	r.mark(&scene.Picture)
	sections := []screen.Section{
		{Lines: []string{screen.Spread(t.Title.Render("Try again"), t.Muted.Render(r.count()), width), rule(t, width)}},
		{Lines: screen.Wrap(t.Text, coach.Task(m), width), Spare: 1}, screen.Gap(1),
	}
	say := func(tone session.Tone, words string) {
		sections = append(sections, screen.Section{Lines: screen.Notice{Tone: tone, Text: words}.Lines(t, width)}, screen.Gap(2))
	}
	switch {
	case r.answer.Good:
		say(session.Good, r.answer.Text)
	case r.revealed:
		say(session.Neutral, "The answer is "+text.Numbered(m.Before, m.Best[0])+".")
	case r.answer.Text != "":
		say(session.Bad, r.answer.Text)
	case r.tried != 0:
		say(session.Neutral, "Weighing "+m.Before.SAN(r.tried)+"…")
	}
	if r.over() {
		if len(m.Reasons) > 0 {
			say(session.Neutral, m.Comment())
		}
		sections = append(sections, lineRows(t.Good.Render(t.Glyphs.Yes+" best"), m.Before, m.Best, width)...)
	} else {
		if r.hinted {
			say(session.Neutral, coach.Hint(m))
		}
		frame.Prompt = r.s.mover.Prompt("a move, or hint, show or next", stage.Width)
	}
	scene.Panel = screen.Stack(stage.PanelHeight, sections...)
}

func (r *retry) mark(picture *board.Picture) {
	before := r.move.Before
	if r.over() {
		mover.MarkMove(picture, before, r.solution())
		picture.Mark(board.Good, landing(before, r.solution()))
		return
	}
	if r.ply > 0 {
		previous := r.s.session.Review.Moves[r.ply-1]
		mover.MarkMove(picture, previous.Before, previous.Played)
	}
	if r.hinted {
		picture.Mark(board.Hint, r.move.Best[0].From())
	}
	mover.MarkRefusal(picture, r.refused)
	r.s.mover.Mark(picture, before)
}

// count places the error among those that the keys stop at.
func (r *retry) count() string {
	further := func(step int) (n int) {
		for ply, found := r.ply, true; found; n++ {
			ply, found = r.s.session.Review.NextError(ply, step, r.s.players...)
		}
		return n
	}
	return fmt.Sprintf("%d of %d", further(-1), further(-1)+further(1)-1)
}
