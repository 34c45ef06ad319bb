package plain

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/backrank/backrank/engine"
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

func TestTheCardComesBeforeTheComputersFirstMove(t *testing.T) {
	to := gameRoute(t, setup.ByNumber, "909", "none", "human").(route.Play)
	to.Setup.Players[engine.White].Who.Level = 1
	wantInOrder(t, talk(t, store.At(t.TempDir()), to), "#909", "White: Beginner", "Undefended pawn: g2", "White: ", "Black to play move 1")
}

func TestTheLastMoveAndOnePiecesMoves(t *testing.T) {
	said := talk(t, store.At(t.TempDir()), gameRoute(t, setup.ByFEN, "1k1r4/8/8/8/8/2p5/8/RN2K3 w A - 0 1", "none", "human"),
		"last", "legal b1", "captures", "captures a1", "legal d8", "legal e4", "legal z9", "Nxc3", "last", "backward", "board", "end", "fen", "xfen")
	wantInOrder(t, said, "No move has been played.",
		"The knight on b1 has 3 legal moves:", "Na3, knight from b1 to a3.", "White has 1 capture:\nNxc3, knight from b1 takes pawn on c3.",
		"The rook on a1 has no capture.", "it is White's move", "Nothing stands on e4.", "no square",
		"1. Nxc3, knight from b1 takes pawn on c3.", "looking back", "knight b1", "R3K3 b A - 0 1", "R3K3 b Q - 0 1")
}

func TestAnalysisFollowsTheGameInWords(t *testing.T) {
	said := talk(t, store.At(t.TempDir()), gameRoute(t, setup.ByFEN, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "none", "human"), "analysis", "Ra2", "Kh8", "analysis", "Ra3")
	wantInOrder(t, said, "#1 for White: 1. rook from a1 to a8, checkmate.", "a1 to a2", "for White: 1... ", "#1 for White: 2. rook from a2 to a8, checkmate.", "Analysis is off.")
	if _, after, _ := strings.Cut(said, "Analysis is off."); strings.Contains(after, "for White") {
		t.Errorf("it went on:\n%s", after)
	}
}

func TestLowTimeIsSaidOnceAndUnasked(t *testing.T) {
	silence, input := io.Pipe()
	out := &hangUpAfter{phrase: "low on time", input: input}
	to := gameRoute(t, setup.ByNumber, "0", "0.17", "human") // ten seconds are low
	if err := Run(t.Context(), session.NewHost(store.At(t.TempDir()), rand.New(rand.NewPCG(1, 2))), to, silence, out); err != nil {
		t.Fatal(err)
	}
	if strings.Count(out.String(), "White is low on time.") != 1 {
		t.Error(out)
	}
}

func TestTheInterviewKeepsBlacksOdds(t *testing.T) {
	s := store.At(t.TempDir())
	wantInOrder(t, talk(t, s, route.NewGame{}, "", "random", "", "", "11", "2", "5", "1"), "from 1 to 10", "White: a person, 5 minutes.", "Black: Novice (level 2), 1 minute.")
	wantInOrder(t, talk(t, s, route.NewGame{}, "", "", "", "", "", "", "", ""), "Black's clock? An empty line keeps 1.", "Black: Novice (level 2), 1 minute.")
	wantInOrder(t, talk(t, s, route.NewGame{}, "", "", "", "", "", "", "same"), "Black: Novice (level 2), 5 minutes.")
}
