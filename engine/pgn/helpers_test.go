package pgn

import (
	"errors"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
	"github.com/backrank/backrank/variants"
)

type reading struct {
	game     *Game
	err      *Error
	warnings []*Error
}

// readAll reads every game of a text, and checks that Skip finds as many.
func readAll(tb testing.TB, text string) []reading {
	tb.Helper()
	var all []reading
	reader, skipper := NewReader(strings.NewReader(text)), NewReader(strings.NewReader(text))
	for {
		g, err := reader.Read()
		_, skipErr := skipper.Skip()
		refusal, refused := errors.AsType[*Error](err)
		if ended := err != nil && !refused; ended != (skipErr != nil) {
			tb.Fatalf("at game %d Read gives %v and Skip %v", len(all)+1, err, skipErr)
		} else if errors.Is(err, io.EOF) || errors.Is(err, ErrNoGames) {
			return all
		} else if ended {
			tb.Fatal(err)
		}
		all = append(all, reading{g, refusal, reader.Warnings()})
	}
}

func readOne(tb testing.TB, text string) *Game {
	tb.Helper()
	all := readAll(tb, text)
	if len(all) != 1 {
		tb.Fatalf("%d games in %.300q", len(all), text)
	}
	if all[0].err != nil {
		tb.Fatalf("%v in %.300q", all[0].err, text)
	}
	return all[0].game
}

func export(tb testing.TB, g *Game) string {
	tb.Helper()
	var text strings.Builder
	if err := Write(&text, g); err != nil {
		tb.Fatal(err)
	}
	return text.String()
}

// movetext returns the export form of a game's moves, on one line.
func movetext(tb testing.TB, g *Game) string {
	tb.Helper()
	_, moves, _ := strings.Cut(export(tb, g), "\n\n")
	return oneLine(moves)
}

func checkRoundTrip(tb testing.TB, g *Game) {
	tb.Helper()
	text := export(tb, g)
	back := readOne(tb, text)
	if back.Variant != g.Variant || back.Start != g.Start || back.Result != g.Result ||
		!reflect.DeepEqual(back.Main, g.Main) || export(tb, back) != text {
		tb.Fatalf("the game changed on its way through:\n%s\nto\n%s", text, export(tb, back))
	}
	for _, tag := range g.Tags {
		if !slices.Contains(leadingTags, tag.Name) && back.Tags.Get(tag.Name) != tag.Value {
			tb.Fatalf("the tag %v came back as %q", tag, back.Tags.Get(tag.Name))
		}
	}
}

// pickMove prefers the moves whose notation is most likely to go wrong.
func pickMove(p engine.Position, pick func(n int) int) engine.Move {
	moves := p.Moves()
	rare := slices.DeleteFunc(slices.Clone(moves), func(m engine.Move) bool {
		return !m.IsCastling() && !m.IsAdjustment() && !m.IsEnPassant() && m.Promotion() == engine.NoKind
	})
	if len(rare) > 0 && pick(2) == 0 {
		moves = rare
	}
	return moves[pick(len(moves))]
}

func randomChess960(seed int) *Game {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	g := &Game{Variant: variants.Chess960, Start: engine.NewPosition(variants.Chess960.Random(random)), Result: Unfinished}
	for p := g.Start; len(g.Main.Plies) < 80; {
		m := pickMove(p, random.IntN)
		if p = p.Play(m); !p.HasMoves() {
			break
		}
		g.Main.Plies = append(g.Main.Plies, Ply{Move: m, Comment: "[%clk 0:04:58.25]"})
	}
	return g
}
