package viewer

import (
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/tui/internal/board/guide"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/movelist"
	"github.com/backrank/backrank/variants"
)

var (
	keyStep   = screen.Bind("←→", "step", "left", "right")
	keyChoice = screen.Bind("↑↓", "lines", "up", "down")
	keyMore   = screen.Bind("space", "more of a long comment")
	keyMenu   = screen.Bind("enter", "actions")
)

// Keys implements screen.Screen.
func (v *Viewer) Keys() screen.Keys {
	switch {
	case v.menu != nil:
		return v.menu.Keys()
	case v.guide.Open:
		return screen.Keys{Footer: append(v.guide.Keys(), movelist.KeyStep)}
	}
	keys := screen.Keys{Footer: []key.Binding{keyMenu, screen.KeyBack}}
	if v.hasBoard() {
		choose, back := keyChoice, screen.KeyBack
		if choose.SetEnabled(len(v.cursor.Choices()) > 1); v.cursor.InVariation() {
			back = screen.As(back, "leave line")
		}
		keys = screen.Keys{
			Footer: []key.Binding{keyStep, choose, guide.Key, keyMenu, back, keyReview},
			More:   []key.Binding{keyChoice, movelist.KeyEnds, keyMore, screen.Bind("paste", "view a FEN or PGN")},
			Words:  []key.Binding{screen.Bind("Nf3", "follow or try a move"), screen.Bind("12", "go to move 12")},
		}
	}
	for _, a := range v.actions() {
		keys.Words = append(keys.Words, screen.Bind(a.word, a.help))
	}
	return keys
}

func (v *Viewer) handle(msg tea.Msg) tea.Cmd {
	typed := strings.TrimSpace(v.input.Text())
	switch {
	case v.menu != nil:
		return v.answerMenu(msg)
	case v.hasBoard() && (v.guide.Update(msg, v.cursor.Position()) || v.step(msg)):
	case screen.Pressed(msg, screen.KeyEnter) && typed == "":
		v.openMenu()
	case screen.Pressed(msg, screen.KeyEnter):
		v.input.Set("")
		return v.submit(typed)
	case screen.Pressed(msg, keyReview):
		return v.submit("review")
	case screen.Pressed(msg, keyMore) && typed == "":
		v.commentPage++
	case !screen.Pressed(msg, screen.KeyBack):
		v.input.Update(msg)
	case typed != "":
		v.input.Set("")
	case v.hasBoard() && v.cursor.InVariation():
		v.move(v.cursor.Leave)
	default:
		return screen.Back()
	}
	return nil
}

// step moves through the game, and reports whether the message asked for that.
func (v *Viewer) step(msg tea.Msg) bool {
	c := v.cursor
	mouse, clicked := screen.Click(msg)
	plies, stepped := movelist.Step(msg, c.Shown(), c.Len())
	switch by := screen.Step(msg, "left", "right"); {
	case stepped:
		v.move(func() { c.Show(plies) })
	case by > 0:
		v.move(func() { c.Follow(v.choice) })
	case by < 0:
		v.move(func() { c.Show(c.Shown() - 1) })
	case screen.Pressed(msg, keyChoice):
		v.choice = screen.Cycle(v.choice, screen.Step(msg, "up", "down"), max(len(c.Choices()), 1))
	case clicked && !v.guide.Open:
		v.click(mouse)
	default:
		return false
	}
	return true
}

func (v *Viewer) click(mouse tea.Mouse) {
	x, y, inside := v.stage().PanelAt(mouse)
	plies, onMove := v.moves.ShownAt(x, y-v.movesTop)
	switch choices := len(v.cursor.Choices()); {
	case !inside:
	case onMove && y < v.movesTop+v.movesHeight:
		v.move(func() { v.cursor.Show(plies) })
	case choices > 1 && v.choices.Select(y-v.choicesTop, choices):
		v.move(func() { v.cursor.Follow(v.choices.Cursor) })
	}
}

// move changes the position, and forgets what belonged to the last one.
func (v *Viewer) move(change func()) {
	change()
	v.choice, v.commentPage = 0, 0
}

// submit carries out a word, a move's number or a move.
func (v *Viewer) submit(typed string) tea.Cmd {
	for _, a := range v.actions() {
		if strings.EqualFold(typed, a.word) {
			return a.do()
		}
	}
	if !v.hasBoard() {
		v.notice = screen.Notice{Tone: session.Bad, Text: "There is no position here. Enter lists what can be done."}
		return nil
	}
	v.move(func() {
		if v.cursor.GoTo(typed) {
			return
		}
		m, err := v.cursor.Position().ParseMove(typed)
		if v.notice = screen.Refusal(err); err == nil && !v.cursor.Try(m) {
			v.notice = screen.Notice{Text: "That move is your own: the game is not changed. Esc takes it back."}
		}
	})
	return nil
}

// paste opens a FEN or PGN. Anything as short as a move is typed.
func (v *Viewer) paste(msg tea.PasteMsg) tea.Cmd {
	if len(strings.Fields(msg.Content)) < 2 && !strings.Contains(msg.Content, "/") {
		v.input.Update(msg)
		return nil
	}
	var preferred *variants.Variant
	if v.game != nil {
		preferred = v.game.Variant
	}
	file, err := replay.Pasted(msg.Content, preferred)
	if v.notice = screen.Refusal(err); err != nil {
		return nil
	}
	return screen.Push(Open(v.env, file, 0))
}
