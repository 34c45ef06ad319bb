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

func TestBenchCountsTheSameNodesEachTime(t *testing.T) {
	total := regexp.MustCompile(`\n(\d+) nodes \d+ nps\n$`)
	first := total.FindStringSubmatch(mustRun(t, "bench", "--depth", "2"))
	second := total.FindStringSubmatch(mustRun(t, "bench", "--depth", "2"))
	if first == nil || second == nil || first[1] != second[1] {
		t.Errorf("got %q, then %q", first, second)
	}
	mustRefuse(t, exitRefused, "from 1 to 30", "bench", "--depth", "0")
}
