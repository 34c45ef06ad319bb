package plain

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/app/menu"
	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/app/setup"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

func gameRoute(t *testing.T, method, start, clock, black string) route.Route {
	t.Helper()
	chosen, err := setup.Of(store.Choices{
		Variant: "chess960", Method: method, Start: start, Who: [2]string{"human", black}, Clocks: [2]string{clock},
	})
	if err != nil {
		t.Fatal(err)
	}
	return route.Play{Setup: chosen, AtOnce: true}
}

func TestAWholeGameInWordsFromTheMenu(t *testing.T) {
	said := talk(t, store.At(t.TempDir()), route.Menu{}, "new", "1", "play", "", "Ada", "nobody", "", "", "soon", "5+3", "",
		"a", "f", "g", "a", "board", "b", "c", "d", "e", "h", "clocks", "O-O", "f5", "resign", "yes", "menu")
	wantInOrder(t, said, "Which variant?", "Who plays Black", "nobody", "is not a clock", "White: Ada, 5 minutes, with 3 seconds added each turn.",
		"White places the king.", "no corner", "White: king on f1, copied to f8.",
		"a8 rook, b8 nothing", "O-O: King f8 to g8, rook g8 to f8.", "The start is #", "White has 5 minutes",
		"White: castles O-O: king f1 to g1, rook g1 to f1.", "Black: pawn from f7 to f5.",
		"Does White resign?", "Black wins by resignation (0-1).", "saved as", "Backrank's menu.")
}

func TestReadingOutThePosition(t *testing.T) {
	said := talk(t, store.At(t.TempDir()), gameRoute(t, setup.ByFEN, "1k1r4/8/8/8/8/8/8/RK4R1 w GA - 0 1", "none", "human"),
		"board", "RANK 1", "file e", "square d8", "square k9", "piece rooks", "castling", "castling black", "O-O", "Rg8\x1b[2J", "help")
	wantInOrder(t, said, "White: king b1; rooks a1, g1.", "a1 white rook, b1 white king, g1 white rook.", "Nothing stands on file e.",
		"d8 black rook.", "no square", "White rooks: a1, g1. Black rooks: d8.", "White, O-O: not now.", "Black, O-O: not possible.",
		"would cross d1", "Say learn", "is not a move", "resign: give up")
	if strings.Contains(said, "\x1b") {
		t.Errorf("an escape code in %q", said)
	}
}

func TestTheComputerAnswersBeforeTheNextLineIsRead(t *testing.T) {
	s := store.At(t.TempDir())
	said := talk(t, s, gameRoute(t, setup.ByNumber, "0", "none", "computer:1"), "a3", "hint", "hint", "analysis", "a4")
	wantInOrder(t, said, "a2 to a3", "Black: ", "Hint: the", "Hint: ", "for White: 2.", "a3 to a4", "Black: ", "saved as")
	wantInOrder(t, talk(t, s, route.Resume{}), "Black: Beginner", "So far: 1. a3", "White to play move 3")
}

// hangUpAfter ends the input once a phrase has been said.
type hangUpAfter struct {
	strings.Builder
	phrase string
	input  io.Closer
}

func (h *hangUpAfter) Write(said []byte) (int, error) {
	if strings.Contains(string(said), h.phrase) {
		h.input.Close()
	}
	return h.Builder.Write(said)
}

func TestAFlagFallsInSilence(t *testing.T) {
	silence, input := io.Pipe()
	out := &hangUpAfter{phrase: "wins", input: input}
	to := gameRoute(t, setup.PlayStart, "", "0.002", "human")
	if err := Run(t.Context(), session.NewHost(store.At(t.TempDir()), rand.New(rand.NewPCG(1, 2))), to, silence, out); err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, out.String(), "Black wins on time")
}

func TestEveryMenuItemLeadsSomewhereAndEndsWithTheInput(t *testing.T) {
	for _, item := range menu.Open(session.Host{}).Items() {
		if to := item.Command.Do("").Go; to != nil && talk(t, store.At(t.TempDir()), to) == "" {
			t.Errorf("%s says nothing", item.Title)
		}
	}
}
