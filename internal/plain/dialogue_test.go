package plain

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/backrank/backrank/internal/app/session"
	"github.com/backrank/backrank/internal/route"
	"github.com/backrank/backrank/internal/store"
)

// talk types the lines into a route's dialogue and returns all that was said.
func talk(t *testing.T, s *store.Store, to route.Route, lines ...string) string {
	t.Helper()
	var out strings.Builder
	if err := Run(t.Context(), session.NewHost(s, rand.New(rand.NewPCG(1, 2))), to, strings.NewReader(strings.Join(lines, "\n")), &out); err != nil {
		t.Fatalf("%v, after:\n%s", err, &out)
	}
	return out.String()
}

// wantInOrder checks that each phrase was said after the one before.
func wantInOrder(t *testing.T, said string, phrases ...string) {
	t.Helper()
	rest := said
	for _, phrase := range phrases {
		var found bool
		if _, rest, found = strings.Cut(rest, phrase); !found {
			t.Fatalf("%q was not said in its turn:\n%s", phrase, said)
		}
	}
}
