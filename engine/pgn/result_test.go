package pgn

import (
	"strings"
	"testing"
)

func TestAnArbitersResultIsKeptAsWritten(t *testing.T) {
	const canCastle = "1. Nf3 Nf6 2. g3 g6 3. Bg2 Bg7 "
	for _, result := range []string{"0-1/2", "1/2-0", "0-0.5", "½-0", "1-1/2", "1-1", "+/-", "-/+", "+-", "--", "0-0", "0:0", "+:-"} {
		for moves, plies := range map[string]int{result: 0, canCastle + result + " {phones}": 6, canCastle + "4. 0-0 0-0 " + result: 8, canCastle + "4. 0-0": 7, canCastle + "*": 6} {
			all := readAll(t, strings.Repeat("[Event \"?\"]\n[Result \""+result+"\"]\n\n"+moves+"\n\n", 2))
			for _, read := range all {
				if len(all) != 2 || read.err != nil || len(read.warnings) > 0 || read.game.Result != result || len(read.game.Main.Plies) != plies {
					t.Fatalf("%s, %s: got %+v", result, moves, read)
				}
				if text := export(t, read.game); !strings.Contains(text, `[Result "`+result+`"]`) || !strings.HasSuffix(text, "*\n\n") || strings.Contains(text, "$") {
					t.Errorf("got\n%s", text)
				}
				checkRoundTrip(t, read.game)
			}
		}
	}
}

func TestResultsThatAddUpTakeTheirStandardForm(t *testing.T) {
	for written, want := range map[string]string{"0.5-0.5": "1/2-1/2", "½": "1/2-1/2", "0,5 : 0,5": "1/2-1/2", "1:0": "1-0", "0 – 1": "0-1"} {
		for _, text := range []string{`[Result "` + written + `"] 1. e4`, "1. e4 " + written} {
			if got := readOne(t, text).Result; got != want {
				t.Errorf("%s: got %s", text, got)
			}
		}
	}
}
