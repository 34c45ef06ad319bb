package plain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/dice"
	"github.com/backrank/backrank/internal/app/editor"
	"github.com/backrank/backrank/internal/app/starts"
	"github.com/backrank/backrank/internal/render/text"
	"github.com/backrank/backrank/internal/words"
	"github.com/backrank/backrank/variants"
)

func diceVoice(s *dice.Session) voice {
	const faces = "Say the face that your die shows, roll to have it rolled for you, all to have the rest rolled, undo or back."
	return voice{
		intro: s.To.Method.Title() + ". " + s.To.Method.Summary() + "\n" + faces,
		reads: faces,
		state: func() []string {
			if start, done := s.Rolls.Start(); done {
				return []string{"The rolls " + s.Rolls.Faces() + " give " + s.Letters().Show(text.Card(start))}
			}
			return nil
		},
		onward: func() string { return map[bool]string{true: "play"}[s.Rolls.Done() && s.To.Keep == nil] },
		prompt: func() string {
			if s.Rolls.Done() {
				return "Say keep, undo or again."
			}
			choices, again := s.Rolls.Choices(" to ")
			var picks []string
			for _, choice := range choices {
				picks = append(picks, choice.Faces+" for "+choice.Square.String())
			}
			if again != "" {
				picks = append(picks, again+" to roll again")
			}
			return s.Rolls.Step().Rule + " Roll " + strings.Join(picks, ", ") + "."
		},
	}
}

func oddsVoice(s *dice.Odds) voice {
	var titles []string
	for _, method := range variants.Methods() {
		titles = append(titles, method.Title())
	}
	return voice{
		reads: "Say a method's number or name.",
		state: func() []string {
			return []string{s.Method.Title() + ". " + s.Method.Summary() + "\n" + text.Odds(s.Of[s.Method])}
		},
		prompt: func() string { return numbered(titles) + "Say a method for its odds, roll, or back." },
	}
}

func startsVoice(s *starts.Session) voice {
	return voice{
		reads: "Say a start's number or its letters.",
		state: func() []string {
			v, p := s.Shown.Variant, engine.NewPosition(s.Shown)
			var topics []string
			for i, topic := range s.Topics {
				if topic.Line != nil {
					topic.Text = topic.Line.Score.String() + ": " + text.SpokenLine(p, topic.Moves)
				}
				if topic.Heading != "" {
					topics = append(topics, topic.Heading+":")
				}
				topics = append(topics, fmt.Sprintf("(%d) %s", i+1, topic.Text))
			}
			return []string{v.Title() + ". " + v.Summary(), s.List.String() + ".", s.Letters().Show(text.Card(s.Shown) + strings.Join(topics, "\n"))}
		},
		prompt: func() string {
			return "Say a number or letters, next, previous, random, find, sort, variant, board, play, study and a topic's number, or back."
		},
	}
}

func editorVoice(s *editor.Session) voice {
	return voice{
		intro: "Position editor. Place a piece as in white king e1, or say help.",
		reads: "Place a piece as in white king e1, or as Ke1 with capitals for White. Say xe4 to empty a square, e2e4 to move a piece, or a FEN.",
		state: func() []string {
			d := s.Draft
			state := d.Variant.Title() + ", " + d.Turn.Title() + " to move. Rooks with a right: " + squareList(slices.Sorted(slices.Values(d.Rights))) + "."
			if _, err := d.Position(); err != nil {
				state += " Not playable yet: " + words.Sentence(err.Error())
			}
			return []string{state}
		},
		sketch: func() string {
			var pieces []string
			for _, square := range slices.Sorted(maps.Keys(s.Draft.Pieces)) {
				pieces = append(pieces, square.String()+" "+s.Draft.Pieces[square].String())
			}
			return "Pieces: " + cmp.Or(strings.Join(pieces, ", "), "none") + "."
		},
	}
}
