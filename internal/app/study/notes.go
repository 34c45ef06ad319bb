package study

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
)

// longestOffered is the longest text that is offered for editing, since a line for an answer holds no more.
const longestOffered = 1000

func (s *Session) comment(prose string) session.Reply {
	old := s.at.Notes().Prose()
	switch {
	case prose != "":
		return s.setComment(prose)
	case utf8.RuneCountInString(old) > longestOffered:
		return s.Ask(session.Question{Text: "Add to the comment:"}, func(more string) session.Reply { return s.setComment(old + " " + more) })
	case old != "" && !s.Live:
		return s.Ask(session.Question{Text: "The new comment, or an empty line for none:"}, s.setComment)
	}
	return s.Ask(session.Question{Text: "Comment:", Suggestion: old}, s.setComment)
}

func (s *Session) setComment(prose string) session.Reply {
	const longest = 500_000 // half of what package pgn reads, which leaves room for commands
	old := s.at.Notes().Prose()
	switch {
	case len(prose) > longest:
		return session.Refuse("the comment is longer than the limit of 500 kB")
	case strings.TrimSpace(prose) == old:
		return session.Reply{Aloud: "The comment stays as it is."}
	}
	return s.edit(func() (reply session.Reply) {
		switch s.at.SetProse(prose); {
		case s.at.Notes().Prose() == "":
			reply.Text = "The comment is removed."
		case !strings.Contains(prose, old):
			reply.Text = "The comment is replaced. Say undo for the old one."
		case strings.ContainsAny(prose, "{}"):
			reply.Text = "PGN cannot hold braces in a comment, so they are now brackets."
		}
		return reply
	})
}

func signTitle(sign movetree.Sign) string { return fmt.Sprintf("%-4s%s", sign.Glyph, sign.Means) }

// glyph gives the move a glyph, by its symbol or its meaning, or takes it away again.
func (s *Session) glyph(name string) session.Reply {
	if s.at.Parent == nil {
		return session.Refuse("a glyph belongs to a move; step to one")
	}
	if name == "" {
		var titles []string
		for _, sign := range movetree.Signs {
			titles = append(titles, signTitle(sign))
		}
		return s.Ask(session.Question{Text: "Which glyph?", Choices: titles}, s.glyph)
	}
	glyph, known := movetree.ParseGlyph(name)
	for _, sign := range movetree.Signs {
		if !known && (name == signTitle(sign) || strings.HasPrefix(strings.ToLower(sign.Means), strings.ToLower(name))) {
			glyph, known = sign.Glyph, true
		}
	}
	if !known {
		return session.Refuse(fmt.Sprintf("%.20q is no glyph; say glyph alone for the list", name))
	}
	return s.edit(func() session.Reply {
		s.at.ToggleGlyph(glyph)
		return session.Reply{}
	})
}

var (
	drawingWord = words.Pattern(`^(?:([a-j][1-8])[->]*([a-j][1-8])?|[a-z]+)$`)
	spacedArrow = words.Pattern(`\b([a-j][1-8]) +(?:to +)?([a-j][1-8])\b`)
)

// draw reads arrows or squares, with a colour anywhere among them. A colour stays for those that follow.
func (s *Session) draw(line string, arrows bool) session.Reply {
	example := "mark e4 d5 red"
	if line = strings.ToLower(strings.ReplaceAll(line, ",", " ")); arrows {
		example, line = "arrow g1f3 red", spacedArrow().ReplaceAllString(line, "$1$2")
	}
	var paths []engine.Path
	ink := s.Ink
	for word := range strings.FieldsSeq(line) {
		parts := drawingWord().FindStringSubmatch(word)
		if i := slices.IndexFunc(movetree.Inks, func(i movetree.Ink) bool { return strings.HasPrefix(i.String(), word) }); i >= 0 {
			ink = movetree.Inks[i]
			continue
		}
		if parts == nil || parts[1] == "" || arrows != (parts[2] != "") {
			return session.Refuse(fmt.Sprintf("%.20q is not understood; say %s, with %s", word, example, words.Or(words.Names(movetree.Inks))))
		}
		from, _ := engine.ParseSquare(parts[1]) // the pattern allows only squares
		to := from
		if arrows {
			to, _ = engine.ParseSquare(parts[2])
		}
		if max(from.File(), to.File()) >= s.Game.Variant.Files() {
			return session.Refuse(word + " is off the board")
		}
		paths = append(paths, engine.Path{From: from, To: to})
	}
	if s.Ink = ink; len(paths) == 0 {
		return session.Say("Arrows and marks are now %s.", ink)
	}
	return s.Draw(paths...)
}

// Draw draws arrows, and marks the square of a path that goes nowhere. What is drawn already is rubbed out.
func (s *Session) Draw(paths ...engine.Path) session.Reply {
	return s.edit(func() (reply session.Reply) {
		for _, path := range paths {
			if shape := (movetree.Shape{Path: path, Ink: s.Ink}); !s.at.ToggleShape(shape) {
				reply.Aloud = words.Join(" ", reply.Aloud, "Rubbed out the "+text.Shape(shape)+".")
			}
		}
		return reply
	})
}

func (s *Session) erase() session.Reply {
	return s.change(func(*pgn.Game) (session.Reply, bool) {
		if len(s.at.Shapes()) == 0 {
			return session.Say("Nothing is drawn here."), false
		}
		s.at.SetShapes(nil)
		return session.Reply{Aloud: "The arrows and marks are rubbed out."}, true
	})
}
