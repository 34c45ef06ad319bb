package viewer

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/tui/internal/screen"
)

var keyReview = screen.Bind("ctrl+r", "review")

// An action is done by typing its word or, if it has a key, from the menu that Enter opens.
type action struct {
	key, word, help string
	do              func() tea.Cmd
}

// actions returns what can be done now.
func (v *Viewer) actions() []action {
	var all []action
	if v.hasBoard() {
		all = append(all,
			action{"p", "play", "play on from here", v.playOn},
			action{"r", "review", "review with the engine", v.review},
			action{"f", "flip", "turn the board", func() tea.Cmd { v.flipped = !v.flipped; return nil }},
			action{"c", "fen", "copy the position", func() tea.Cmd { return v.copy("the position", v.cursor.Position().XFEN(), nil) }},
			action{"", "edit", "edit the position", func() tea.Cmd { return screen.Go(route.Editor{Position: v.cursor.Position()}) }})
	}
	if v.game != nil {
		all = append(all, action{"g", "pgn", "copy the game", func() tea.Cmd {
			text, err := replay.Export(v.game)
			return v.copy("the game", text, err)
		}})
	}
	all = append(all, action{"n", "next", "next game of the file", func() tea.Cmd { return v.read(v.number + 1) }})
	if v.number > 1 {
		all = append(all, action{"b", "previous", "the game before", func() tea.Cmd { return v.read(v.number - 1) }})
	}
	return all
}

func (v *Viewer) menuActions() []action {
	return slices.DeleteFunc(v.actions(), func(a action) bool { return a.key == "" })
}

func (v *Viewer) openMenu() {
	v.menu = &screen.Choice{}
	for _, a := range v.menuActions() {
		v.menu.Answers = append(v.menu.Answers, screen.Answer{Key: a.key, Label: a.word})
	}
}

func (v *Viewer) answerMenu(msg tea.Msg) tea.Cmd {
	picked := v.menu.Update(msg, v.stage().Page)
	if picked == screen.Undecided {
		return nil
	}
	answers := v.menu.Answers
	if v.menu = nil; picked == screen.Cancelled {
		return nil
	}
	return v.submit(answers[picked].Label)
}

func (v *Viewer) playOn() tea.Cmd {
	if !v.cursor.Position().HasMoves() {
		v.notice = screen.Notice{Tone: session.Bad, Text: "No move is left here. Step back, and play on from there."}
		return nil
	}
	return screen.Go(route.NewGame{Position: v.cursor.Position()})
}

func (v *Viewer) review() tea.Cmd {
	return screen.Go(v.file.Review(v.game, v.number))
}

func (v *Viewer) copy(what, text string, err error) tea.Cmd {
	if v.notice = screen.Refusal(err); err != nil {
		return nil
	}
	v.notice = screen.Notice{Tone: session.Good, Text: "Sent " + what + " to the clipboard, if your terminal allows that."}
	return tea.SetClipboard(text)
}
