package puzzles

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/lessons/puzzle"
	"github.com/backrank/backrank/lessons/reply"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/demo"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
)

// How readily each part of the panel gives way. The prompt goes only to make room for a reply.
const (
	sparePrompt = iota + 1
	spareHeading
	spareGap
)

func (d *desk) stage() screen.Stage { return d.env.Stage(d.variant.Files()) }

// view draws the desk in a frame, with a row of the sitting's own above the board.
func (d *desk) view(frame screen.Frame, above string) string {
	stage, scene := d.stage(), d.scene(above)
	if d.refusal != nil {
		frame.Notice = screen.Refusal(d.refusal)
	}
	if d.guide.Open {
		scene.Panel = d.guide.Panel(d.env.Theme, d.studied(), nil, stage.PanelWidth, stage.PanelHeight)
	} else if d.attempt != nil {
		scene.Panel, frame.Prompt = d.panel(), d.mover.Prompt(d.placeholder(), stage.Width)
	}
	return stage.Render(frame, scene)
}

// scene is the board with the rows above and below it.
func (d *desk) scene(above string) screen.Scene {
	if d.attempt == nil {
		return screen.Scene{Picture: board.Empty(d.variant.Files()), Above: above}
	}
	return screen.Scene{Picture: d.picture(), Above: above, Below: d.env.Theme.Muted.Render(d.caption())}
}

// caption says whose puzzle it is, and what the opponent has just played.
func (d *desk) caption() string {
	p := d.attempt.Puzzle
	caption := "You are " + p.Position.Turn().Title()
	if p.Last.Move != 0 && len(d.attempt.Plies) == 0 {
		caption += ", after " + text.Numbered(p.Last.Before, p.Last.Move)
	}
	return caption
}

func (d *desk) placeholder() string {
	const stuck = "; stuck? type hint"
	switch {
	case d.asks(puzzle.Landing):
		return "click a square, or type its name" + stuck
	case d.asks(puzzle.Legal):
		return "click an answer, or type its number" + stuck
	case d.wantsMove():
		return "move a piece, or type the move" + stuck
	}
	return "press enter for the next puzzle"
}

func (d *desk) picture() board.Picture {
	a, p := d.attempt, d.attempt.Puzzle
	picture, moving := d.player.Picture()
	switch {
	case moving:
	case d.guide.Open:
		picture = board.Of(d.studied())
		d.guide.Draw(&picture, d.studied())
	default:
		picture = board.Of(a.Position)
		if d.asks(puzzle.Legal) {
			picture = demo.Unmarked(a.Position) // the marks for check and rights would answer it
		}
		if len(a.Plies) > 0 {
			last := a.Plies[len(a.Plies)-1]
			mover.MarkMove(&picture, last.Before, last.Move)
		} else if p.Last.Move != 0 && !p.HasSide() {
			mover.MarkMove(&picture, p.Last.Before, p.Last.Move)
		}
		d.mark(&picture)
	}
	picture.Flipped = d.mover.Flipped
	return picture
}

// mark draws the two pieces that are asked about, the latest reply, and the learner's hand.
func (d *desk) mark(picture *board.Picture) {
	a := d.attempt
	if !a.Done && a.Puzzle.HasSide() {
		picture.Mark(board.Hint, a.Position.King(a.Position.Turn()), a.Puzzle.Rook)
	}
	if d.refusal != nil {
		mover.MarkRefusal(picture, d.refusal)
	} else {
		demo.Mark(picture, a.Reply)
	}
	if d.wantsMove() {
		d.mover.Mark(picture, a.Position)
	} else if d.asks(puzzle.Landing) {
		d.mover.MarkCursor(picture)
	}
}

func (d *desk) panel() []string {
	t, a, stage := d.env.Theme, d.attempt, d.stage()
	width := stage.PanelWidth
	heading := t.Accent.Render(a.Puzzle.Kind.Title())
	if d.review && a.Puzzle.Kind != puzzle.Own {
		heading = screen.Spread(heading, t.Muted.Render("review"), width)
	}
	prompt := screen.Section{Lines: screen.Wrap(t.Text, a.Puzzle.Prompt, width)}
	if a.Tone != puzzle.Silent {
		prompt = screen.Section{Lines: screen.Wrap(t.Muted, a.Puzzle.Prompt, width), Spare: sparePrompt}
	}
	parts := []screen.Section{{Lines: []string{heading}, Spare: spareHeading}, prompt}
	switch said, asked := (screen.Section{Lines: d.said(width)}), (screen.Section{Lines: d.asked(width)}); {
	case a.Done:
		parts = append(parts, screen.Section{Lines: d.verdict(width)}, screen.Section{Lines: screen.Wrap(t.Text, a.Reply.Text, width)})
	case a.Tone == puzzle.Right:
		parts = append(parts, said, asked)
	default:
		parts = append(parts, asked, said)
	}
	var sections []screen.Section
	for _, part := range parts {
		sections = append(sections, part, screen.Gap(spareGap))
	}
	return screen.Stack(stage.PanelHeight, sections[:len(sections)-1]...)
}

func (d *desk) said(width int) []string {
	t, words := d.env.Theme, d.attempt.Reply.Text
	switch d.attempt.Tone {
	case puzzle.Right:
		return screen.Notice{Tone: session.Good, Text: words}.Lines(t, width)
	case puzzle.Wrong:
		return screen.Notice{Tone: session.Bad, Text: words}.Lines(t, width)
	case puzzle.Help:
		return screen.Bullet(t.Accent.Render("?"), t.Accent, words, width)
	}
	return nil
}

func (d *desk) verdict(width int) []string {
	tone := map[puzzle.Tone]session.Tone{puzzle.Right: session.Good, puzzle.Wrong: session.Bad, puzzle.Help: session.Warning}[d.attempt.Tone]
	return screen.Notice{Tone: tone, Text: d.attempt.Verdict()}.Lines(d.env.Theme, width)
}

func (d *desk) asked(width int) []string {
	if !d.asks(puzzle.Legal) {
		return screen.Wrap(d.env.Theme.Title, d.attempt.Question(), width)
	}
	var lines []string
	for i := range d.attempt.Choices() {
		lines = append(lines, d.choiceLines(i, width)...)
	}
	return lines
}

func (d *desk) choiceLines(index, width int) []string {
	t := d.env.Theme
	lines := screen.Bullet(t.Key.Render(fmt.Sprint(index+1)), t.Text, reply.Label(d.attempt.Choices()[index]), width-1)
	pointer := t.Glyphs.Pointer
	for i, line := range lines {
		if lines[i] = " " + line; index == d.choice {
			lines[i], pointer = t.Selected.Render(screen.Pad(pointer+ansi.Strip(line), width)), " "
		}
	}
	return lines
}

// choiceAt returns the choice under the mouse.
func (d *desk) choiceAt(mouse tea.Mouse) (int, bool) {
	stage, panel := d.stage(), d.panel()
	_, y, inside := stage.PanelAt(mouse)
	for i := range d.attempt.Choices() {
		lines := d.choiceLines(i, stage.PanelWidth)
		if top := slices.Index(panel, lines[0]); inside && y >= top && y < top+len(lines) {
			return i, true
		}
	}
	return 0, false
}
