package cli

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/test/testkit"
)

// A corpusCase is a small input of a kind that has broken other chess programs.
type corpusCase struct {
	ID, Stdin      string
	Args           []string
	Exit           int
	JSON           map[string]any
	Legal, Illegal []string
	StdoutHas      []string `json:"stdout_has"`
	StderrHas      []string `json:"stderr_has"`
}

func TestCorpusCases(t *testing.T) {
	for _, line := range testkit.CorpusLines(t, "cases.jsonl") {
		var c corpusCase
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		t.Run(c.ID, func(t *testing.T) {
			r := runWith(c.Stdin, c.Args...)
			if r.status != c.Exit {
				t.Fatalf("got %+v, want status %d", r, c.Exit)
			}
			wantAll(t, r.stdout, c.StdoutHas...)
			wantAll(t, r.stderr, c.StderrHas...)
			if c.JSON != nil {
				first, _, _ := strings.Cut(r.stdout, "\n")
				c.checkJSON(t, []byte(first))
			}
		})
	}
}

func (c corpusCase) checkJSON(t *testing.T, line []byte) {
	var fields map[string]any
	var position struct{ Moves []moveJSON }
	if json.Unmarshal(line, &fields) != nil || json.Unmarshal(line, &position) != nil {
		t.Fatalf("not JSON: %s", line)
	}
	for name, want := range c.JSON {
		if got, ok := fields[name]; !ok || !reflect.DeepEqual(got, want) {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
	}
	for _, move := range slices.Concat(c.Legal, c.Illegal) {
		if listed := slices.ContainsFunc(position.Moves, func(m moveJSON) bool { return m.UCI == move }); listed != slices.Contains(c.Legal, move) {
			t.Errorf("%s listed: %v", move, listed)
		}
	}
}
