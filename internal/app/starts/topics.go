package starts

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/pgnfile"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/lessons/atlas"
)

const (
	mostGames = 10
	// shownPlies is as much of a line or a game as a topic writes out.
	shownPlies = 8
)

// A Topic is one of a start's best lines, a note, or one of the player's games.
type Topic struct {
	atlas.Note
	// Heading is set on the first of each of those kinds.
	Heading string
	// Line is set for a best line, and file for a game.
	Line *search.Line
	file string
}

// gather makes the topics afresh.
func (s *Session) gather() {
	p := engine.NewPosition(s.Shown)
	var lines, notes, games []Topic
	for _, line := range s.Lines {
		lines = append(lines, Topic{Line: &line, Note: atlas.Note{Text: line.Score.String() + " " + opening(p, line.Moves), Moves: line.Moves}})
	}
	for _, note := range atlas.Notes(s.Shown, s.Lines) {
		notes = append(notes, Topic{Note: note})
	}
	for _, g := range s.games {
		if g.Start == p && len(g.FirstMoves) > 0 && len(games) < mostGames {
			games = append(games, Topic{file: g.Path, Note: atlas.Note{Text: s.course(g), Moves: g.FirstMoves}})
		}
	}
	depth := "Best lines"
	if len(lines) > 0 {
		depth = fmt.Sprintf("Best lines, depth %d", s.Lines[0].Depth)
	}
	if atlas.IsLopsided(s.Shown) {
		depth += " (lopsided)"
	}
	s.Topics = slices.Concat(headed(depth, lines), headed("Notes", notes), headed("Your games", games))
	s.Cursor = max(min(s.Cursor, len(s.Topics)-1), 0)
}

func headed(heading string, topics []Topic) []Topic {
	if len(topics) > 0 {
		topics[0].Heading = heading
	}
	return topics
}

func opening(p engine.Position, moves []engine.Move) string {
	return movetree.Written(p, moves[:min(len(moves), shownPlies)])
}

// course says where a game went: how it began, where it left the best lines, and how it ended.
func (s *Session) course(g *store.GameSummary) string {
	at, left := route.ToStudy(g.Start, movesOf(s.Lines)...).At, ""
	for _, m := range g.FirstMoves {
		if next := at.Child(m); next != nil {
			at = next
			continue
		}
		if len(at.Children) > 0 {
			left = "It left the best lines with " + text.Numbered(at.Position, m) + ", where they have " + at.Children[0].SAN() + "."
		}
		break
	}
	return words.Join(" ", fmt.Sprintf("%s, %s: %s.", words.Clean(text.Players(g.White, g.Black)), g.Modified.Format(time.DateOnly), opening(g.Start, g.FirstMoves)), left, text.Standing(g))
}

func movesOf(lines []search.Line) (moves [][]engine.Move) {
	for _, line := range lines {
		moves = append(moves, line.Moves)
	}
	return moves
}

// study opens the start with its best lines and traps. Given a topic's number, it opens that game, or has that
// line or note for its main line.
func (s *Session) study(number string) session.Reply {
	topics := slices.DeleteFunc(slices.Clone(s.Topics), func(t Topic) bool { return t.Line == nil && t.Mistake == 0 })
	if number != "" {
		n, err := strconv.Atoi(number)
		if err != nil || n < 1 || n > len(s.Topics) {
			return session.Refuse(fmt.Sprintf("say study, or study and a number from 1 to %d", len(s.Topics)))
		}
		chosen := s.Topics[n-1]
		if chosen.file != "" {
			return session.Reply{Go: route.Study{File: pgnfile.File{Name: chosen.file}}}
		}
		topics = slices.Insert(slices.DeleteFunc(topics, func(t Topic) bool { return t.Line == nil || t.Text == chosen.Text }), 0, chosen)
	}
	root := s.Board().At
	for _, topic := range topics {
		switch end := root.Merge(topic.Moves...); {
		case topic.Line != nil:
			first := end.At(1)
			first.Comment = first.Comment.Join(pgn.Comment(topic.Line.Score.String()))
		case topic.Mistake > 0:
			end.At(topic.Mistake).Glyphs, end.At(topic.Mistake).Comment = []pgn.Glyph{pgn.Mistake}, pgn.Comment(topic.Text)
		case slices.Contains(topic.Moves, engine.NullMove):
			root.Comment = pgn.Comment(topic.Text + " The other side passes meanwhile, which is written --.")
		default:
			root.Comment = pgn.Comment(topic.Text)
		}
	}
	return session.Reply{Go: route.Study{At: root}}
}
