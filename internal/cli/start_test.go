package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func startsPrinted(t *testing.T, line string) []startJSON {
	t.Helper()
	var starts []startJSON
	for line := range strings.Lines(mustRun(t, strings.Fields(line+" --json")...)) {
		var start startJSON
		if err := json.Unmarshal([]byte(line), &start); err != nil {
			t.Fatal(err)
		}
		starts = append(starts, start)
	}
	return starts
}

func TestStartByEveryWay(t *testing.T) {
	for line, want := range map[string]startJSON{
		"start --number 0":                                 {Number: 0, White: "BBQNNRKR"},
		"start --rank qnbrkbrn":                            {Number: 294, White: "QNBRKBRN"},
		"start --method Die6tart --rolls 1131":             {Number: 909, White: "RKQBRNBN", Rolls: "1131"},
		"start --method bodlaender --rolls 6,2,3,3,2,3":    {Number: 518, White: "RNBQKBNR", Rolls: "623323"},
		"start --method playstart --files e,a,h,c,f,d,b,g": {Number: 518, White: "RNBQKBNR"},
		"start --files E1,a8,h1,c8,fdbg":                   {Number: 518, White: "RNBQKBNR"},
		"start --variant mcrc --files faaggfhhbb":          {Number: 136404, White: "RNABQKBCNR"},
		"start --variant classical --all":                  {Number: 518, White: "RNBQKBNR"},
	} {
		got := startsPrinted(t, line)
		if len(got) != 1 || got[0].Number != want.Number || got[0].White != want.White || got[0].Rolls != want.Rolls {
			t.Errorf("%s: %+v", line, got)
		}
	}
	want := `{"number":497574,"white":"RNBQKBNR","black":"QNBRKBRN","fen":"qnbrkbrn/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w HAgd - 0 1"}` + "\n"
	if got := mustRun(t, "start", "--variant", "dfrc", "--number", "518/294", "--json"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestStartPrintsItsCardBesideTheBoard(t *testing.T) {
	const want = `Chess960 #909 RKQBRNBN, rolled 1131

8     r  k  q  b  r  n  b  n   O-O-O  King b1 to c1, rook a1 to d1.
7     p  p  p  p  p  p  p  p          First clear Qc1 Bd1.
6     .  .  .  .  .  .  .  .   O-O    King b1 to g1, rook e1 to f1.
5     .  .  .  .  .  .  .  .          First clear Qc1 Bd1 Nf1 Bg1.
4     .  .  .  .  .  .  .  .   Undefended pawn: g2.
3     .  .  .  .  .  .  .  .
2     P  P  P  P  P  P  P  P
1     R  K  Q  B  R  N  B  N
      a  b  c  d  e  f  g  h

FEN: rkqbrnbn/pppppppp/8/8/8/8/PPPPPPPP/RKQBRNBN w EAea - 0 1
More: backrank atlas --number 909
`
	if got := mustRun(t, "start", "--method", "die6tart", "--rolls", "1131"); got != want {
		t.Errorf("got:\n%s", got)
	}
}

func TestStartListsAndDraws(t *testing.T) {
	if all := mustRun(t, "start", "--variant", "chess256", "--all"); strings.Count(all, "\n") != 256 ||
		!strings.HasPrefix(all, "#1 RNBQKBNR\n#2 RNBQKBNR+a\n") {
		t.Errorf("got %.80q", all)
	}
	thrown := startsPrinted(t, "start --method bodlaender --count 20 --seed 4")
	if len(thrown) != 20 || thrown[0] == thrown[1] || !slices.Equal(thrown, startsPrinted(t, "start --method bodlaender --count 20 --seed 4")) {
		t.Errorf("got %+v", thrown)
	}
	for _, start := range thrown {
		if again := startsPrinted(t, "start --method bodlaender --rolls "+start.Rolls); again[0] != start {
			t.Errorf("%+v is followed to %+v", start, again)
		}
	}
}

func TestRefusedStartsOddsAndRounds(t *testing.T) {
	for line, cause := range map[string]string{
		"start --rank RNBQKNBR":                       "both bishops are on dark squares",
		"start --method die6tart --rolls 1171":        "a die shows 1 to 6, not 7",
		"start --method die6tart --rolls 113":         "too few rolls",
		"start --method die6tart --rolls=":            "too few rolls",
		"start --method die6tart --rolls 11311":       "too many rolls",
		"start --method die6tart --variant mcrc":      "but not mcrc",
		"start --method playstart --variant crc":      "crc has no Play&Start",
		"start --method coin":                         "choose one of random, balanced, playstart, die6tart, bodlaender",
		"start --rolls 1131":                          "--rolls needs a dice method",
		"start --method die6tart --files b":           "--files goes with --method playstart",
		"start --method playstart":                    "--files names 0 of 8, and the king is next",
		"start --files b,g,h":                         `placement 3, "h": not h1: the king must stand between the rooks`,
		"start --files b,3":                           `placement 2, "3": the files run from a to h`,
		"start --files eahcfdbga":                     "every piece has been placed",
		"start --number 1 --rank RNBQKBNR":            "--number and --rank do not go together",
		"start --all --count 3":                       "--all and --count do not go together",
		"start --count 0":                             "at least 1",
		"odds coin":                                   "choose one of die6tart, bodlaender, random",
		"rounds 0":                                    "must be from 1 to 10000",
		"rounds many":                                 "must be from 1 to 10000",
		"rounds 961":                                  "960 to choose from",
		"rounds 959 --no-classical":                   "958 to choose from",
		"rounds 1 --no-classical --variant classical": "0 to choose from",
	} {
		mustRefuse(t, exitRefused, cause, strings.Fields(line)...)
	}
}

func TestOdds(t *testing.T) {
	for method, want := range map[string]struct {
		king  string
		rolls float64
	}{"die6tart": {"1/6", 442.0 / 81}, "bodlaender": {"9/80", 6.7}, "random": {"9/80", 0}} {
		var got oddsJSON
		err := json.Unmarshal([]byte(mustRun(t, "odds", method, "--json")), &got)
		if err != nil || got.Method != method || got.MeanRolls != want.rolls || got.Squares["K"]["b1"] != want.king || len(got.Squares) != 5 {
			t.Errorf("%s: %+v, %v", method, got, err)
		}
	}
	if got := strings.Join(strings.Fields(mustRun(t, "odds", "die6tart")), " "); !strings.Contains(got, "b1 1/6 16.7% 9/80 11.3%") {
		t.Errorf("got %s", got)
	}
}

func TestRoundsNeverRepeatAStart(t *testing.T) {
	rounds, seen := startsPrinted(t, "rounds 958 --no-classical --seed 7"), map[int]bool{}
	for _, round := range rounds {
		seen[round.Number] = true
	}
	if len(seen) != 958 || seen[518] || seen[534] || rounds[957].Round != 958 {
		t.Errorf("%d starts, with 518: %t, with 534: %t", len(seen), seen[518], seen[534])
	}
	if fewer := startsPrinted(t, "rounds 5 --no-classical --seed 7"); !slices.Equal(fewer, rounds[:5]) {
		t.Errorf("fewer rounds begin otherwise: %+v", fewer)
	}
}

func TestASheetOfRoundsSaysHowToDrawItAgain(t *testing.T) {
	sheet := mustRun(t, "rounds", "3", "--variant", "mcrc")
	_, command, _ := strings.Cut(strings.Split(sheet, "\n")[1], "backrank ")
	if again := mustRun(t, strings.Fields(command)...); again != sheet || !strings.Contains(sheet, "Round 3: #") || !strings.Contains(sheet, "O-Oi") {
		t.Errorf("%s\nand again:\n%s", sheet, again)
	}
}
