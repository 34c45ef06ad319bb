package course

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/internal/explain"
	"github.com/backrank/backrank/internal/material"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/words"
)

// LongestAsked is the most plies of a line that a question asks for.
const LongestAsked = 11

// A Draft is the text of a lesson, or of some steps, that is made from a teacher's positions and comments.
type Draft struct {
	text strings.Builder
	// Shortened is set if some words did not fit.
	Shortened bool
}

// Text is what has been written so far.
func (d *Draft) Text() string { return d.text.String() }

// Heading returns the first lines of a lesson.
func Heading(title string) string {
	var d Draft
	fmt.Fprintf(&d.text, "format: %d\n", formatVersion)
	d.field("title", "", title)
	return d.Text()
}

// field writes nothing for empty words, and cuts long ones after a sentence, or else after a word.
func (d *Draft) field(name, lead, text string) {
	text = strings.Join(strings.Fields(words.Clean(text)), " ")
	room := cmp.Or(stepFields[name], headingFields[name]).length - utf8.RuneCountInString(lead)
	if runes := []rune(text); len(runes) > room {
		text, d.Shortened = string(runes[:room-1]), true
		if end := max(strings.LastIndex(text, ". "), strings.LastIndex(text, "! "), strings.LastIndex(text, "? ")); end > len(text)/2 {
			text = text[:end+1]
		} else if end := strings.LastIndex(text, " "); end > len(text)/2 {
			text = text[:end] + "…"
		} else {
			text += "…"
		}
	}
	if text != "" {
		fmt.Fprintf(&d.text, "%s: %s%s\n", name, lead, text)
	}
}

// open begins a step on the position at a node, and plays the moves to it from an earlier one.
func (d *Draft) open(kind string, from, at *movetree.Node, caption string, bottom engine.Color) {
	fmt.Fprintf(&d.text, "\n%s\nvariant: %s\nposition: %s\nview: %s\n", kind, at.Position.Variant().Name(), from.Position.FEN(), bottom)
	d.field("play", "", sans(at.Path()[from.Ply:]))
	d.field("caption", "", caption)
	var drawn []string
	for _, shape := range at.Shapes() {
		if max(shape.From.File(), shape.To.File()) >= at.Position.Variant().Files() {
			continue
		} else if name := shape.From.String(); shape.IsArrow() {
			drawn = append(drawn, name+shape.To.String())
		} else {
			drawn = append(drawn, name)
		}
	}
	const mostDrawn = 16
	d.field("show", "", strings.Join(drawn[:min(len(drawn), mostDrawn)], " "))
	d.field("say", "", prose(from, at))
}

func sans(line []*movetree.Node) string {
	var moves []string
	for _, n := range line {
		moves = append(moves, n.SAN())
	}
	return strings.Join(moves, " ")
}

// prose gathers the comments from one node to a later one. Each is led by its move, unless the last has the only one.
func prose(from, to *movetree.Node) (all string) {
	for n := to; n != from.Parent; n = n.Parent {
		if said := n.Notes().Prose(); said != "" && n.Parent != nil {
			all = words.Join(" ", n.SAN()+": "+said, all)
		} else {
			all = words.Join(" ", said, all)
		}
	}
	if last := to.Notes().Prose(); to.Parent != nil && all == to.SAN()+": "+last {
		return last
	}
	return all
}

// Task adds a step that sets one of the format's tasks, such as "may O-O", on the position at a node.
func (d *Draft) Task(at *movetree.Node, task string) {
	d.open("check", at, at, "", at.Position.Turn())
	d.field("do", "", task)
}

// Line adds a step that asks for the moves from one node to a later one.
func (d *Draft) Line(at, end *movetree.Node) error {
	if end.Ply == at.Ply || slices.Contains(end.Moves()[at.Ply:], engine.NullMove) {
		return errors.New("a question needs a move to find, and has no passes")
	}
	d.line(at, at, end, "")
	return nil
}

// line takes a comment on another first move as the reply to it, unless that move is marked as good too.
func (d *Draft) line(from, at, end *movetree.Node, caption string) {
	d.open("check", from, at, caption, at.Position.Turn())
	asked := end.Path()[at.Ply:]
	answer, replies := sans(asked), 0
	for _, other := range at.Children {
		switch {
		case other.Move == asked[0].Move || other.Move == engine.NullMove || explain.IsMate(other.Position) && explain.IsMate(asked[0].Position):
		case isPraised(other) && len(asked) == 1:
			answer += "/" + other.SAN()
		case replies < stepFields["if"].times && !isPraised(other) && other == at.Child(other.Move):
			replies++
			d.field("if", other.SAN()+" -> ", cmp.Or(other.Notes().Prose(), other.End().Notes().Prose()))
		}
	}
	d.field("ask", "", at.Position.Turn().Title()+" to move.")
	d.field("do", "move ", answer)
	d.field("then", "", prose(asked[0], end))
}

func isPraised(n *movetree.Node) bool {
	return slices.Contains(n.Glyphs, pgn.Good) || slices.Contains(n.Glyphs, pgn.Brilliant)
}

// Chapter adds a step for one chapter of a study. A short line is asked for, by the side that the chapter is
// seen from, or else that wins it. In a long one the first move with a "!" is, and one without any such move is only shown.
func (d *Draft) Chapter(g *pgn.Game) error {
	if g.Start.Variant() == nil {
		return errors.New("it has no position")
	}
	root := movetree.FromPGN(g)
	end, side := root.End(), g.Start.Turn()
	if pass := slices.Index(end.Moves(), engine.NullMove); pass >= 0 {
		end = end.At(pass)
	}
	if seenFrom := g.Tags.Get("Orientation"); strings.EqualFold(seenFrom, side.Other().String()) || seenFrom == "" && isLostByItsOpener(end) {
		side = side.Other()
	}
	_, caption, _ := strings.Cut(g.Tags.Get("Event"), ": ")
	caption = cmp.Or(g.Tags.Get("ChapterName"), caption)
	at, praised := root, slices.IndexFunc(end.Path(), isPraised)
	switch {
	case end.Ply > LongestAsked && praised >= 0:
		at, end = end.At(praised), end.At(praised+1)
	case end.Ply > LongestAsked:
		at = end
	case side != g.Start.Turn():
		at = end.At(min(1, end.Ply))
	}
	// Only the last few moves to the position are shown.
	if from := at.At(max(at.Ply-LongestAsked, 0)); at == end {
		d.open("step", from, at, caption, side)
		d.field("do", "", "look")
	} else {
		d.line(from, at, end, caption)
	}
	return nil
}

// isLostByItsOpener reports whether a line ends with the second player mating, or taking what wins a piece.
func isLostByItsOpener(end *movetree.Node) bool {
	return end.Ply%2 == 0 && end.Ply > 0 && (explain.IsMate(end.Position) || material.TradeIn(end.At(0).Position, end.Moves()).Gain <= -2*material.Pawn)
}

// StudyTitle is the name of the study that a chapter belongs to, or is empty.
func StudyTitle(g *pgn.Game) string {
	if study, _, found := strings.Cut(g.Tags.Get("Event"), ": "); found {
		return cmp.Or(g.Tags.Get("StudyName"), study)
	}
	return g.Tags.Get("StudyName")
}
