package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const sampleReport = "../club/trf/testdata/spring.trf"

// newFriday makes a home with an event of these players.
func newFriday(t *testing.T, players string, flags ...string) {
	t.Setenv("BACKRANK_HOME", t.TempDir())
	mustRun(t, append([]string{"club", "new", "Friday", "--seed", "3"}, flags...)...)
	mustRun(t, "club", "add", "friday", players)
}

// wantClub runs a line of words after "club", and looks for phrases in what it prints, with any spacing.
func wantClub(t *testing.T, line string, phrases ...string) string {
	t.Helper()
	got := mustRun(t, append([]string{"club"}, strings.Fields(line)...)...)
	for _, phrase := range phrases {
		if !strings.Contains(strings.Join(strings.Fields(got), " "), phrase) {
			t.Errorf("%s: %q is not in\n%s", line, phrase, got)
		}
	}
	return got
}

func TestAnEveningFromTheShell(t *testing.T) {
	newFriday(t, "Ada 1900; Bo 1800; Cy 1700; Di 1600; Eve", "--rounds", "3", "--starts", "bodlaender")
	wantClub(t, "pair fri", "Round 1", "Eve (0) 1 bye")
	wantClub(t, "start fri --rolls 11111", "hidden")
	for _, form := range []string{"pairings fri", "pairings fri --html", "pairings fri --csv", "export fri"} {
		if strings.Contains(wantClub(t, form), "BBQNNRKR") {
			t.Errorf("%s gives the start away", form)
		}
	}
	wantClub(t, "reveal fri", "Round 1: #0 BBQNNRKR")
	mustRefuse(t, exitRefused, "round 1 still lacks 2 results", "club", "pair", "fri")
	mustRefuse(t, exitRefused, "no board \"3\"", "club", "result", "fri", "1", "1-0", "3", "1-0")
	wantClub(t, "pairings fri --json", `"board":"1"`, `"result":null`, `"board":null,"white":5,"black":null`)
	wantClub(t, "result fri 1 1/2 2 1/2", "½–½")
	wantClub(t, "add fri Fay --rating 1750", "Added Fay, from round 2.")
	wantClub(t, "withdraw fri di", "Withdrew Di.")
	wantClub(t, "bye fri bo", "Bo has a half-point bye in round 2.")
	wantClub(t, "pair fri", "Round 2", "Bo (½) ½ requested bye")
	wantClub(t, "why fri eve", "Eve moves down")
	wantClub(t, "result fri --round 1 2 0-0f", "in place of ½–½")
	wantClub(t, "undo fri", "Undone: Round 1, board 2")
	wantClub(t, "check fri", "Round 2 agrees")
	wantClub(t, "standings fri --json", `{"number":2,"name":"Bo","rank":1,"points":1,`)
	wantClub(t, "export fri --format pgn", `[Round "1"]`, `[FEN "bbqnnrkr/`, "1/2-1/2")
	wantClub(t, "regulars", "Eve Fay 1750")
	wantClub(t, "list --json", `"id":"friday"`, `"players":6,"round":2,"rounds":3,"finished":false`)
	mustRefuse(t, exitRefused, "name it just so", "club", "delete", "fri")
	wantClub(t, "delete friday", "Deleted friday.")
}

func TestAReportFileIsCheckedAndRankedWithoutBeingImported(t *testing.T) {
	t.Setenv("BACKRANK_HOME", t.TempDir())
	wantClub(t, "standings --json "+sampleReport, `{"number":3,"name":"Cy Young","rank":1,"points":1.5,"buchholz_cut1":1,"buchholz":2,"sonneborn_berger":1.5,`)
	data, _ := os.ReadFile(sampleReport)
	r := runWith(string(data), "club", "check", "-", "--json")
	if r.status != exitRefused || !strings.HasPrefix(r.stdout, `{"round":1,"agrees":true,"pairs":[[3,1],[2,4]],"bye":5,`) || !strings.Contains(r.stdout, `{"round":2,"agrees":false,`) {
		t.Errorf("%+v", r)
	}
	mustRefuse(t, exitRefused, "club import", "club", "pair", sampleReport)
	wantClub(t, "import "+sampleReport, "Created spring-open: Chess960 Swiss, 5 players, round 2 of 3.")
	wantClub(t, "pair spring", "Round 3")
	wantClub(t, "import "+sampleReport, "Created spring-open-2")
}

func TestWithNoLegalPairingThereIsAWayOn(t *testing.T) {
	newFriday(t, "Ada; Bo")
	wantClub(t, "pair fri")
	wantClub(t, "result fri 1 1-0")
	mustRefuse(t, exitRefused, "meet a second time (rule C1); --force pairs it so, or end the event with 'backrank club set friday --rounds 1'", "club", "pair", "fri")
	wantClub(t, "pair fri --force", "Round 2")
	wantClub(t, "unpair fri")
	wantClub(t, "set fri --rounds 1")
	wantClub(t, "standings fri", "Final standings")
}

func TestARefusedImportNamesTheLineAndChangesNothing(t *testing.T) {
	newFriday(t, "Ada")
	path := filepath.Join(t.TempDir(), "entries.csv")
	if err := os.WriteFile(path, []byte("Name;Rating\r\nBo;1500\r\nCy;high\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	mustRefuse(t, exitRefused, `line 3: "high" is not a rating`, "club", "import", "fri", path)
	wantClub(t, "players fri", "1 player")
	mustRefuse(t, exitRefused, "from 1 to 60 rounds", "club", "new", "Long", "--rounds", "61")
	if r := runWith("\xcf\xe5\xf2\xf0\n", "club", "import", "fri", "-", "--encoding", "windows-1251"); r.stdout != "Added Петр.\n" {
		t.Errorf("%+v", r)
	}
}

func TestNamesStayText(t *testing.T) {
	newFriday(t, "=cmd()")
	mustRun(t, "club", "add", "fri", "<script>\"]\x1b[2J\u202e\\")
	wantClub(t, "pair fri")
	wantClub(t, "reveal fri")
	wantClub(t, "result fri 1 1-0")
	for _, table := range []string{"pairings", "standings", "crosstable", "players"} {
		wantClub(t, table+" fri --csv", ",'=cmd(),")
		if all := wantClub(t, table+" fri --html", "&lt;script&gt;") + wantClub(t, table+" fri"); strings.ContainsAny(all, "\x1b\u202e") {
			t.Errorf("%s: %q", table, all)
		}
	}
	if r := runWith(wantClub(t, "export fri --format pgn"), "pgn", "check", "-"); r.status != exitDone || r.stderr != "" {
		t.Errorf("%+v", r)
	}
	if r := runWith(wantClub(t, "export fri"), "club", "players", "-"); r.stdout != wantClub(t, "players fri") {
		t.Errorf("%+v", r)
	}
}

func TestAScoresheetFromAPipeEntersItsResult(t *testing.T) {
	newFriday(t, "Ada; Bo", "--variant", "classical")
	wantClub(t, "pair fri")
	wantClub(t, "reveal fri")
	mustRefuse(t, exitRefused, `no board "2"`, "club", "scoresheet", "fri", "2", "--plain")
	if r := runWith("1. f3 e5 2. g4 Qh4#\nsave\n", "club", "scoresheet", "fri", "1", "--plain"); r.status != exitDone {
		t.Fatalf("%+v", r)
	}
	wantClub(t, "pairings fri", "0–1")
	wantClub(t, "export fri --format pgn", "2. g4 Qh4# 0-1")
}

func TestThePGNIsValidAndNamesWhatItLacks(t *testing.T) {
	newFriday(t, "Ada; Bo; Cy; Di")
	for _, line := range []string{"pair fri", "reveal fri", "result fri 1 0-0 2 1/2-0", "pair fri", "result fri 1 1-0 2 0-1"} {
		wantClub(t, line)
	}
	r := runWith("", "club", "export", "fri", "--format", "pgn")
	if strings.Count(r.stdout, `[Result "*"]`) != 2 || !strings.Contains(r.stdout, `[ArbiterResult "1/2-0"]`) || !strings.Contains(r.stderr, "left out 2 games with no moves and no known start, in round 2") {
		t.Errorf("%+v", r)
	}
}

func TestARoundRobinHasOnlyItsOwnRulesAndPassesItsCheck(t *testing.T) {
	newFriday(t, "Ada; Bo; Cy", "--system", "round-robin")
	if rules := wantClub(t, "rules fri"); strings.Contains(rules, "Rounds") || strings.Contains(rules, "bye") {
		t.Error(rules)
	}
	mustRefuse(t, exitRefused, "a rule of a Swiss", "club", "set", "fri", "--rounds", "2")
	wantClub(t, "pair fri")
	if r := runWith(wantClub(t, "export fri"), "club", "check", "-"); r.status != exitDone {
		t.Errorf("%+v", r)
	}
}

func TestARandomStartIsDrawnOnce(t *testing.T) {
	newFriday(t, "Ada; Bo")
	wantClub(t, "pair fri")
	first := wantClub(t, "reveal fri --seed 1")
	wantClub(t, "undo fri")
	wantClub(t, "pairings fri", "still hidden")
	wantClub(t, "undo fri")
	wantClub(t, "pair fri")
	if again := wantClub(t, "reveal fri --seed 2"); again != first {
		t.Errorf("%s, then %s", first, again)
	}
}

func TestNoTwoEventsShareAName(t *testing.T) {
	newFriday(t, "Ada")
	mustRun(t, "club", "set", "fri", "--name", "Spring Open")
	if r := runWith("", "club", "import", sampleReport); !strings.Contains(r.stderr, "so this one is Spring Open (2)") {
		t.Errorf("%+v", r)
	}
	mustRefuse(t, exitRefused, "called spring-open already", "club", "set", "spring-open-2", "--name", "spring open")
}
