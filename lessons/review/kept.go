package review

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/engine/pgn"
	"github.com/backrank/backrank/engine/search"
	"github.com/backrank/backrank/internal/computer"
)

// A kept review is two tags, and a command in the comment that stands at each position:
//
//	[%review LOOK SCORE MOVE...]
//
// The score is for the side to move, in centipawns or as #MOVES, and the line is in coordinates.
// A finding depends only on the moves before it, so it stays true when the game is played on.
const (
	keptFormat  = 1
	formatTag   = "BackrankReview"
	analystTag  = "BackrankAnalyst"
	keptCommand = "review"
)

// ErrNewer means that a game holds a review which this version can neither read nor replace.
var ErrNewer = errors.New("the game holds a review by a newer version of Backrank, which is left as it is")

func checkFormat(g *pgn.Game) error {
	if written := g.Tags.Get(formatTag); written != "" && written != strconv.Itoa(keptFormat) {
		return ErrNewer
	}
	return nil
}

func commentAt(g *pgn.Game, plies int) *pgn.Comment {
	if plies == 0 {
		return &g.Main.Before
	}
	return &g.Main.Plies[plies-1].Comment
}

// Keep writes the findings into a game in place of any earlier ones. The game may have changed
// since the review began, and gets only the findings for the moves that the two still share.
func (r *Review) Keep(g *pgn.Game) error {
	if err := checkFormat(g); err != nil {
		return err
	}
	if g.Start != r.positions[0] {
		return errors.New("the file now holds another game")
	}
	forget(g)
	g.Tags.Set(formatTag, strconv.Itoa(keptFormat))
	g.Tags.Set(analystTag, r.Analyst)
	for at, f := range r.findings {
		if at > len(g.Main.Plies) || at > 0 && g.Main.Plies[at-1].Move != r.Moves[at-1].Played {
			break
		}
		if comment := commentAt(g, at); f.look > 0 {
			*comment = comment.WithCommand(keptCommand, f.String())
		}
	}
	return nil
}

func forget(g *pgn.Game) {
	g.Tags.Set(formatTag, "")
	g.Tags.Set(analystTag, "")
	for at := range len(g.Main.Plies) + 1 {
		comment := commentAt(g, at)
		*comment = comment.WithCommand(keptCommand, "")
	}
}

// Kept returns the review with the findings that its game holds, if any.
// A finding that is damaged is left to be searched again.
func (r *Review) Kept(g *pgn.Game) (*Review, error) {
	if err := checkFormat(g); err != nil || g.Tags.Get(formatTag) == "" {
		return r, err
	}
	found := map[int]finding{}
	for at, p := range r.positions {
		if f, ok := parseFinding(commentAt(g, at).Command(keptCommand), p); ok {
			found[at] = f
		}
	}
	return r.with(g.Tags.Get(analystTag), found), nil
}

func (f finding) String() string {
	text := fmt.Sprintf("%d %d", f.look, f.score)
	if _, isMate := f.score.Mate(); isMate {
		text = fmt.Sprintf("%d %s", f.look, f.score)
	}
	for _, m := range f.line {
		text += " " + m.String()
	}
	return text
}

func parseFinding(text string, p engine.Position) (f finding, ok bool) {
	words := strings.Fields(text)
	if len(words) < 2 || len(words) > 2+longestLine || p.HasMoves() != (len(words) > 2) {
		return f, false
	}
	digits, isMate := strings.CutPrefix(words[1], "#")
	look, badLook := strconv.Atoi(words[0])
	number, badScore := strconv.ParseInt(digits, 10, 16)
	if f.look, f.score = look, computer.Score(number); isMate {
		f.score = search.MateIn(int(number))
	}
	if _, readsAsMate := f.score.Mate(); badLook != nil || badScore != nil || readsAsMate != isMate || look < 1 || look >= len(looks) {
		return f, false
	}
	for _, word := range words[2:] {
		legal := p.Moves()
		i := slices.IndexFunc(legal, func(m engine.Move) bool { return m.String() == word })
		if i < 0 {
			return f, false
		}
		f.line, p = append(f.line, legal[i]), p.Play(legal[i])
	}
	return f, true
}
