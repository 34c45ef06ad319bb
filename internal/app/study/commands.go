package study

import (
	"github.com/backrank/backrank/internal/app/desk"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/variants"
)

// A Topic is some commands that belong together. There are too many to offer in one heap.
type Topic struct {
	Title    string
	Commands []session.Command
	// Basic is set if they are worth telling of even while some cannot be used.
	Basic bool
}

// Topics returns the table of commands in its parts, the likeliest first.
func (s *Session) Topics() []Topic {
	topics := []Topic{
		{"Notes", s.noteCommands(), true},
		{"Lines", s.lineCommands(), true},
		{"Engine", s.engineCommands(), true},
		{"Review", s.reviewCommands(), false},
		{"Game", s.gameCommands(), false},
		{"Save", s.saveCommands(), false},
		{"Go on", s.onwardCommands(), false},
		{"Board", s.boardCommands(), false},
	}
	if s.Review() != nil {
		topics[0], topics[3] = topics[3], topics[0]
	}
	return topics
}

// Commands implements session.Session. No name can be read as a move.
func (s *Session) Commands() (table []session.Command) {
	for _, topic := range s.Topics() {
		table = append(table, topic.Commands...)
	}
	return table
}

// here has a command wait for a position, and onMove for a move that led to it.
func (s *Session) here(c session.Command) session.Command {
	return c.If(s.Board().At != nil, session.NoPosition)
}

func (s *Session) onMove(c session.Command) session.Command {
	return s.here(c).If(s.at != nil && s.at.Parent != nil, "no move is on the board; step to one")
}

func (s *Session) inVariation() bool { return s.at != nil && s.at.Variation() != nil }

func (s *Session) noteCommands() []session.Command {
	draw := func(name, args, does, question string, arrows bool) session.Command {
		return s.here(session.Phrase(name, args, does, func(line string) session.Reply { return s.draw(line, arrows) })).Asking(session.Question{Text: question})
	}
	return []session.Command{
		s.here(session.Phrase("comment", "TEXT", "write a note here", s.comment)).Or("note").On("m"),
		s.onMove(session.Phrase("glyph", "!?", "! ? ± and others", s.glyph)).Or("nag").On("!"),
		draw("arrow", "g1f3", "draw an arrow", "The arrow, such as g1f3 red:", true),
		draw("mark", "e4", "colour a square", "The squares, such as e4 d5 red:", false),
		s.here(session.Word("erase", "rub out the drawing", s.erase)),
	}
}

func (s *Session) lineCommands() []session.Command {
	const onMainLine = "this is the main line already"
	inVariation := s.inVariation()
	return []session.Command{
		s.here(session.Word("promote", "move this line up", s.promote)).If(inVariation, onMainLine),
		s.here(session.Word("mainline", "make it the main line", s.makeMainLine)).Or("main line", "main").If(inVariation, onMainLine),
		s.onMove(session.Word("delete", "from this move on", s.delete)).On("delete"),
		session.Word("undo", "take back an edit", s.undo).On("ctrl+u", "u").If(len(s.past) > 0, "there is no edit to take back"),
		session.Word("redo", "make it again", s.redo).On("ctrl+y").If(len(s.future) > 0, "no edit has been taken back"),
		s.here(session.Phrase("correct", "MOVE", "mend a wrong move", s.correct)).Or("fix", "replace").
			If(len(s.Game.Main.Plies) > 0, "there is no move to correct"),
		s.here(session.Phrase("insert", "MOVES", "add a missing pair", s.insert)).Asking(session.Question{Text: "The missing moves:"}).
			If(len(s.Game.Main.Plies) > 0, "there is no later move; just enter the moves"),
		s.here(session.Word("rest", "play the waiting moves", s.rest)).If(len(s.Waiting()) > 0, "no moves are waiting"),
	}
}

func (s *Session) engineCommands() []session.Command {
	const noLines = "the engine has no line yet; say analysis"
	a, _ := s.Analysis()
	return []session.Command{
		session.Word("analysis", "best lines, on/off", s.toggleAnalysis).Or("analyse", "analyze", "engine").On("ctrl+l", "l"),
		s.here(session.Word("threat", "what is threatened", s.toggleThreat)).On("ctrl+x"),
		session.Word("go", "play the engine's move", func() session.Reply { return s.playLine("", 1) }).On("space").If(len(a.Lines) > 0, noLines),
		session.Phrase("add", "[NUMBER]", "add its whole line", func(number string) session.Reply { return s.playLine(number, longestLine) }).
			On("+").If(len(a.Lines) > 0, noLines),
	}
}

func (s *Session) gameCommands() []session.Command {
	tag := session.Phrase("tag", "White Ada", "players, event, date", s.tag)
	if s.Live {
		tag = tag.Or("tags") // which in the dialogue reads them out
	}
	return []session.Command{
		tag,
		session.Phrase("result", "1-0", "how the game ended", s.setResult).Asking(session.Question{Text: "The result, such as 1-0 or draw:"}),
		session.Phrase("setup", "294", "choose the start", s.setUp).Asking(session.Question{Text: "The start's number, letters or FEN:"}).
			If(s.at != nil, session.NoPosition),
		session.ChooseVariant(func(v *variants.Variant) session.Reply { return s.setUp(v.Name()) }).
			If(s.at != nil && len(s.Game.Main.Plies) == 0, "the game has moves; say setup with a variant and a start, or new"),
	}
}

func (s *Session) saveCommands() []session.Command {
	where := "in its file, or a new FILE"
	if s.Home.File == "" {
		where = "to the saved games, or FILE"
	}
	return []session.Command{
		session.Phrase("save", "[FILE]", where, s.save).On("ctrl+s"),
		session.Word("merge", "save into the changed file", s.merge).If(s.mayMerge, "that is for a file that has changed meanwhile; say save"),
		session.Phrase("append", "FILE", "add it to a PGN file", s.appendTo).Asking(session.Question{Text: "Add the game to the file:"}),
		s.Print("the game", s.onPaper),
		session.Word("discard", "drop the unsaved changes", s.discard).If(s.Unsaved(), "there are no unsaved changes"),
		session.Word("drafts", "other unsaved studies", s.chooseDraft),
	}
}

func (s *Session) onwardCommands() []session.Command {
	return []session.Command{
		s.here(session.Word("play", "play from here", s.playOn)).Or("play from here").On("p"),
		s.continuing(),
		s.here(session.Word("edit", "edit the position", func() session.Reply { return session.Reply{Go: route.Editor{Position: s.at.Position}} })),
		s.here(desk.Question(&s.Base, s.at)),
		session.Phrase("new", "[START]", "an empty board", s.another),
		session.Phrase("paste", "TEXT", "moves, a FEN or PGN", s.paste).Asking(session.Question{Text: "A FEN, or a game on one line:"}),
		session.Word("next game", "of this file", func() session.Reply { return s.seek(max(s.sought, s.To.Game) + 1) }).
			Or("next").On("n").If(s.several, "the file has no other game"),
		session.Word("previous game", "the one before", func() session.Reply { return s.seek(min(s.sought, s.To.Game) - 1) }).
			Or("previous").On("b").If(min(s.sought, s.To.Game) > 1, "there is no earlier game"),
	}
}

func (s *Session) boardCommands() []session.Command {
	board := s.Board()
	step := func(name, does string, do func(by int) session.Reply, by int, keys ...string) session.Command {
		return session.Word(name, does, func() session.Reply { return do(by) }).On(keys...).As(session.Minor)
	}
	forward, backward := step("forward", "step through moves", s.step, 1, "right", "pgdown"), step("backward", "step back", s.step, -1, "left", "pgup").Or("back")
	if s.Review() == nil {
		forward, backward = forward.Short("", "next", "n"), backward.Short("previous")
	}
	return []session.Command{
		s.Flip().On("f"), board.Guide(), board.FEN().On("c"), board.XFEN(),
		session.Word("pgn", "copy the game", func() session.Reply {
			exported, err := pgnfile.Text(s.Game)
			return session.Copy("the game", exported, err)
		}).On("g"),
		forward, backward,
		session.Phrase("start", "[START]", "the first position", s.toStart).Or("first").On("home").As(session.Minor),
		session.Word("end", "the last position", s.toEnd).On("end").As(session.Minor),
		s.here(session.Phrase("line", "NUMBER", "follow that way on", s.follow)).Asking(session.Question{Text: "Which line?"}).
			If(s.at != nil && len(s.at.Children) > 1, "there is no other line here"),
		s.here(step("next line", "the next alternative", s.switchLine, 1, "shift+down")),
		s.here(step("previous line", "the one before it", s.switchLine, -1, "shift+up")),
		s.here(step("next fork", "on to where lines part", s.toFork, 1, "shift+right")),
		s.here(step("previous fork", "back to where they do", s.toFork, -1, "shift+left")),
		session.Word("leave", "back to the game", s.leave).On("esc").If(s.Telling != nil || s.inVariation(), "this is the game's own line"),
		s.stop(), session.Help, session.Word("done", "leave", s.done).Or("menu", "quit").On("esc"),
	}
}
