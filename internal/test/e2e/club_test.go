//go:build unix

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func club(t *testing.T, dir string, args ...string) string {
	t.Helper()
	output, err := command(dir, append([]string{"club"}, args...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("%q: %v: %s", args, err, output)
	}
	return strings.Join(strings.Fields(string(output)), " ")
}

func TestAnEveningOfElevenPlayersAndFourRounds(t *testing.T) {
	dir := t.TempDir()
	term := launch(t, dir, "--seed", "1")
	term.waitFor("New game")
	term.send("o")
	term.clickWord("Club night")
	term.waitFor("Run a tournament from this machine")
	term.send("n")
	term.enterLines("Friday")
	term.waitFor("[Rules]", "Enter the players.")
	term.send(down, down, left, "a")
	term.enterLines("Ada 2000", "Bo 1950")
	term.send("\x1b[200~Name\tElo\rCy\t1900\rDi\t1850\rEve\t1800\rFay\t1750\rGus\t1700\rHal\t1650\rIda\t\rJo\t\r\x1b[201~")
	term.enterLines("")
	term.waitFor("10 players", "pair round 1")

	room := launch(t, dir, "club", "projector")
	room.waitFor("10 players", "Hal 1650")
	term.send("p")
	room.waitFor("Round 1, by name", "Ada 1", "Jo 5")
	term.send("r")
	room.waitFor("Round 1 · #", "O-O-O")
	term.send("1=0+1")
	term.waitFor("Round 1 has all its results.", "½–½", "+/-")
	room.waitFor("Standings after round 1")

	term.send("a")
	term.enterLines("Kim 1880", "")
	term.waitFor("11 players")
	term.send("pr", "11=00")
	term.waitFor("Round 2 has all its results.", "bye")

	// Board 2 of round 1 was no draw. The program is killed as soon as it has said so.
	term.send(left, down, "0")
	term.waitFor("in place of ½–½")
	term.kill()
	term = launch(t, dir, "club", "friday")
	term.waitFor("Round 2 has all its results.")
	term.clickWord("Players")
	term.send("/")
	term.enterLines("eve")
	term.send("w")
	term.waitFor("Withdrew Eve.")
	term.send("pr", "0u1=1=0")
	term.waitFor("Round 3 has all its results.")

	term.send("pr", "g")
	term.waitFor("wait for your first key")
	term.enterLines("a3", "resign", "y")
	term.waitFor("White wins by resignation", "▸ event")
	term.send(enter)
	term.waitFor("Latest: Round 4, board 1", "awaits 4 results")
	club(t, dir, "result", "friday", "5", "1/2")
	term.waitFor("awaits 3 results")
	term.send("w", enter)
	term.waitFor("has White against", "Any key closes")
	term.send(" ", "101")
	term.waitFor("finished", "wins")
	room.waitFor("Final standings", "Kim")

	output, _ := command(dir, "club", "check", "friday").Output()
	total := 0.0
	for _, after := range strings.Split(club(t, dir, "standings", "friday", "--json"), `"points":`)[1:] {
		var points float64
		_, _ = fmt.Sscanf(after, "%g", &points)
		total += points
	}
	if agreeing := strings.Count(string(output), "agrees"); total != 21 || agreeing != 3 { // twenty games and a bye; round 2 rests on the old result
		t.Errorf("%v points, and\n%s", total, output)
	}
}

func TestAnEventSurvivesBeingKilledAtAnyMoment(t *testing.T) {
	dir := t.TempDir()
	club(t, dir, "new", "Friday")
	began := time.Now()
	club(t, dir, "add", "friday", "Ada")
	whole, confirmed := time.Since(began), []string{"Ada"}
	for i := range 40 {
		name, said := fmt.Sprintf("Guest%c%c", 'a'+i/10, 'a'+i%10), &strings.Builder{}
		add := command(dir, "club", "add", "friday", name)
		if add.Stdout = said; add.Start() != nil {
			t.Fatal("it did not start")
		}
		time.Sleep(whole * time.Duration(i) / 30)
		_ = add.Process.Kill() // it may have finished
		if _ = add.Wait(); said.Len() > 0 {
			confirmed = append(confirmed, name)
		}
	}
	club(t, dir, "add", "friday", "Zed")
	players := club(t, dir, "players", "friday")
	for _, name := range confirmed {
		if !strings.Contains(players, name) {
			t.Errorf("%s was lost from %s", name, players)
		}
	}
}
