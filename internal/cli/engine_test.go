package cli

import (
	"regexp"
	"strings"
	"testing"
)

func TestUCIAnswersOnStandardOutput(t *testing.T) {
	r := runWith("uci\nnonsense\nposition startpos moves f2f3 e7e5 g2g4\ngo depth 2\n", "uci")
	if r.status != exitDone || !strings.HasPrefix(r.stdout, "id name Backrank") || !strings.HasSuffix(r.stdout, "bestmove d8h4\n") {
		t.Errorf("got %+v", r)
	}
}

// A change that is meant to alter the search or a network sets the new count here.
func TestBenchCountsTheSameNodesOnEveryMachine(t *testing.T) {
	const nodes = "75526"
	if got := mustRun(t, "bench", "--depth", "4"); !regexp.MustCompile(`\n` + nodes + ` nodes \d+ nps\n$`).MatchString(got) {
		t.Errorf("want %s nodes in\n%s", nodes, got)
	}
	mustRefuse(t, exitRefused, "from 1 to 30", "bench", "--depth", "0")
}
