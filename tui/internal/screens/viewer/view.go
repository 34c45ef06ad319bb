package viewer

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/replay"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/tui/internal/board"
	"github.com/backrank/backrank/tui/internal/board/mover"
	"github.com/backrank/backrank/tui/internal/screen"
	"github.com/backrank/backrank/tui/internal/widget/clockface"
	"github.com/backrank/backrank/tui/internal/widget/playerbar"
	"github.com/backrank/backrank/variants"
)

func (v *Viewer) stage() screen.Stage {
	if v.game == nil {
		return v.env.Stage(variants.Classical.Files())
	}
	return v.env.Stage(v.game.Variant.Files())
}

// View implements screen.Screen.
func (v *Viewer) View() string {
	t, stage := v.env.Theme, v.stage()
	frame := screen.Frame{Title: []string{"Replay"}, Notice: v.notice, Keys: v.Keys()}
	if v.menu != nil {
		frame.Prompt = v.menu.View(t, stage.Width)
		if actions := v.menuActions(); v.menu.Cursor < len(actions) {
			frame.Notice = screen.Notice{Text: words.Sentence(actions[v.menu.Cursor].help)}
		}
	} else {
		frame.Prompt = v.input.Prompt(t, "a move to try, or a move's number", stage.Width)
	}
	if v.wanted > 0 {
		frame.Corner = fmt.Sprintf("reading game %d…", v.wanted)
	} else if v.number > 1 {
		frame.Corner = fmt.Sprintf("game %d", v.number)
	}
	if v.game == nil {
		// With no board to show, a refusal has the room to be read in full.
		frame.Notice = screen.Notice{}
		return stage.Page.Render(frame, append([]string{""}, v.notice.Lines(t, stage.Width)...))
	}

	frame.Title = append(frame.Title, v.title)
	bottom := engine.White
	if v.flipped {
		bottom = engine.Black
	}
	scene := screen.Scene{Picture: v.picture(), Above: v.bar(bottom.Other(), stage), Below: v.bar(bottom, stage)}
	if v.guide.Open {
		v.guide.Draw(&scene.Picture, v.cursor.Position())
		scene.Panel = v.guide.Panel(t, v.game.Start, v.cursor.Moves(), stage.PanelWidth, stage.PanelHeight)
	} else {
		scene.Panel = v.panel(stage.PanelWidth, stage.PanelHeight)
	}
	scene.Picture.Flipped = v.flipped
	return stage.Render(frame, scene)
}

func (v *Viewer) picture() board.Picture {
	if !v.hasBoard() {
		return board.OfRanks(v.game.PlayStart.Ranks())
	}
	picture := board.Of(v.cursor.Position())
	if v.guide.Open {
		return picture
	}
	if shown := v.cursor.Shown(); shown > 0 {
		ply, before := v.cursor.Ply(shown - 1)
		mover.MarkMove(&picture, before, ply.Move)
	}
	// Annotators point at squares with [%csl Ge4], and draw arrows with [%cal Ge2e4].
	comment := v.cursor.Comment()
	for mark := range strings.SplitSeq(comment.Command("csl")+","+comment.Command("cal"), ",") {
		for mark = strings.TrimSpace(mark); len(mark) > 2; mark = mark[:len(mark)-2] {
			if square, err := engine.ParseSquare(mark[len(mark)-2:]); err == nil {
				picture.Mark(board.Hint, square)
			}
		}
	}
	return picture
}

func (v *Viewer) bar(c engine.Color, stage screen.Stage) string {
	t, tags := v.env.Theme, v.game.Tags
	bar := playerbar.Bar{Color: c, Name: cmp.Or(replay.Known(tags, c.Title()), c.Title())}
	if rating := replay.Known(tags, c.Title()+"Elo"); rating != "" && rating != "0" {
		bar.Name += " (" + rating + ")"
	}
	if v.hasBoard() {
		bar.ToMove = v.cursor.Position().Turn() == c
		bar.Captures = playerbar.Captures(t, v.game.Start, v.cursor.Moves(), c)
		bar.Clock = t.Muted.Render(v.clock(c))
	}
	return bar.Render(t, stage.Board.Width())
}

// clock returns what a player had left after their latest move, if the game records that.
func (v *Viewer) clock(c engine.Color) string {
	for i := min(v.cursor.Shown(), v.cursor.MainPlies()) - 1; i >= 0; i-- {
		if ply, p := v.cursor.Ply(i); p.Turn() == c {
			if left, err := store.ParseClock(ply.Comment.Command("clk")); err == nil {
				return clockface.Text(left)
			}
			break
		}
	}
	return ""
}
