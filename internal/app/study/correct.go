package study

import (
	"fmt"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/movetree"
	"github.com/backrank/backrank/internal/words"
)

// correct puts moves in place of the one on the board, or of the one whose number they have. With none, a
// move that has just been tried beside the game's takes its place.
func (s *Session) correct(line string) session.Reply {
	switch at := s.at; {
	case line != "":
	case at.Parent == nil:
		return session.Refuse("go to the wrong move first, or give its number, as in correct 12. Nf3")
	case at.Variation() == at && len(at.Children) == 0:
		return s.edit(func() session.Reply { return s.replace(at, []engine.Move{at.Move}) })
	default:
		return s.Ask(session.Question{Text: "In place of " + named(at) + ":"}, s.correctTo)
	}
	return s.correctTo(line)
}

func (s *Session) correctTo(line string) session.Reply {
	// Read from the position before the move, unless a number says where.
	from, stay := s.at.At(s.at.Ply-1), strings.IndexAny(line, "123456789") == 0
	if stay {
		from = s.at
	}
	typed := from.Read(line, s.Letters())
	wrong := s.at.At(typed.From.Ply + 1)
	switch {
	case typed.Err != nil:
		return session.Reply{Err: typed.Err}
	case typed.Last.Parent == nil:
		return session.Refuse("name the right move, as in correct Nf3 or correct 12... Nf6")
	case wrong.Parent != typed.From:
		return session.Refuse("the line has no move there to correct")
	}
	return s.edit(func() session.Reply {
		was := s.at.Ply
		reply := s.replace(wrong, typed.Last.Moves())
		typed.From.Graft(typed.Last, nil) // for any notes that were typed with the moves
		if stay && was > s.at.Ply {
			s.at = s.at.At(was) // whoever is typing a game in can go straight on
		}
		return reply
	})
}

func (s *Session) replace(wrong *movetree.Node, moves []engine.Move) session.Reply {
	if wrong.Move == moves[0] && len(wrong.Children) == 0 {
		wrong = wrong.Parent.Children[0] // the move has just been tried beside the one that is meant
	}
	return s.mended("Corrected "+named(wrong)+" to "+movetree.Written(wrong.Parent.Position, moves)+".", wrong.Correct(moves...))
}

// insert adds moves that a scoresheet left out.
func (s *Session) insert(line string) session.Reply {
	typed := s.at.Read(line, s.Letters())
	moves := typed.Last.Moves()
	switch {
	case typed.Err != nil:
		return session.Reply{Err: typed.Err}
	case len(moves) == 0 || len(moves)%2 != 0:
		return session.Refuse("insert a move for each side, or the later moves would change colour")
	}
	return s.edit(func() session.Reply {
		mending := typed.From.Insert(moves...)
		if mending.Cut == nil {
			s.waiting.ply += len(moves)
		}
		typed.From.Graft(typed.Last, nil) // for any notes that were typed with the moves
		return s.mended("Inserted "+movetree.Written(typed.From.Position, moves)+".", mending)
	})
}

// mended puts the board on the new moves, or where the later ones stop being legal, and says what became of those.
func (s *Session) mended(done string, m movetree.Mending) session.Reply {
	s.at = m.Last
	kept := fmt.Sprintf("Kept %s.", words.Count(m.Kept, "later move"))
	switch {
	case m.Cut != nil:
		var cut []string
		for _, n := range m.Cut.End().Path()[m.Cut.Ply-1:] {
			cut = append(cut, n.Retyped(s.Letters()))
		}
		if supplied := m.Cut.End().Ply - s.waiting.ply; supplied >= 0 && supplied < len(s.waiting.moves) {
			cut = append(cut, s.waiting.moves[supplied:]...)
		}
		s.at = m.Last.End()
		s.waiting = waiting{cut, s.at.Ply}
		lost := s.Letters().Show(fmt.Sprintf("%s Kept %s, but %s is now illegal. Mend that and say rest, or undo.", done, words.Count(m.Kept, "later move"), named(m.Cut)))
		return session.Reply{Tone: session.Warning, Text: lost}
	case m.Dropped > 0:
		return session.Say("%s %s %s", done, kept, variationsLost(m.Dropped))
	case m.Kept > 0:
		return session.Done(done+" "+kept, nil)
	}
	return session.Done(done, nil)
}

func variationsLost(moves int) string {
	return "Variations lost " + words.Count(moves, "move") + " that cannot now be played."
}
