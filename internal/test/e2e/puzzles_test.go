//go:build unix

package e2e

import (
	"regexp"
	"testing"
)

var castlingAsked = regexp.MustCompile(`(White|Black) castles (O-O-O|O-O),`)

// landingsAsked waits for a landing puzzle, and works its answer out as a learner would.
func landingsAsked(term *terminal) (king, rook string) {
	term.waitFor("Where does the king land?", "You are", "enter point")
	asked := castlingAsked.FindStringSubmatch(term.screen())
	rank, files := map[string]string{"White": "1", "Black": "8"}[asked[1]], map[string]string{"O-O-O": "cd", "O-O": "gf"}[asked[2]]
	return files[:1] + rank, files[1:] + rank
}

func TestPuzzlesAreRememberedAfterARestart(t *testing.T) {
	dir := t.TempDir()
	term := launch(t, dir, "puzzles", "--kind", "landing", "--learner", "Ada", "--seed", "1")
	king, rook := landingsAsked(term)
	term.click(king)
	term.waitFor("Where does the rook land?")
	term.enterLines(rook)
	term.waitFor("Solved.", "1 of 1", "enter go on")
	term.enterLines("")

	landingsAsked(term)
	term.enterLines("e4")
	term.waitFor("castles along rank", "1 of 2")
	term.send("\x03")
	term.waitForExit()

	term = launch(t, dir, "puzzles", "--learner", "Ada")
	term.waitFor("Solved at the first try 1", "Waiting to be asked again 1")
	term.send("p")
	term.waitFor("Castlings mastered", "1/1")
	term.enterLines("")
	term.waitFor("Where do they land? review")
}
