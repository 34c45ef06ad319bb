package plain

import (
	"slices"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/internal/app/draft"
	"github.com/backrank/backrank/internal/app/route"
	"github.com/backrank/backrank/internal/words"
)

func (d *dialogue) editPosition(r route.Editor) error {
	history := []draft.Draft{draft.Of(r.Position)}
	d.say("Position editor. Place a piece as in white king e1, or say help.\n" + draftState(history[0]))
	for {
		now := history[len(history)-1]
		line, ok := d.ask("")
		p, unplayable := now.Position()
		switch word := strings.ToLower(line); {
		case !ok || word == "back":
			return nil
		case word == "":
		case word == "help" || word == "?":
			d.say(editorHelp())
		case word == "undo":
			history = history[:max(len(history)-1, 1)]
			d.say(draftState(history[len(history)-1]))
		case word == "play":
			if p, unplayable = now.Playable(); unplayable == nil {
				return d.open(route.NewGame{Position: p})
			}
			d.refuse(unplayable)
		case unplayable == nil && !strings.Contains(line, "/") && d.readOut(line, p, nil):
		case slices.Contains([]string{"board", "diagram", "fen", "castling", "legal"}, word):
			d.say(draftPieces(now) + "\n" + draftState(now))
		default:
			next, err := now.Do(line)
			if err != nil {
				d.refuse(err)
				continue
			}
			history = append(history, next)
			d.say("Done. " + draftState(next))
		}
	}
}

func editorHelp() string {
	lines := []string{"white king e1: place a piece by name"}
	for _, word := range draft.Words {
		lines = append(lines, word.Form+": "+word.Does)
	}
	return strings.Join(append(lines, "undo: take back the last edit", "play: start a game from here", "back: leave the editor", readOutHelp), "\n")
}

func draftState(now draft.Draft) string {
	state := now.Variant.Title() + ", " + now.Turn.Title() + " to move. Rooks with a right: " +
		squareList(slices.Sorted(slices.Values(now.Rights))) + "."
	if _, err := now.Position(); err != nil {
		state += " Not playable yet: " + words.Sentence(err.Error())
	}
	return state
}

// draftPieces reads out a board that is not yet a position.
func draftPieces(now draft.Draft) string {
	var pieces []string
	for square := range engine.NoSquare {
		if piece := now.Pieces[square]; piece != engine.NoPiece {
			pieces = append(pieces, square.String()+" "+piece.String())
		}
	}
	return "Pieces: " + strings.Join(pieces, ", ") + "."
}
