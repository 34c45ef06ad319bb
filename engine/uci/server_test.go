package uci

import (
	"strings"
	"testing"
)

func converse(t *testing.T, commands string) string {
	t.Helper()
	var out strings.Builder
	if err := Serve(t.Context(), "Test", strings.NewReader("setoption name Hash value 1\n"+commands), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestConversations(t *testing.T) {
	const castlingMates = "position fen 4R3/8/8/8/2p5/2pk4/8/R3K3 w Q - 0 1"
	for commands, want := range map[string]string{
		"uci":                          "option name UCI_Variant type combo default chess960 var chess var chess960 var classical",
		"\ufeffISREADY\r\n":            "readyok",
		"joho  debug on\n\tisready":    "readyok",
		castlingMates + "\ngo depth 3": "bestmove e1c1",
		castlingMates + "\ngo mate 1":  "score mate 1",
		"setoption name uci_chess960 value true\n" + castlingMates + "\ngo nodes 99":   "bestmove e1a1",
		castlingMates + " moves e1c1\ngo depth 3":                                      "score mate 0\nbestmove 0000",
		castlingMates + " moves e1a1\ngo depth 3":                                      "score mate 0\nbestmove 0000",
		"setoption name MultiPV value 3\ngo depth 2":                                   "info depth 2 multipv 3 ",
		"go searchmoves a2a3 depth 3":                                                  "bestmove a2a3",
		"setoption name UCI_Variant value mcrc\ngo depth 1 searchmoves j2j4":           "bestmove j2j4",
		"setoption name UCI_LimitStrength value true\ngo":                              "bestmove",
		"setoption name Threads value 2\ngo movetime 5":                                "bestmove",
		"go wtime -5 btime 0 winc 0 binc 0 movestogo 0":                                "bestmove",
		"uci\nsetoption name Ponder value true":                                        "option name Ponder type check default false",
		"position fen 7k/8/8/5K2/8/8/8/6R1 w - -\ngo depth 8 searchmoves f5f6":         "bestmove f5f6 ponder h8h7",
		"position fen 6k1/5ppp/8/8/8/8/5PPP/3R2K1 w KQkq - 0 1\ngo depth 3":            "bestmove d1d8",
		"ucinewgame\nisready\ngo depth 1":                                              "readyok\ninfo depth 1",
		"go infinite\nisready\nstop":                                                   "bestmove",
		"go ponder depth 2\nponderhit":                                                 "info depth 2",
		"go depth 99\ngo depth 99\nsetoption name Hash value 2\nucinewgame\nquit\nuci": "bestmove",
	} {
		if got := converse(t, commands); !strings.Contains(got, want) {
			t.Errorf("%q: want %q in\n%s", commands, want, got)
		}
	}
}

func TestMalformedInputIsReportedAndSurvived(t *testing.T) {
	for _, line := range []string{
		"xyzzy", "\x1b[2J\x00\xff", strings.Repeat("x", 2*maxLine),
		"setoption", "setoption name", "setoption name Nope value 1", "setoption name Hash value lots",
		"setoption name Hash value 99999999", "setoption name Threads value 0", "setoption name UCI_Variant value go",
		"setoption name UCI_Chess960", "go depth\nstop", "go depth x\nstop", "go nodes 99999999999999999999\nstop",
		"go depth 1 sideways", "go depth 1 searchmoves z9z9",
	} {
		got := converse(t, "position startpos moves e2e4\n"+line+"\ngo depth 1 searchmoves e7e5\n")
		if !strings.Contains(got, "info string error: ") || !strings.HasSuffix(got, "bestmove e7e5\n") || strings.Contains(got, "\x1b") {
			t.Errorf("%.40q: got\n%s", line, got)
		}
	}
}

func TestARefusedPositionHasNoMove(t *testing.T) {
	for _, line := range []string{
		"position", "position fen", "position fen 8/8/8 w", "position startpos e2e4", "position startpos moves e2e4 e7e4",
		"position fen 8/8/8/8/8/8/8/8 w - - 0 1", "position startpos moves 0000",
	} {
		got := converse(t, "position startpos moves e2e4\n"+line+"\ngo depth 1\ngo ponder\nponderhit\nposition startpos\ngo depth 1 searchmoves a2a3\n")
		if !strings.HasPrefix(got, "info string error: ") || strings.Count(got, "bestmove 0000\n") != 2 || !strings.HasSuffix(got, "bestmove a2a3\n") {
			t.Errorf("%q: got\n%s", line, got)
		}
	}
}

func TestEloChoosesALevel(t *testing.T) {
	for i, rating := range ratings {
		if got := (&settings{limitStrength: true, elo: rating + 1}).level(); got != i+1 {
			t.Errorf("%d gives level %d, want %d", rating+1, got, i+1)
		}
	}
}
